"""The page of hangman, in a real browser."""
import json
import random
import unittest

from browser import ENTER, PageTest, webdriver

LIST = "Word,Category,Clue\ncat,pets,Purrs\ndog,pets,<img src=x>\nfig,fruit,\n"
MASK = """return [...document.querySelectorAll("#word .run")].map((run) =>
    [...run.children].map((cell) => cell.matches(".missed") ? "-" : cell.textContent || "-")
    .join("")).join(" ")"""
PLACES = """return [...document.querySelectorAll("button, select")].map((control) =>
    JSON.stringify(control.getBoundingClientRect()))"""


class Hangman(PageTest):
    def open(self, options, size=(1024, 768)):
        self.write("w.csv", LIST)
        self.check(f"wordmask -t html -o page.html {options}")
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": size[0], "height": size[1], "deviceScaleFactor": 1, "mobile": False})
        self.loads = getattr(self, "loads", 0) + 1
        self.browser.get(f"{(self.folder / 'page.html').as_uri()}?load={self.loads}")

    def mask(self):
        return self.browser.execute_script(MASK)

    def test_the_page_and_the_tool_play_the_same_games(self):
        draw = random.Random(1)
        for language, secret, keys in [
                ("es", "El Niño está", "aáeÉilnñNostxz"), ("el", "Οδυσσέας", "οδυςΣέεαβγκ"),
                ("he", "שלום עולם", "שלוםמעאבג"), ("ko", "한글 공부", "ㅎㅏㄴㄱㅡㄹㅗㅇㅂㅜㅋㅌ")]:
            for _ in range(3):
                typed = draw.sample(keys, draw.randint(3, len(keys)))
                self.open(f"--lang {language} --lives 3 '{secret}'")
                self.browser.execute_script("""for (const key of arguments[0])
                    document.dispatchEvent(new KeyboardEvent("keydown", { key }))""", typed)
                told = json.loads(self.output(
                    f"wordmask --lang {language} --lives 3 --json -g {''.join(typed)} '{secret}'"))
                self.assertEqual(
                    (self.mask(), self.find("#board")[0].get_attribute("data-status"),
                     self.text("#lives")[-1]),
                    (told["mask"], told["status"], str(3 - told["misses"])), typed)

    def test_each_word_comes_once_and_a_reload_keeps_the_round(self):
        self.open("-d w.csv")
        seen = []
        for label in ("Next word", "Next word", "Play again"):
            self.type("z")
            self.browser.refresh()
            self.assertEqual(self.text("#misses"), "Misses: z")
            self.press("Show the word")
            seen.append(self.text("#word").replace(" ", ""))
            self.assertEqual(self.text("#score"), f"Score: 0 won, {len(seen)} lost.")
            self.press(label)
        self.assertCountEqual(seen, ["cat", "dog", "fig"])
        self.assertEqual(self.text("#score"), "Score: 0 won, 3 lost.")

    def test_a_category_a_clue_and_a_win(self):
        self.open("-d w.csv")
        self.find("option")[2].click()
        self.type(*"fig")
        self.assertEqual(self.text("#score"), "Score: 1 won, 0 lost.")
        self.open("-d w.csv --random -n 3 -s 1 -g aeiou --title '<i>T'")
        for word in self.output("wordmask -d w.csv --random -n 3 -s 1 --reveal").split():
            if word == "dog":
                self.press("Clue")
                self.assertEqual((self.text("#message"), self.find("img, i")),
                                 ("Clue: <img src=x>", []))
                self.assertIn("blank o blank. Lives: 6", self.text("#announcer"))
                self.assertNotIn("dog", self.browser.page_source)
            self.type(*word, ENTER)
        self.assertEqual(self.text("h1"), "<i>T")

    def test_nothing_moves_or_sticks_out(self):
        for size in [(360, 640), (640, 360), (1920, 1080)]:
            self.open("cat 'the quick brown fox jumps over a lazy dog'", size)
            places = self.browser.execute_script(PLACES)
            for keys in ["x", "cat", ENTER, "thequick"]:
                self.type(*keys)
                self.assertEqual(self.browser.execute_script(PLACES), places)
            word, frame = self.find("#word")[0].rect, self.find("#frame")[0].rect
            self.assertLessEqual(word["height"], frame["height"])
            self.assertFalse(self.overflows())

    def test_a_double_tap_does_one_thing(self):
        self.open("cat")
        webdriver.ActionChains(self.browser).double_click(self.find("#picture-choice")[0]).perform()
        self.assertTrue(self.find("#snowman")[0].is_displayed())

    def test_hebrew_runs_from_the_right(self):
        self.open("--lang he שלום")
        first, *_, last = self.find(".slot")
        self.assertGreater(first.rect["x"], last.rect["x"])
        self.assertEqual(len(self.find("#keys button")), 22)

    def test_it_plays_without_storage(self):
        script = self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {
            "source": 'Object.defineProperty(window, "sessionStorage", { get() { throw 1; } })'})
        self.addCleanup(self.browser.execute_cdp_cmd, "Page.removeScriptToEvaluateOnNewDocument",
                        script)
        self.open("cat")
        self.type(*"cat")
        self.assertIn("You win!", self.text("#message"))

    def test_it_is_accessible_and_small(self):
        self.open("")
        self.assertLess(len(self.read("page.html").encode()), 300_000)
        self.type(*"eaq")
        for _ in self.schemes():
            self.assertEqual(self.violations(), [])

    def test_a_game_in_firefox(self):
        self.open("cat")
        self.assertEqual(self.report_from_firefox("""[..."cxat"].forEach(press);
            const isLarge = page.querySelector("#keys button").offsetWidth > 40;
            report(`${isLarge} ${page.getElementById("score").textContent}`);"""),
                         "true Score: 1 won, 0 lost.")

    def test_the_list_is_never_replaced(self):
        self.write("w.csv", LIST)
        self.refuses("wordmask -d w.csv -t html -o ./w.csv",
                     "./w.csv: this is the list, and the page would replace it; name another file")
        self.assertEqual(self.read("w.csv"), LIST)


unittest.main()
