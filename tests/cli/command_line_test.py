"""How all four tools read their command lines."""
import unittest

from harness import TOOLS, TREE, ToolTest


class CommandLine(ToolTest):
    def test_help_and_version(self):
        for tool in TOOLS:
            text = self.output(f"{tool} --help")
            self.assertLessEqual(max(map(len, text.splitlines())), 80)
            self.assertIn("\nExamples:\n", text)
            self.check(f"{tool} -h", text)
            self.assertRegex(self.output(f"{tool} --version"),
                             rf"^{tool} \(parlor\) \d+\.\d+\.\d+\n$")

    def test_unknown_options(self):
        for tool in TOOLS:
            self.refuses(f"{tool} --bogus=1", f"unknown option '--bogus'; try '{tool} --help'")
            self.refuses(f"{tool} -Z", f"unknown option '-Z'; try '{tool} --help'")
        self.refuses("tileset --seeds 1", "unknown option '--seeds'; did you mean --seed?")

    def test_spellings_of_a_value(self):
        for count in ("-n5", "-n 5", "--count=5", "--count 5", "-n 9 -n 05"):
            self.check(f"tileset {count} | wc -l", "5\n")
        self.check("treeplay --answers= -", "question\tBig?\n", stdin=TREE)
        self.refuses("tileset -n", "-n needs a value; try 'tileset --help'")
        for value in ("no", "true", "", "0"):
            self.refuses(f"tileset --sort={value}", "--sort takes no value")

    def test_values_and_operands_arrive_untouched(self):
        for seed in ("--", "-n", "[a,b]", "--x=", "{}", "%%", "++", "a b"):
            self.check(f"tileset --print-seed -n0 -s '{seed}'", err=f"seed: {seed}\n")
            self.check(f"tileset --print-seed -n0 '--seed={seed}'", err=f"seed: {seed}\n")
        self.check("wordmask '[1,2]' '' ++ '{}' -b _ -- -g --x= --",
                   "[1,2]\n\n++\n{}\n-_\n--_=\n--\n")

    def test_a_dash_is_stdin(self):
        self.check("wordmask -g a ab - ba", "a-\n-a-\n-a\n", stdin="cat\n")
        self.check("wordmask -q --test solved -", status=1, stdin="cat\n")
        self.check("tileset --shanten -", "-1\n0\n", stdin="11m\n1m\n")

    def test_numbers_are_strict(self):
        for bad in ("-1", "1x", "", "0x10", "1.0"):
            self.refuses(f"tileset -n '{bad}'",
                         f"--count: '{bad}' is not a whole number of 0 or more")
        self.refuses(f"tileset -n {10**30}", f"--count: {10**30} is over the limit of {2**53}")

    def test_a_bad_choice_lists_the_good_ones(self):
        self.refuses("treeprint --style x", "--style: 'x' is not one of unicode, ascii, indent")

    def test_an_unnamed_terminal_is_not_read(self):
        for command in ("wordmask", "wordmask --rate", "treeprint", "tileset --shanten"):
            terminal = self.terminal(command + " >/dev/null")
            terminal.expect("Usage: " + command.split()[0])
            self.assertEqual(terminal.status(), 2)


unittest.main()
