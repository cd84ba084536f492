"""Tab completes options, their values and file names in each real shell."""
import shutil
import unittest

from harness import ROOT, ToolTest

COMPLETIONS = ROOT / "completions"
CASES = {
    "treeprint --sam": "--sample",
    "treeprint --sample an": "animals",
    "treeprint -t merm": "mermaid",
    "treeplay --from=outl": "outline",
    "treeplay quest": "questions.txt",
    "tileset --to uni": "unicode",
    "tileset --tenhou quest": "questions.txt",
    "wordmask --lang t": "tr",
    "wordmask -d quest": "questions.txt",
}


class Shells(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("questions.txt", "")

    def check_at_a_prompt(self, shell, setup):
        """Functions stand in for the tools, and print the arguments that the shell gave them."""
        if not shutil.which(shell.split()[0]):
            self.skipTest(f"{shell} is not installed")
        terminal = self.terminal(f"HOME=$PWD exec {shell}")
        terminal.type(f"{setup}; PS1=ready$((1+1)); for tool in wordmask treeprint"
                      " treeplay tileset;"
                      " do eval \"$tool() { echo \\\"<\\$*>\\\" end$((1+1)); }\"; done\n")
        for typed, word in CASES.items():
            terminal.expect("ready2")
            terminal.type(f"{typed}\t\n")
            self.assertRegex(terminal.expect("> end2"), rf"[<= ]{word}=?> end2$", typed)

    def test_bash(self):
        self.check_at_a_prompt("bash --norc", f"for f in '{COMPLETIONS}'/bash/*; do . \"$f\"; done")

    def test_zsh(self):
        self.check_at_a_prompt(
            "zsh -f", f"fpath=('{COMPLETIONS}/zsh' $fpath); autoload compinit; compinit -u")

    @unittest.skipUnless(shutil.which("fish"), "fish is not installed")
    def test_fish(self):
        for typed, word in CASES.items():
            offered = self.output(f"HOME=$PWD fish -N -c 'source \"{COMPLETIONS}/fish/"
                                  f"{typed.split()[0]}.fish\"; complete -C \"{typed}\"'")
            self.assertRegex(offered, rf"^(\S+=)?{word}\b", typed)


unittest.main()
