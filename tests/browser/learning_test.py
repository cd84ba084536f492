"""The page of a table learns from the games that it loses."""
import json
import unittest

from browser import ENTER, ModuleTest, PageTest, data_in

TABLE = ("name,also,Flies?,Big?,Barks?\nan airplane,a plane|a jet,1,0.9,0\na dog,,0,0.25,1\n"
         "a bee,,1,0,0\na bus,,0,1,0\n"
         # Among only a few things, the game would guess and ask nothing.
         + "".join(f"bird {at},,1,0,0\nvan {at},,0,1,0\n" for at in range(6)))
DRAGON = {"Flies?": "y", "Big?": "y", "Barks?": "y"}


class Learning(PageTest):
    def play(self, thing="nothing"):
        """Answers as for a dragon, and returns the last words."""
        self.press("New game")
        while "win!" not in (step := self.step()):
            self.type(DRAGON.get(step, "y" if step == f"{thing}?" else "n"))
        return step

    def name(self, text):
        self.find("#thing")[0].clear()
        self.find("#thing")[0].send_keys(text, ENTER)
        return self.text("#verdict").replace("\u2068", "").replace("\u2069", "")

    def teach(self, name):
        self.assertEqual(self.play(), "You win!")
        self.assertEqual(self.name(name), f"I do not know {name} yet.")
        self.press("Remember it")

    def test_a_known_thing_is_compared_and_no_control_moves(self):
        self.load(TABLE, "2>/dev/null")
        self.assertEqual(self.play(), "You win!")
        controls = self.find("#card button, #naming button, #learned button")
        places = [control.rect for control in controls]
        self.assertIn("I know an airplane already", self.name("The PLANE"))
        self.assertEqual(self.name("bus"), "I know a bus already, but we disagree:")
        self.assertIn("Flies? You said yes; I have no.", self.texts("#disputed li"))
        self.assertEqual([control.rect for control in controls], places)

    def test_a_new_thing_outlives_the_table_until_it_is_forgotten(self):
        self.load(TABLE, "2>/dev/null")
        self.teach("a big dragon")
        self.assertEqual(self.play("a big dragon"), "I win!")
        self.load("name,Barks?,Big?,Flies?\na dog,y,n,n\na bee,n,n,y\n")
        self.assertEqual(self.play("a big dragon"), "I win!")
        self.press("Forget what I learned")
        self.browser.switch_to.alert.accept()
        self.assertEqual(self.play("a big dragon"), "You win!")

    def test_lessons_are_saved_without_formulas(self):
        self.load(TABLE, "2>/dev/null")
        self.browser.execute_cdp_cmd("Browser.setDownloadBehavior",
                                     {"behavior": "allow", "downloadPath": str(self.folder)})
        self.teach("=1,2")
        self.press("Save what I learned")
        saved = self.folder / "learned.csv"
        self.wait_for(lambda: saved.exists() and saved.stat().st_size)
        self.assertRegex(saved.read_text("utf-8-sig"),
                         r"""^name,Flies\?,Big\?,Barks\?\n"'=1,2",y,y?,y?\n$""")

    def test_it_plays_with_storage_damaged_or_full(self):
        self.load(TABLE, "2>/dev/null")
        for damage in ("{", "7", '[null,{"name":"x","replies":[["Big?","toString"]]}]'):
            self.browser.execute_script(
                "localStorage.setItem(`parlor lessons ${location.pathname}`, arguments[0])", damage)
            self.browser.refresh()
            self.assertIn("16 things", self.text("#about"))
        self.browser.execute_script("Storage.prototype.setItem = () => { throw new Error(); }")
        self.teach("a dragon")
        self.assertIn("only until you leave", self.text("#verdict"))
        self.assertEqual(self.play("a dragon"), "I win!")


class Packing(ModuleTest):
    def test_every_grade_comes_back(self):
        grades = [0] * 12 + list(range(101)) + [0, 0, 37, 0]
        rows = "".join(f"t{at},{grade}%\n" for at, grade in enumerate(grades))
        self.check("treeprint -t html -o page.html 2>/dev/null", stdin=f"name,A?\n{rows}")
        packed = json.loads(data_in((self.folder / "page.html").read_text()))["table"]
        table = self.call("packed_table", "return module.unpackTable(argument)", packed)
        self.assertEqual((table["grades"], table["otherNames"]), ([grades], []))

    def test_the_page_of_the_world_is_under_a_megabyte(self):
        self.check("treeprint --sample world -t html -o page.html")
        self.assertLess((self.folder / "page.html").stat().st_size, 1_000_000)


unittest.main()
