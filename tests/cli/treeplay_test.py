import signal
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

    def test_json_and_guides(self):
        self.check("treeplay --json -a '?yn'", '{"state":"guess","text":"a key","asked":3}\n',
                   stdin=TREE)
        self.check("treeplay --guide -a yn", "end\ta bus\n", stdin=TREE)

    def test_options_that_mean_nothing(self):
        self.refuses("treeplay --guide --retry", "--retry means nothing with --guide")
        self.refuses("treeplay --json",
                     "--json means nothing in a plain game; try 'treeplay --help'")
        self.refuses("treeplay --learn -a y", "--answers means nothing with --learn")

    def test_a_piped_tree_needs_a_terminal(self):
        self.refuses("treeplay", "the tree came from stdin and there is no terminal to answer on;"
                     " try --answers", stdin=TREE)


class FromAPipe(ToolTest):
    def test_a_whole_dialogue(self):
        self.write("t", TREE)
        answers = "y, n, p (probably), pn (probably not), ? (no idea), b (back), q (quit)"
        self.check("treeplay t", f"""\
Think of something, and I will try to name it.
Answers: {answers}
1. Big?
Answers: {answers}
1. Big?
My guess: a key?
1. Big?
2. Flies?
My guess: a plane?
Answers: y, n, b (back), q (quit)
My guess: a plane?
My guess: a key?
I win, after 3 questions!
""", stdin="eh\nn\nb\n?\n Y \np\nn\ny\n")

    def test_quitting_is_fine_but_running_dry_is_not(self):
        self.write("t", TREE)
        self.check("treeplay t >out", stdin="q\n")
        self.check("treeplay t >out", "", "treeplay: the input ended before the game did\n", 1)


class AtATerminal(ToolTest):
    def test_leaving_with_control_keys(self):
        for key, status in (("\x04", 0), ("\x03", -signal.SIGINT)):
            terminal = self.terminal("exec treeplay")
            terminal.expect("1. ")
            terminal.type(key)
            self.assertEqual(terminal.status(), status)
            self.assertTrue(terminal.echoes())

    def test_a_piped_tree_takes_typed_answers_and_offers_another_game(self):
        self.write("t", TREE)
        terminal = self.terminal("cat t | treeplay")
        for again in ("", "n"):
            terminal.reply("1. Big? ", "n")
            terminal.reply("My guess: a key? ", "y")
            self.assertIn("I win", terminal.reply("Play again? [Y/n] ", again))
        self.assertEqual(terminal.status(), 0)

    def test_a_stumped_game_mentions_learning_once(self):
        self.write("t", TREE)
        terminal = self.terminal("treeplay t")
        for again, mentions in (("yep", 1), ("nope", 0)):
            terminal.reply("1. Big? ", "n")
            terminal.reply("a key? ", "n")
            self.assertEqual(terminal.reply("Play again? ", again).count("--learn"), mentions)
        self.assertEqual(terminal.status(), 0)

    def test_named_answers_are_numbered_and_cannot_be_taught(self):
        guide = "Light?\n  red: Wait.\n    Done.\n  b: Boil.\n  none: Call.\n"
        self.write("t", guide)
        terminal = self.terminal("treeplay t")
        self.assertIn("Light?\n  1. red\n  2. b\n  3. none\n", terminal.reply(">", "4"))
        terminal.reply("Answers: red, b, none;", "R")
        terminal.reply("Wait.\r\nDone.", "b")
        terminal.reply("3. none", "b")
        terminal.reply("Boil.", "q")
        self.assertEqual(terminal.status(), 0)
        self.refuses("treeplay t -a 1 --teach x --question y", "t: a lesson needs a tree of yes and"
                     " no, and this guide has named answers, steps or links")
        self.assertEqual(self.read("t"), guide)

    def test_a_guide_wants_sure_answers_and_goes_back_from_a_leaf(self):
        self.write("t", TREE)
        terminal = self.terminal("treeplay --guide t")
        for prompt, line in [("1. Big? ", "maybe"), ("1. Big? ", "y"), ("2. Flies? ", "y"),
                             ("a plane\r\nStart again? ", "b"), ("2. Flies? ", "n"),
                             ("a bus\r\nStart again? ", ""), ("1. Big? ", "n"), ("again? ", "n")]:
            terminal.reply(prompt, line)
        self.assertEqual(terminal.status(), 0)


class Tables(ToolTest):
    def test_what_is_for_trees_is_refused(self):
        for option in ("--retry", "--guide"):
            self.refuses(f"treeplay --sample animals {option}",
                         f"animals: {option} is for trees, and this is a table")
        self.refuses("treeplay --sample animals --learn",
                     "a built-in table has no file to learn into; name one with -o")

    def test_a_second_game_starts_afresh(self):
        self.write("t.csv", "name,Flies?\nowl,y\nbat,y\ncat,n\ndog,n\n")
        terminal = self.terminal("treeplay t.csv")
        for again in "yn":
            terminal.reply("1. Flies?", "n")
            terminal.reply("My guess: cat?", "n")
            terminal.reply("My guess: dog?", "y")
            terminal.reply("Play again?", again)
        self.assertEqual(terminal.status(), 0)


unittest.main()
