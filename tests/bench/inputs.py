"""Makes the inputs of the benchmark, the same on every run."""
import itertools
import random
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

DICT = Path("/usr/share/dict")


def write_lines(path: Path, lines: Iterable[str]) -> None:
    with path.open("w", encoding="utf-8") as file:
        file.writelines(line + "\n" for line in lines)


def words(name: str, pattern: str) -> list[str]:
    return re.findall(f"^{pattern}$", (DICT / name).read_text(encoding="utf-8"), re.M)


def drawn(choices: list[str], count: int) -> Iterator[str]:
    chance = random.Random(1)
    for start in range(0, count, 100_000):
        yield from chance.choices(choices, k=min(100_000, count - start))


def repeated(choices: list[str], count: int) -> Iterator[str]:
    return itertools.islice(itertools.cycle(choices), count)


def word_rows(count: int) -> Iterator[str]:
    yield "word,category,clue"
    for n in range(count):
        yield f"word {n},week {n % 9},clue number {n}"


def json_tree(first: int, count: int) -> str:
    """A balanced tree of the guesses from `first` on."""
    if count == 1:
        return f'"thing number {first}"'
    half = count // 2
    yes, no = json_tree(first, half), json_tree(first + half, count - half)
    return f'{{"Q":"Is it below {first + half}?","Y":{yes},"N":{no}}}'


def json_records(count: int) -> Iterator[str]:
    """One array of records such as a web service returns, with no blanks between their tokens."""
    for n in range(count):
        yield (f'{"," if n else "["}{{"id":{n},"full_name":"team{n % 997}/project-{n}",'
               f'"private":false,"owner":{{"login":"team{n % 997}",'
               f'"url":"https://example.org/users/team{n % 997}"}},'
               f'"description":"The \\"{n}\\" project, with its tools and their manual",'
               f'"created_at":"2020-01-{n % 28 + 1:02}T10:00:00Z","score":{n % 100}.5,'
               f'"topics":["command-line","topic-{n % 50}"],"license":null}}')
    yield "]"


def paths(count: int, is_shuffled: bool) -> list[str]:
    """Twenty files to a folder, and at most fifty folders to a folder but the top one."""
    lines = [f"project{n // 50_000:03}/module{n // 1000 % 50:02}/part{n // 20 % 50:02}/"
             f"file{n:08}.txt" for n in range(count)]
    if is_shuffled:
        random.Random(1).shuffle(lines)
    return lines


def sized_paths(count: int) -> list[str]:
    return [f"{n * 7919 % 100_000}\t{path}" for n, path in enumerate(paths(count, False))]


def parent_rows(count: int) -> list[str]:
    """Eight children to a node, in shuffled order under a header."""
    rows = [f"{n},node {n},{(n - 1) // 8 if n else ''}" for n in range(count)]
    random.Random(1).shuffle(rows)
    return ["id,name,parent", *rows]


def dot_edges(count: int) -> Iterator[str]:
    """Eight children to a node, and a label on each."""
    yield "digraph {"
    for n in range(1, count + 1):
        yield f'  n{n} [label="node {n}"];'
        yield f"  n{(n - 1) // 8} -> n{n};"
    yield "}"


def graded_rows(count: int, questions: int = 300) -> Iterator[str]:
    """Things in kinds of twenty; each has its kind's grades but for one in five."""
    chance = random.Random(1)

    def grades() -> list[str]:
        return chance.choices(["y", "p", "maybe", "pn", "n"], [12, 6, 8, 10, 64], k=questions)

    kinds = [grades() for _ in range(count // 20 + 1)]
    yield ",".join(["name", "popularity", *(f"Question {n}?" for n in range(questions))])
    for n in range(count):
        cells = (own if chance.random() < 0.2 else usual
                 for own, usual in zip(grades(), kinds[n // 20]))
        yield ",".join([f"thing {n}", str(chance.randint(1, 5)), *cells])


def wins(count: int) -> Iterator[str]:
    """Closed hands of four sets and a pair, in riichi."""
    chance = random.Random(1)
    kinds = [f"{kind % 9 + 1}{'mpsz'[kind // 9]}" for kind in range(34)]
    runs = [kinds[kind:kind + 3] for kind in range(27) if kind % 9 < 7]
    sets = runs * 5 + [[kind] * 3 for kind in kinds]
    lines: list[str] = []
    while len(lines) < min(count, 50_000):
        tiles = [tile for group in chance.choices(sets, k=4) for tile in group]
        tiles += [chance.choice(kinds)] * 2
        chance.shuffle(tiles)
        *hand, won, dora = *tiles, chance.choice(kinds)
        if max(map([*tiles, dora].count, tiles)) > 4:
            continue
        compact = re.sub(r"([mpsz])(?=\d\1)", "", "".join(sorted(hand, key=kinds.index)))
        lines.append(f"{compact} {chance.choice(['ron', 'tsumo'])}:{won} dora:{dora}"
                     f" seat:{chance.choice(['east', 'west'])} riichi")
    return repeated(lines, count)


def samples(choices: list[str], size: int, count: int) -> Iterator[str]:
    """Lines of `size` different items each; they repeat after a million."""
    chance = random.Random(1)
    lines = [" ".join(chance.sample(choices, size)) for _ in range(min(count, 1_000_000))]
    return repeated(lines, count)
