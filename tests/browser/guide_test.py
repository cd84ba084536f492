"""Walks through guides, in a real browser."""
import json
import unittest

from browser import PageTest
from harness import TREE

STEPS, TURNS, CHOICES = "#passed li", "#turns li", "#choices button"
GUIDE = """Which light?
  red: Pull the plug.
    Green now?
      yes: Done.
      no: Which light? (*)
  amber: Add paper.
  none: Green now? (*)
"""


class Guides(PageTest):
    def place(self):
        return self.browser.current_url.partition("#")[2]

    def visit(self, place):
        address = self.browser.current_url.partition("#")[0]
        self.browser.get("about:blank")
        self.browser.get(f"{address}#{place}")

    def test_a_loop_by_keys_alone_on_a_phone(self):
        self.load(GUIDE, width=360)
        self.assertEqual(self.text("#about"), "2 questions, 2 endings")
        self.type("1n93")
        self.assertEqual(self.texts(TURNS), ["3. Which light? none", "2. Green now? no",
                                             "Step Pull the plug.", "1. Which light? red"])
        self.assertEqual((self.place(), self.overflows()), ("/red/no/none", False))
        self.type("bb")
        self.assertEqual((self.texts(STEPS), self.place()), (["Pull the plug."], "/red"))
        self.press("Start again")
        self.assertEqual((self.step(), self.texts(TURNS), self.place()), ("Which light?", [], "/"))

    def test_the_page_walks_as_treeplay_does(self):
        self.write("guide", GUIDE)
        self.load(GUIDE)
        for way in ([], ["red"], ["amber"], ["red", "no"], ["none", "no", "red", "yes"]):
            self.check(f"treeplay guide -a '{','.join(way)}' --json >told")
            told = json.loads((self.folder / "told").read_text(encoding="utf-8"))
            self.press("Start again", *way)
            self.assertEqual(
                [self.find("#card")[0].get_attribute("data-state"), self.step(),
                 self.texts(STEPS), self.texts(CHOICES)],
                [told["state"], told["text"], told.get("steps", []), told.get("choices", [])])

    def test_an_address_outlives_an_edit_and_a_stale_one_says_so(self):
        self.load(GUIDE.replace("  red:", "  blue: Wait.\n  Red:"))
        self.visit("/red/YES")
        self.assertEqual((self.step(), self.text("#problem")), ("Done.", ""))
        for stale in ("/red/maybe/yes", "/red/%E"):
            self.visit(stale)
            self.assertEqual(self.step(), "Green now?")
            self.assertIn("does not offer", self.text("#problem"))
        self.browser.execute_script("location.hash = '/amber'")
        self.wait_for(lambda: self.step() == "Add paper.")
        self.assertEqual(self.text("#problem"), "")

    def test_a_question_tree_has_the_same_walk(self):
        self.load(TREE, "--guide")
        self.press("Start")
        self.type("yp2")
        self.assertEqual((self.step(), self.place()), ("a bus", "/yes/no"))
        self.visit("/no")
        self.assertEqual(self.step(), "a key")

    def test_labels_stay_text_and_survive_an_address(self):
        label = "é <i>&amp;#;%2F"
        self.load(GUIDE.replace("amber", label))
        self.press(label)
        self.visit(self.place())
        self.press("Show tree")
        self.assertEqual((self.texts(".reply"), self.find("i")), ([label], []))

    def test_steps_with_no_way_out_stop(self):
        self.load("Dirty?\n  a bit: Lather.\n    Rinse.\n      Lather. (*)\n  not: Done.\n")
        self.press("a bit")
        self.assertEqual(self.texts(STEPS), ["Lather.", "Rinse."])
        self.assertIn("no way out", self.step())

    def test_the_tree_has_answers_and_links(self):
        self.load(GUIDE)
        self.press("Show tree")
        self.assertEqual(self.texts(".mark"), ["red", "yes", "no", "amber", "none"])
        self.find(".link")[1].click()
        self.assertEqual(self.text(".row[aria-current]"), "Green now?")
        self.assertEqual(self.search("amber"), "1 of 1")

    def test_an_opened_tree_is_played_and_leaves_the_walk_as_it_was(self):
        self.load(GUIDE)
        self.press("red")
        self.assertEqual(self.open_tree("t.json", TREE), "")
        self.press("New game", "Probably")
        self.assertEqual(self.place(), "")
        self.press("Close file")
        self.assertEqual((self.step(), self.place()), ("Green now?", "/red"))

    def test_axe_finds_nothing_serious(self):
        for _ in self.schemes():
            self.load(GUIDE)
            for labels in ([], ["red", "Show tree"], ["yes"]):
                self.press(*labels)
                self.assertEqual(self.violations(), [])


unittest.main()
