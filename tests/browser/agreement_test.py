"""The page has its own copies of the games; these hold them to the tools."""
import shlex
import shutil
import unittest

from browser import ModuleTest, data_in
from harness import ROOT


class Agreement(ModuleTest):
    def data_of(self, options):
        page = self.output(f"treeprint -t html {options} 2>/dev/null")
        return data_in(page)

    def test_the_recorded_games(self):
        """A line of games.txt is options, answers, and where they lead, as treeplay prints it."""
        games = {}
        for line in (ROOT / "tests/browser/games.txt").read_text().splitlines():
            options, answers, step = line.split("\t", 2)
            games.setdefault(options, {})[answers] = step
        shutil.copy(ROOT / "tests/browser/graded.csv", self.folder)
        for options, steps in games.items():
            commands = (f"treeplay {options} -a {shlex.quote(answers)}" for answers in steps)
            self.check(";".join(commands), "".join(step + "\n" for step in steps.values()))
            self.assertEqual(self.replay(options, list(steps)), list(steps.values()), options)

    def test_the_graded_samples(self):
        games = ["n,p,y,pn,n,?,y" + ",n" * 12, "y,n,n,y,n,pn,y" + ",n" * 13, "n,n,y,y" + ",n" * 11]
        for sample in ("--sample things", "--sample world"):
            self.assertEqual([step + "\n" for step in self.replay(sample, games)],
                             [self.output(f"treeplay {sample} -a {answers}") for answers in games])

    def replay(self, options, games):
        return self.call("games", """
            const { outline, table: packed, rules } = JSON.parse(argument[0]);
            return import("./packed_table.js").then(({ unpackTable }) => {
                const table = packed && unpackTable(packed);
                return argument[1].map((answers) => {
                    const moves = answers.split(",");
                    const { now } = new module.Game(new Tree(outline), table, rules, moves);
                    return `${now.state}\\t${now.text}`;
                });
            })""", [self.data_of(options), games])


unittest.main()
