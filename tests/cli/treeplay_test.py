import unittest

from harness import TREE, ToolTest


class Steps(ToolTest):
    def test_each_state(self):
        for answers, step in [("", "question\tBig?"), ("Y", "question\tFlies?"),
                              ("yes,NO", "guess\ta bus"), ("yn y", "guessed\ta bus"),
                              ("nn", "stumped\ta key")]:
            self.check(f"treeplay -a '{answers}'", step + "\n", stdin=TREE)

    def test_twenty_questions_and_then_only_a_guess(self):
        self.write("t", "".join(f"Q:q{i}?\nA:a{i}\n" for i in range(21)) + "A:z\n")
        self.check(f"treeplay -a {'n' * 19}y t", "guess\ta19\n")
        self.check(f"treeplay -a {'n' * 20} t", "limit\t\n")

    def test_a_piped_tree_needs_a_terminal(self):
        self.refuses("treeplay", "the tree came from stdin and there is no terminal to answer on;"
                     " try --answers", stdin=TREE)


class AtATerminal(ToolTest):
    def test_a_piped_tree_takes_typed_answers_and_offers_another_game(self):
        self.write("t", TREE)
        terminal = self.terminal("cat t | treeplay")
        for again in ("", "n"):
            terminal.reply("1. Big? ", "n")
            terminal.reply("My guess: a key? ", "y")
            self.assertIn("I win", terminal.reply("Play again? [Y/n] ", again))
        self.assertEqual(terminal.status(), 0)


unittest.main()
