"""Plays many games of the `world` sample at once, against a player who has not seen the table.

Each run takes the answers to the questions that the last one printed, like "1 y 2 n 3 pn", and
prints the next question of every game that is not over. Guesses are answered without asking.
"""
import argparse
import json
import os
import random
import subprocess
from pathlib import Path

BUILD = Path(os.environ.get("PARLOR_BUILD", Path(__file__).resolve().parents[2] / "build"))
TABLE = BUILD / "lib/share/samples/world"
PLAY = [str(BUILD / "bin/treeplay"), "--sample", "world", "-a"]


def next_step(thing: str, answers: list[str]) -> tuple[str, str]:
    """The state and the text of the game, after any guesses that it makes."""
    while True:
        line = subprocess.run([*PLAY, ",".join(answers)],
                              check=True, stdout=subprocess.PIPE, text=True).stdout
        state, _, text = line.rstrip("\n").partition("\t")
        if state != "guess":
            return state, text
        answers.append("y" if text == thing else "n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, help="the file that keeps the games")
    parser.add_argument("answers", nargs="*")
    parser.add_argument("--seed", default="1", help="for drawing the things of a new file")
    parser.add_argument("--count", type=int, default=100)
    options = parser.parse_intermixed_args()

    games: list[tuple[str, list[str]]]
    if options.games.exists():
        games = json.loads(options.games.read_text())
    else:
        names = [row[1:].split("|")[0] for row in TABLE.read_text().split("\n\n")[0].splitlines()]
        games = [(name, []) for name in random.Random(options.seed).sample(names, options.count)]
    for number, answer in zip(options.answers[::2], options.answers[1::2], strict=True):
        games[int(number) - 1][1].append(answer)

    steps = [next_step(thing, answers) for thing, answers in games]
    options.games.write_text(json.dumps(games))
    for at, (state, text) in enumerate(steps):
        if state == "question":
            print(f"{at + 1} {games[at][0]}: {text}")
    states = [state for state, _ in steps]
    if "question" not in states:
        print(f"{states.count('guessed')} of {len(games)} games won")


if __name__ == "__main__":
    main()
