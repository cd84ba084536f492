"""A table learns a row from a person, a pipe or a script, and loses none."""
import unittest

from harness import ToolTest

TABLE = "name,Flies?\nowl,y\nbat,y\ncat,n\ndog,n\n"
STUMPED = "nnnnn"
LINES = "\n".join(STUMPED) + "\n"
TEACH = f"treeplay t.csv -a {STUMPED} --teach"


class TableTeaching(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("t.csv", TABLE)

    def test_output_leaves_the_source_alone(self):
        self.check(f"{TEACH} eel -o - --expect bat; {TEACH} eel -o new; cat new t.csv",
                   2 * (TABLE + "eel,n\n") + TABLE)

    def test_a_known_thing_is_explained(self):
        self.check(f"{TEACH} 'an Owl'; cat t.csv", "I know 'owl' already, but we disagree:\n"
                   "  Flies? You said no; I have yes.\n" + TABLE)

    def test_a_question_is_for_trees(self):
        self.refuses(f"{TEACH} eel --question Wet?",
                     "t.csv: --question is for trees, and this is a table")

    def test_a_leftover_answer_is_no_thing(self):
        self.assertEqual(self.run_shell("treeplay --learn t.csv", LINES + "n\n")[2], 2)
        self.assertEqual(self.read("t.csv"), TABLE)

    def test_a_failed_save_gives_a_command_that_works(self):
        _, err, _ = self.run_shell("ulimit -f 0; treeplay --learn t.csv", LINES + "O'Hara\n")
        self.check(err.split("to try again: ")[1] + "cat t.csv", TABLE + "O'Hara,n\n")

    def test_back_and_quit(self):
        self.output("treeplay --learn t.csv", LINES + "q\n")
        self.assertEqual(self.read("t.csv"), TABLE)
        self.output("treeplay --learn t.csv", LINES + "b\nn\n=eel\neel\n")
        self.assertEqual(self.read("t.csv"), TABLE + "eel,n\n")

    def test_teachers_at_once_keep_every_row_once(self):
        terminals = [self.terminal("treeplay --learn t.csv") for _ in range(3)]
        for terminal, thing in zip(terminals, ("eel", "ant", "an Eel")):
            terminal.type(LINES)
            terminal.reply("What were you thinking of?", thing)
            terminal.expect("Save this in t.csv?")
        for terminal in terminals:
            terminal.type("y\n")
            terminal.expect("Thank you.")
        self.assertEqual(self.read("t.csv"), TABLE + "eel,n\nant,n\n")

    def test_a_stumped_game_tells_how_to_teach_it(self):
        terminal = self.terminal("treeplay t.csv")
        terminal.type(LINES)
        terminal.expect("To teach me, play with --learn.")

    def test_a_thing_that_was_asked_nothing_gets_no_cells(self):
        self.write("pets.csv", "name,Barks?,Swims?\ndog,usually,usually\ncat,rarely,rarely\n")
        self.check("treeplay pets.csv -a nn --teach parrot; tail -1 pets.csv", "parrot,,\n")


if __name__ == "__main__":
    unittest.main()
