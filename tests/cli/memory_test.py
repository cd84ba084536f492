"""What a bare treeplay at a terminal remembers."""
import os
import re
import unittest

from harness import ToolTest

FILE = "parlor/learned.csv"
ASKED = "What were you thinking of?"
# A stored format: every release must read this.
STORED = ('name,also,popularity,Is it alive?,"Gone, long ago?"\n'
          "a zorb,a zorble|a zorbit,1000000,n,y\n")


class MemoryTest(ToolTest):
    def store(self, text):
        (self.folder / "parlor").mkdir()
        self.write(FILE, text)

    def start(self, command="treeplay"):
        game = self.terminal(command)
        self.opening = game.expect("q (quit)\r\n")
        return game

    def deny(self, game, until=ASKED):
        """Says no to everything, up to a line that holds `until`."""
        while True:
            shown = game.expect("?")
            if until in shown:
                return
            game.type("n\n")

    def lose(self, thing, command="treeplay"):
        game = self.start(command)
        self.deny(game)
        game.type(thing + "\n")
        return game

    def save(self, game):
        game.reply("learned.csv? [Y/n]", "y")
        return game.expect("Play again?")

    def test_the_next_game_finds_what_was_taught(self):
        self.assertIn("That is saved in", self.save(self.lose("a zorb")))
        self.assertRegex(self.read(FILE), r"\Aname,also,popularity,.*\?\"?\na zorb,,\d(,n)+\n\Z")
        game = self.start()
        while "a zorb?" not in (shown := game.expect("?")):
            self.assertNotIn(ASKED, shown)
            game.type("n\n")

    def test_the_stored_format_is_read_and_other_names_are_known(self):
        self.store(STORED)
        self.assertEqual(self.start().expect("?"), "My guess: a zorb?")
        self.assertIn("I know 'a zorb' already", self.lose("Zorbit").expect("Play again?"))
        self.assertEqual(self.read(FILE), STORED)

    def test_a_known_thing_gets_its_disagreements(self):
        self.assertIn("You said no; I have yes.", self.lose("a dog").expect("Play again?"))
        self.assertFalse((self.folder / "parlor").exists())

    def test_a_spreadsheet_keeps_its_dialect_and_its_notes(self):
        self.store("\ufeffName;Notes;Is it alive?\r\na blip;mine, all mine;TRUE;aside\r\n")
        game = self.lose("=1+1")
        game.reply("as a formula", 'a "zorb"; big')
        self.save(game)
        header, old, new, _ = self.read(FILE).split("\r\n")
        self.assertTrue(header.startswith("\ufeffName;Notes;Is it alive?;;also;popularity;"))
        self.assertEqual(old.rstrip(";"), 'a blip;"mine, all mine";TRUE;aside')
        self.assertTrue(new.startswith('"a ""zorb""; big";'))

    def test_two_terminals_keep_both_lessons(self):
        for game in [self.lose("a zorb"), self.lose("a blip")]:
            self.save(game)
        self.assertEqual(re.findall(r"(?m)^a \w+", self.read(FILE)), ["a zorb", "a blip"])

    def test_an_unreadable_file_is_named_and_left_alone(self):
        self.store(text := "name,popularity\na blip,lots\n")
        self.assertIn("This lesson is not saved.", self.save(self.lose("a zorb")))
        self.assertIn("learned.csv:2: the popularity 'lots'", self.opening)
        self.assertEqual(self.read(FILE), text)

    def test_a_failed_write_loses_nothing(self):
        self.store(text := "name,also\na blip,\n")
        game = self.lose("a zorb", "trap '' XFSZ; ulimit -f 0; treeplay")
        self.assertIn("This lesson is not saved.", self.save(game))
        self.assertEqual(self.read(FILE), text)
        self.assertEqual(os.listdir(self.folder / "parlor"), ["learned.csv"])

    @unittest.skipIf(os.geteuid() == 0, "root writes anywhere")
    def test_a_read_only_home_is_named(self):
        self.folder.chmod(0o500)
        self.assertIn("parlor: Permission denied", self.save(self.lose("a zorb")))

    def test_the_home_is_used_without_the_variable(self):
        self.save(self.lose("a zorb", "XDG_DATA_HOME= HOME=$PWD treeplay"))
        self.assertIn("\na zorb,", self.read(".local/share/" + FILE))

    def test_a_sample_and_a_pipe_do_without_it(self):
        self.store(STORED)
        for command in ("treeplay --sample world", "treeplay | cat"):
            self.assertRegex(self.start(command).expect("?"), r"\A1\. ")

    def test_the_advice_names_the_sample_that_lost(self):
        game = self.start("treeplay --sample easy")
        while "Play again?" not in (shown := game.expect("?")):
            game.type("n\n")
        self.assertIn("play with --sample easy --learn -o FILE.\n"
                      "From then on, treeplay --learn FILE keeps your lessons.", shown)


unittest.main()
