"""The jobs of the benchmark: for each, our command, its peer's, and the proof of a right answer."""
import shlex
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

import inputs

MAJIANG = shlex.quote(str(Path(__file__).resolve().with_name("majiang.cjs")))
SUM_PREFIXES = shlex.quote(str(Path(__file__).resolve().with_name("sum_prefixes.sh")))
OPENPYXL = "/usr/bin/python3 " + shlex.quote(str(Path(__file__).resolve().with_name("workbook.py")))


@dataclass
class Race:
    name: str
    ours: str
    peer: str
    # The least that the peer's time over ours may be.
    goal: float
    # A shell command that succeeds if our output, in the file `out`, is right.
    proof: str
    # The lines of the file `in`, by the size; {size} in a command stands for that too.
    lines: Callable[[int], Iterable[str]] = lambda size: []
    size: int = 0
    # The most memory that we may take, by the input's size and the peer's memory, all in bytes.
    memory: Callable[[int, int], float] = lambda input_size, peer: float("inf")
    is_stream: bool = False
    # grep stops at the first match when its output is /dev/null.
    sink: str = "/dev/null"
    # A shell command that makes another input from the file `in`.
    preparation: str = "true"


def masks(name: str, words: Callable[[], list[str]], peer: str, goal: float) -> Race:
    return Race(name, "wordmask -g e <in", peer, goal, f"{peer} | cmp - out",
                lambda size: inputs.drawn(words(), size), 10_000_000,
                memory=lambda input_size, peer: 16e6, is_stream=True)


def paths(name: str, is_shuffled: bool) -> Race:
    names = "grep -o '[a-z0-9.]*$' | sort"
    return Race(name, "treeprint in", "tree --fromfile --noreport in", 12,
                f"cmp <(tail -n +2 out | {names}) <(tree --fromfile --noreport in |"
                f" tail -n +2 | {names})",
                lambda size: inputs.paths(size, is_shuffled), 1_000_000,
                memory=lambda input_size, peer: peer)


def hands(size: int) -> Iterable[str]:
    tiles = [f"{kind % 9 + 1}{'mpsz'[kind // 9]}" for kind in range(34)] * 4
    return inputs.samples(tiles, 14, size)


def start(tool: str, arguments: str, printed: str) -> Race:
    return Race(f"start {tool}", f"{tool} {arguments}", "cat /dev/null", 0.5,
                f"grep -qF -e '{printed}' out")


RACES = [
    Race("walls", "tileset -s 1 -n {size}", "plain_walls {size}", 5,
         "tileset -s 1 -n {size} -t id | tileset --convert | cmp - out",
         size=2_000_000, is_stream=True),
    Race("walls as bytes", "tileset -s 1 -n {size} -t bytes",
         "/usr/bin/python3 -c 'import numpy as n; n.random.default_rng(1).permuted("
         "n.tile(n.arange(136, dtype=n.uint8), ({size}, 1)), axis=1)'", 15,
         "cmp <(tail -c 136 out | od -An -tu1 -v | xargs)"
         " <(tileset -s 1 --start $(({size} - 1)) -t id)", size=1_000_000, is_stream=True),
    Race("stacked walls", "tileset -s 1 -n {size} --stack east:1112345678999m --stack dora:4p",
         "tileset -s 1 -n {size}", 0.5, "test $(grep -c '^1m 1m 1m 2m' out) = {size}",
         size=1_000_000, is_stream=True),
    masks("mask ASCII", lambda: inputs.words("american-english", "[A-Za-z']+"),
          "tr A-DF-Za-df-z - <in", 0.83),
    masks("mask French", lambda: inputs.words("french", ".+"),
          "sed \"s/[^eéèêë'.-]/-/g\" <in", 10),
    Race("mask ASCII as JSON", "wordmask -g e --json <in", "wordmask -g e --json -w '' <in", 3,
         "cut -d'\"' -f4 out | cmp - <(wordmask -g e <in)",
         lambda size: inputs.drawn(inputs.words("american-english", "[A-Za-z']+"), size),
         1_000_000, is_stream=True),
    Race("draw JSON", "treeprint in", "jq . in", 12,
         "cmp <(sed -E 's/^.*(yes|no): //' out) <(jq -r '.. | strings' in)",
         lambda size: [inputs.json_tree(0, size)], 2**20,
         memory=lambda input_size, peer: 2 * input_size),
    Race("any JSON as data", "treeprint in", "jq . in", 7,
         "test $(wc -l <out) = $(jq '[..] | length' in) &&"
         " cmp <(sed -n 's/^.* description: //p' out) <(jq -r '.[].description' in)",
         inputs.json_records, 200_000, memory=lambda input_size, peer: 3 * input_size),
    paths("draw sorted paths", False),
    paths("draw shuffled paths", True),
    Race("sum sized paths", "treeprint --sum --sort-by value in", f"sh {SUM_PREFIXES} in", 8,
         "cmp <(grep -o '([0-9]*)' out | tr -d '()' | sort -rn)"
         f" <(sh {SUM_PREFIXES} in | cut -f1) &&"
         " test $((2 * $(command time -f %M treeprint --sum --sort-by value in 2>&1 >/dev/null)))"
         " -le $((3 * $(command time -f %M treeprint in 2>&1 >/dev/null)))",
         inputs.sized_paths, 1_000_000),
    Race("draw parent table", "treeprint in",
         "sh -c 'sed -E \"s/,.*,/ /; s/ $/ 0/\" in | tsort'", 1,
         "cmp <(grep -o 'node.*' out | sort) <(tail -n +2 in | cut -d, -f2 | sort) &&"
         " test $(grep -c '^[├└]' out) = 8",
         inputs.parent_rows, 1_000_000),
    Race("draw DOT", "treeprint in", "nop in", 1,
         "cmp <(grep -o 'node.*' out | sort) <(grep -o 'node [0-9]*' in | sort) &&"
         " test $(grep -c '^[├└]' out) = 8",
         inputs.dot_edges, 100_000),
    Race("shanten", "tileset --shanten <in", "wc -w <in", 1,
         "tileset --convert -t id <in | tileset --shanten | cmp - out &&"
         " awk '{{ sum += $1 }} END {{ exit (sum / NR - 3.155938) ^ 2 > 16 / NR }}' out",
         hands, 1_000_000, is_stream=True),
    Race("score", "tileset --score --rules double-yakuman <in", f"node {MAJIANG} <in", 25,
         f"node {MAJIANG} <in | cmp - <(cut -f1 out)", inputs.wins, 200_000, is_stream=True),
    Race("match", "wordmask -d in --match -a--e-", "grep -E '^.a..e.$' in", 1,
         "cmp <(iconv -t ascii//TRANSLIT out | tr A-Z a-z | sort) <(iconv -t ascii//TRANSLIT in |"
         " tr A-Z a-z | grep -xE '[b-df-z]a[b-df-z][b-df-z]e[b-df-z]' | sort -u)",
         lambda size: inputs.repeated(inputs.words("american-english-large", ".+"), size), 170_421,
         sink="out"),
    Race("read a workbook", "wordmask -d in.xlsx --categories", f"{OPENPYXL} read in.xlsx", 10,
         f"{OPENPYXL} read in.xlsx | cmp - <(sort out)", inputs.word_rows, 100_000,
         memory=lambda input_size, peer: 2 * peer, preparation=f"{OPENPYXL} write in.xlsx <in"),
    Race("last turn of a graded game", "treeplay -a nnnynnnynnnnynnnnnn in",
         "awk -F, '{{ for (i = 3; i <= NF; i++) n[$i]++ }}' in", 1.5,
         "grep -qE '^(question.Question|guess.thing) [0-9]+' out", inputs.graded_rows, 2_000),
    Race("late turn over world", "treeplay --sample world -a nnnynnnynnnnynnnnnn", "cat /dev/null",
         0.067, "grep -qE '^(question|guess)' out"),
    start("wordmask", "-g a banana", "-a-a-a"),
    start("treeprint", "--sample easy", "yes: a dog"),
    start("treeplay", "--sample easy -a yy", "Does it bark?"),
    start("tileset", "-s 1", "9m 3m 5p 1p 8s 1z"),
]
