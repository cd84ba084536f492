"""The games of the page, in a real browser."""
import json
import time
import unittest

from browser import ENTER, PageTest, webdriver
from harness import TREE

TAB = "\ue004"  # As WebDriver spells it.
TURNS, CHOICES = "#turns li", "#choices button"


class Playing(PageTest):
    def test_a_win_and_the_way_back(self):
        self.load(TREE)
        self.press("Play")
        self.assertEqual(self.texts(CHOICES),
                         ["Yes", "No", "Probably", "Don't know", "Probably not"])
        self.press("Yes", "No")
        self.assertEqual(self.texts(CHOICES), ["Yes, you win", "No"])
        self.press("Yes, you win")
        self.assertEqual(self.texts(TURNS), ["Guess a bus? Yes", "2. Flies? No", "1. Big? Yes"])
        self.assertEqual((self.step(), self.texts(CHOICES)), ("I win!", ["Play again"]))
        self.press("Back", "Back", "Back")
        self.assertEqual((self.step(), self.find("#back")[0].is_enabled()), ("Big?", False))
        self.press("No", "No")
        self.assertEqual(self.step(), "You win!")

    def test_an_unsure_answer_by_button_or_key_is_returned_to(self):
        self.load(TREE)
        self.press("New game", "Probably not", "No")
        self.assertEqual(self.step(), "Flies?")
        for keys in ("pyn", "dyn", "?yn"):
            self.press("New game")
            self.type(keys)
            self.assertEqual(self.step(), "a key?")

    def test_a_table_survives_a_wrong_answer_and_shows_its_best_tree(self):
        self.load("name,A?,B?,C?\nant,y,y,y\nbee,n,n,y\ncat,n,y,n\ndog,y,n,n\n")
        self.press("New game", "No", "No", "Show tree")
        self.assertNotEqual(self.step(), "You win!")
        self.assertEqual(len(self.find(".leaf")), 4)

    def test_at_the_limit_the_player_may_go_on(self):
        for tree, moves, then in [(TREE, "y", "Flies?"), (TREE, "un", "Flies?"),
                                  ("name,A?\na,y\nb,y\nc,y\n", "nn", "c?")]:
            self.load(tree, "--limit 1 2>/dev/null")
            self.press("New game")
            self.type(moves)
            self.assertEqual(self.text("#announcer"), "I am out of questions. You win!")
            self.press("Go on")
            self.assertEqual(self.step(), then)

    def test_a_guide_starts_with_start_and_ends_at_the_leaf(self):
        self.load(TREE, "--guide")
        self.press("Start")
        self.assertEqual(self.texts(CHOICES), ["Yes", "No"])
        self.press("No")
        self.assertEqual(self.step(), "a key")

    def test_a_guess_gets_no_second_mark(self):
        for text, shown in [("Is it a cat? Surely", None), ("A cat!", None), ("猫。", None),
                            ("a bat (animal)", "a bat (animal)?")]:
            self.load(json.dumps(text))
            self.press("New game")
            self.assertEqual(self.step(), shown or text)

    def test_a_double_tap_and_a_held_key_answer_once(self):
        self.load(TREE)
        self.press("New game")
        webdriver.ActionChains(self.browser).double_click(self.find(CHOICES)[0]).perform()
        for key, code in (("y", 89), ("Enter", 13)):
            self.browser.execute_cdp_cmd("Input.dispatchKeyEvent", {
                "type": "keyDown", "key": key, "text": chr(code), "autoRepeat": True,
                "windowsVirtualKeyCode": code})
        self.assertEqual(self.texts(TURNS), ["1. Big? Yes"])

    def test_keys_work_anywhere_but_in_a_text_box(self):
        self.load(TREE)
        self.assertEqual(self.type(TAB, ENTER), "Yes")
        self.press("Show tree")
        self.find("#wanted")[0].send_keys("n")
        self.find("h1")[0].click()
        self.type("Y")
        self.assertEqual(self.text("[aria-live]"), "Question 2 Flies?")

    def test_a_long_text_keeps_its_lines_and_opens_at_its_start(self):
        self.load(json.dumps({"Q": "a?", "Y": "a line\n" * 80 + "end", "N": "b"}), width=360)
        self.press("New game", "Yes")
        top, height = self.browser.execute_script("""
            const { top, height } = document.getElementById("prompt").getBoundingClientRect();
            return [top, height]""")
        self.assertTrue(60 < top < 300 and height > 80 * 25, (top, height))

    def test_a_reload_keeps_the_opened_tree_and_the_game(self):
        self.load('"a cat"')
        self.assertEqual(self.open_tree("t.json", TREE), "")
        self.press("New game", "Probably")
        self.browser.refresh()
        self.assertEqual((self.step(), self.texts(TURNS)), ("Flies?", ["1. Big? Probably"]))

    def test_axe_finds_nothing_serious(self):
        for _ in self.schemes():
            self.load(TREE)
            for labels in ([], ["New game", "Probably", "Show tree"]):
                self.press(*labels)
                self.assertEqual(self.violations(), [])
            self.assertEqual(self.open_tree("t.json", TREE), "")
            self.assertEqual((self.search("bus"), self.violations()), ("1 of 1", []))

    def test_a_game_in_german(self):
        self.load(TREE, "--lang de")
        self.press("Spielen")
        self.assertEqual(self.text("#lead"), "Frage 1 von 20")
        self.assertEqual(self.texts(CHOICES),
                         ["Ja", "Nein", "Wahrscheinlich", "Weiß nicht", "Eher nicht"])
        self.type("j", "y", "j")
        self.assertEqual(self.step(), "Ich habe gewonnen!")

    def test_a_game_in_firefox(self):
        self.load(TREE)
        self.assertEqual(self.report_from_firefox("""
            ["New game", "Don't know", "Yes", "No", "Back", "No", "Yes, you win"].forEach(press);
            report(page.getElementById("announcer").textContent);"""), "After 3 questions I win!")


class Fingers(PageTest):
    def hold(self, width, height):
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 1, "mobile": False})

    def double_click(self, selector):
        time.sleep(0.45)  # Or it would belong to the double click before it.
        webdriver.ActionChains(self.browser, 0).double_click(self.find(selector)[0]).perform()

    def box(self, selector):
        """Where it is in the window."""
        return self.browser.execute_script(
            "return document.querySelector(arguments[0]).getBoundingClientRect()", selector)

    def test_a_double_click_does_one_thing(self):
        self.load(TREE, width=360)
        for selector, step, turns in [
                ("#play", "Big?", 0), (CHOICES, "Flies?", 1), (CHOICES, "a plane?", 2),
                ("#choices .no", "You win!", 3), ("#back", "a plane?", 2), (CHOICES, "I win!", 3),
                (CHOICES, "Big?", 0), ("#back", "I win!", 3), ("#new-game", "Big?", 0)]:
            self.double_click(selector)
            self.assertEqual((self.step(), len(self.find(TURNS))), (step, turns), selector)
        self.double_click("#show-tree")
        self.assertEqual(self.text("#show-tree"), "Hide tree")
        self.double_click("summary")
        self.assertEqual(len(self.texts(".row")), 1)

    def test_a_double_click_in_a_guide_does_one_thing(self):
        self.load(TREE, "--guide", width=360)
        for selector, step in [("#new-game", "Big?"), (CHOICES, "Flies?"), (CHOICES, "a plane"),
                               ("#back", "Flies?"), ("#new-game", "Big?"), ("#back", "Flies?")]:
            self.double_click(selector)
            self.assertEqual(self.step(), step, selector)

    def test_back_and_the_toolbar_stay_in_one_place(self):
        tree = json.dumps({"Q": "Big?", "Y": {"Q": "long " * 90, "Y": "a", "N": "b"}, "N": "c"})
        for options, start in [("", "New game"), ("--guide", "Start")]:
            for size in [(360, 640), (640, 360)]:
                self.load(tree, options)
                self.hold(*size)
                toolbar = self.box("#open-tree")
                self.press(start)
                back = self.box("#back")
                for label in ("Yes", "No", "Back", "Show tree", "Back"):
                    self.press(label)
                    self.assertEqual(self.box("#open-tree"), toolbar, (size, label))
                    if label != "Show tree":
                        self.assertEqual(self.box("#back"), back, (size, label))

    def test_a_phone_held_sideways_shows_the_whole_question_and_its_answers(self):
        self.load(json.dumps({"Q": "Is it bigger than a loaf? " * 5, "Y": "a", "N": "b"}))
        self.hold(640, 360)
        self.double_click("#play")
        for selector in ("#back", "#lead", "#prompt", "#choices"):
            self.assertGreaterEqual(self.box(selector)["top"], self.box("#toolbar")["bottom"])
            self.assertLessEqual(self.box(selector)["bottom"], 360)
        self.assertFalse(self.overflows())

    def test_a_new_game_is_taken_back_even_after_a_reload(self):
        self.load(TREE)
        self.press("Play", "Probably", "New game", "New game")
        self.browser.refresh()
        self.assertEqual(self.text("#remark"), "Back returns to where you were.")
        self.press("Back")
        self.assertEqual(self.texts(TURNS), ["1. Big? Probably"])
        self.press("Back")
        self.assertFalse(self.find("#back")[0].is_enabled())

    def test_keys_after_find_do_not_answer(self):
        self.load(TREE)
        self.press("Play", "Yes", "Show tree")
        self.find("#wanted")[0].send_keys("a")
        for selector in ("#search button", "#next"):
            self.double_click(selector)
            self.type("pony")
            self.assertEqual(self.texts(TURNS), ["1. Big? Yes"])
        self.assertRegex(self.text("#found"), "^2 of")

    def test_a_wrong_guess_says_that_it_used_up_a_question(self):
        for tree, labels in [(TREE, ["Probably not"]), ("name,A?\na,y\nb,y\nc,y\n", [])]:
            self.load(tree, "2>/dev/null")
            self.press("Play", *labels, "No")
            self.assertEqual(self.text("#remark"), "That wrong guess used up a question.")
            self.assertIn("used up", self.text("#announcer"))
            self.press("Back")
            self.assertEqual(self.text("#remark"), "")


unittest.main()
