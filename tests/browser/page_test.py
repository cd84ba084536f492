"""The boxes and the files of the page, in a real browser."""
import json
import unittest

from browser import ENTER, PageTest
from harness import TREE

ROWS = "#tree .row"
BOXES = ["First question Big?", "Yes Flies?", "Yes a plane", "No a bus", "No a key"]


def chain(depth):
    """A tree whose every no leads to another question."""
    return "".join(f'{{"Q":"q{i}?","Y":"a{i}","N":' for i in range(depth)) + '"z"' + "}" * depth


def balanced(first, end):
    if end - first == 1:
        return f"number {first}"
    middle = (first + end) // 2
    return {"Q": f"Below {middle}?", "Y": balanced(first, middle), "N": balanced(middle, end)}


def unread(reason):
    """The complaint about a text, up to the file's name in the command."""
    return (f"this page reads JSON, text and qa files, and {reason}."
            " To convert or check it: treeprint --to json")


class Boxes(PageTest):
    def test_showing_folding_and_hiding(self):
        self.load(TREE)
        self.assertEqual(self.texts(ROWS), [])
        self.press("Show tree")
        self.assertEqual(self.texts(ROWS), BOXES)
        self.fold("Flies?")
        self.assertEqual(self.texts(ROWS), [BOXES[0], "Yes Flies? +2 more", BOXES[4]])
        self.type(ENTER)
        self.assertEqual(self.texts(ROWS), BOXES)
        self.press("Hide tree")
        self.assertEqual((self.texts(ROWS), self.text("#show-tree")), ([], "Show tree"))

    def test_fold_all(self):
        self.load("a\n  b\n    c\nd\n  e\n")
        self.press("Fold all")
        self.assertEqual(self.texts(ROWS), ["a +2 more", "d +1 more"])
        self.fold("a")
        self.assertEqual(self.texts(ROWS), ["a", "b +1 more", "d +1 more"])

    def test_a_text_at_level_twelve_has_most_of_a_phone(self):
        self.load(chain(14).replace('"a11"', '"a thing with a name of quite a few words"'),
                  width=360)
        self.press("Show tree", "Unfold all")
        [text] = [text for text in self.find(".deep .text") if "thing" in text.text]
        self.assertGreater(text.rect["width"], 230)
        self.assertFalse(self.overflows())

    def test_a_plain_tree_has_no_game_until_another_is_opened(self):
        self.load("a\n  b\n    c\n  d\ne\n")
        self.assertEqual(self.texts("button"),
                         ["Hide tree", "Open tree", "Find", "Unfold all", "Fold all"])
        self.assertEqual(self.find("#tree")[0].rect["width"], self.find("main")[0].rect["width"])
        self.fold("b")
        self.assertEqual(self.texts(ROWS), ["a", "b +1 more", "d", "e"])
        self.assertEqual(self.open_tree("t.json", TREE), "")
        self.press("New game")
        self.assertEqual((self.texts(ROWS), self.step()), (BOXES, "Big?"))

    def test_many_siblings_come_in_batches(self):
        self.load("".join(f"f{i}\n" for i in range(700)))
        self.search("f699")
        self.assertEqual(self.texts("mark"), ["f699"])
        self.press("Show more (200 left)")
        self.assertEqual(self.browser.switch_to.active_element.text, "f500")
        self.assertEqual(self.texts("#boxes .leaf, #boxes button"), [f"f{i}" for i in range(700)])

    def test_ten_thousand_guesses(self):
        self.load(json.dumps(balanced(0, 10000)))
        self.assertEqual(self.text("#about"), "9,999 questions, 10,000 guesses")
        self.press("Show tree")
        self.assertEqual(len(self.find(".box")), 31)
        self.fold("Below 312?")
        self.assertEqual(len(self.find(".box")), 33)
        self.assertEqual(self.search("NUMBER 7777"), "1 of 1")
        self.assertEqual(self.texts("mark"), ["number 7777"])
        self.assertEqual(self.search("number"), "1 of 10,000")
        self.assertEqual(self.search("zebra"), "No match.")
        self.press("Unfold all")
        self.assertEqual(len(self.find(".box")), 2047)
        self.assertIn("too many", self.text("#found"))

    def test_the_deepest_tree(self):
        self.load(chain(100000), width=360)
        self.press("Show tree")
        for text in ("a50", "a99999"):
            self.search(text)
            self.assertEqual(self.texts("mark")[0], text)
            self.assertFalse(self.overflows())
        self.assertGreater(min(row.rect["width"] for row in self.find(".deep > .row")), 200)
        self.press("Unfold all")
        self.assertGreater(self.find(".deep > .row")[50].rect["width"], 200)
        self.assertEqual(self.open_tree("deep.json", chain(100000)), "")
        self.assertEqual(self.text("#about"), "deep.json 100,000 questions, 100,001 guesses")
        self.assertEqual(self.open_tree("deeper.json", chain(100001)), "Cannot open deeper.json:"
                         f" {unread('at line 1, the tree is past the limit of 100,000 levels')}"
                         " deeper.json -o tree.json")


class Finding(PageTest):
    def way(self):
        return "/".join(self.texts(".way > details > .row .text, .way > .row .text"))

    def is_in_sight(self, selector):
        """Whether it is inside the window, with nothing over its top or its bottom."""
        return self.browser.execute_script("""
            const it = document.querySelector(arguments[0]);
            const { x, width, top, bottom } = it.getBoundingClientRect();
            return [top + 2, bottom - 2]
                .every((y) => it.contains(document.elementFromPoint(x + width / 2, y)))""",
                                           selector)

    def test_next_and_previous_go_round_and_mark_the_way(self):
        self.load("a/x1\na/y\nb/c/x2\nx3\n")
        self.assertEqual((self.search("x"), self.way()), ("1 of 3", "./a/x1"))
        self.type(ENTER)
        self.assertEqual((self.text("#found"), self.way()), ("2 of 3", "./b/c/x2"))
        self.press("Next", "Next")
        self.assertEqual((self.text("#found"), self.way()), ("1 of 3", "./a/x1"))
        self.fold("b")
        self.press("Previous", "Previous")
        self.assertEqual((self.way(), self.texts("[aria-current]")), ("./b/c/x2", ["x2"]))
        self.assertEqual((self.search("z"), self.way(), self.texts("#steps")),
                         ("No match.", "", []))

    def test_every_match_is_reached_and_in_sight_with_the_box_and_the_count(self):
        self.load("".join(f"f{i}\n" for i in range(700)), width=360)
        self.search("f")
        for presses, name in [(["Previous"], "f699"), (["Previous"] * 14, "f685"),
                              (["Next"] * 15, "f0")]:
            self.press(*presses)
            self.assertEqual(self.text("[aria-current]"), name)
            for selector in ("[aria-current]", "#wanted", "#found", "#next"):
                self.assertTrue(self.is_in_sight(selector), (name, selector))

    def test_accents_are_ignored(self):
        self.load("Café\nŁódź\nStraße\nか\nが\nİzmir\n")
        for text, name in [("cafe", "Café"), ("CAFÈ", "Café"), ("lodz", "Łódź"), ("か", "か"),
                           ("strasse", "Straße"), ("izmir", "İzmir")]:
            self.search(text)
            self.assertEqual(self.texts("mark"), [name])

    def test_a_path(self):
        for options in ("", "--chains"):
            self.load("lib/tree/main.c\nlib/word/main.c\nlib/word/x\ntree/x/main.c\n", options)
            for path in ("tree/main", "./lib/tree/main.c", "LIB/tr/ma"):
                self.assertEqual((self.search(path), self.way()), ("1 of 1", "./lib/tree/main.c"))
            self.assertEqual(self.search("lib/main"), "No match.")

    def test_values_are_not_looked_at(self):
        for options in ("", "--sum"):
            self.load("7\ta/b\n1\ta/c7\n", options)
            self.assertEqual((self.search("7"), self.texts("mark")), ("1 of 1", ["c7"]))


class Bars(PageTest):
    def test_bars_stand_in_a_column_and_to_one_scale(self):
        for width in (360, 1100):
            self.load("1\ta/b\n2\ta/c\n1\td\n", "--sum", width)
            self.assertEqual(self.texts(ROWS),
                             [". 4 100%", "a 3 75%", "b 1 25%", "c 2 50%", "d 1 25%"])
            bars = [bar.rect for bar in self.find(".bar")]
            self.assertEqual([round(4 * bar["width"] / bars[0]["width"]) for bar in bars],
                             [4, 3, 1, 2, 1])
            self.assertEqual(len({round(bar["x"]) for bar in bars}), 1)
            self.assertFalse(self.overflows())

    def test_negatives_get_no_percentages(self):
        self.load("(a:4,b:-2)r;", "--sum")
        self.assertEqual(self.texts(ROWS), ["r 2", "a 4", "b -2"])
        self.assertEqual(self.texts(".row:has(.negative)"), ["b -2"])

    def test_axe_finds_nothing_serious(self):
        for _ in self.schemes():
            self.load("1\ta/b\n2\ta/c\n1\td\n", "--sum --title Sizes")
            self.assertEqual((self.search("c"), self.violations()), ("1 of 1", []))


class Opening(PageTest):
    def test_closing_a_file_brings_back_the_tree_and_the_game_of_the_page(self):
        self.load(TREE, "--title Mine")
        self.press("New game", "Yes")
        self.assertEqual(self.open_tree("t.txt", "Q:Red?\nA:bus\nA:key\n"), "")
        self.assertEqual(self.text("h1"), "Twenty questions")
        self.press("New game", "Close file")
        for _ in range(2):
            self.assertEqual((self.text("h1"), self.step(), self.texts("#close-file")),
                             ("Mine", "Flies?", []))
            self.browser.refresh()

    def test_a_new_visit_closes_the_file(self):
        self.load(TREE)
        address = self.browser.current_url
        for stops in ([address], ["about:blank", address]):
            self.assertEqual(self.open_tree("t.txt", "Q:Red?\nA:bus\nA:key\n"), "")
            for stop in stops:
                self.browser.get(stop)
            self.assertEqual(self.text("#about"), "2 questions, 3 guesses")
            self.browser.refresh()
            self.assertEqual(self.text("#about"), "2 questions, 3 guesses")

    def test_a_slow_address_says_so(self):
        self.load('"a cat"')
        self.write("slow", TREE)
        site = self.serve()
        self.browser.get(f"{site.url}/page.html?tree=slow")
        self.wait_for(lambda: self.text("#about") == "Fetching slow… The server is slow to answer.")
        self.assertEqual(self.texts("button"), ["Open tree"])
        site.gate.set()
        self.wait_for(lambda: self.text("#about") == "slow 2 questions, 3 guesses")

    def test_an_address_that_fails_keeps_the_saved_game(self):
        self.load('"a cat"')
        self.write("t", TREE)
        self.browser.get(f"{self.serve().url}/page.html?tree=t")
        self.wait_for(lambda: self.text("#new-game"))
        self.press("New game", "Yes")
        (self.folder / "t").unlink()
        self.browser.refresh()
        self.wait_for(lambda: "404" in self.text("#problem"))
        self.assertEqual(len(self.browser.get_log("browser")), 1)
        self.press("New game")
        self.write("t", TREE)
        self.browser.refresh()
        self.wait_for(lambda: self.step())
        self.assertEqual(self.step(), "Flies?")

    def test_the_button_asks_for_a_file(self):
        self.load(TREE)
        self.browser.execute_script("""document.getElementById("file").onclick = (event) => {
            event.preventDefault();
            document.title = "asked";
        }""")
        self.press("Open tree")
        self.assertEqual(self.browser.title, "asked")

    def test_a_bad_file_changes_nothing_and_its_message_goes_away(self):
        self.load(TREE)
        self.press("Show tree", "New game", "Yes")
        for name, content, message in [
                ("empty", "", "the file is empty"),
                ("a.png", b"\x89PNG\0", "it is a binary file, not text"),
                ("cut", "Q:Big?\n",
                 unread("at line 1, the file ends before 'Big?' does") + " cut -o tree.json"),
                ("bad", '{Q: "a",\r\nY: "b",',
                 unread("at line 2, the file ends in the middle of the JSON")
                 + " bad -o tree.json"),
                ("my pets.csv", "name,Big?\nbus,y\n",
                 unread("this seems to be none of them") + " './my pets.csv' -o tree.json")]:
            self.assertEqual(self.open_tree(name, content), f"Cannot open {name}: {message}")
        self.assertEqual(self.texts(ROWS), BOXES)
        self.type("y")
        self.assertEqual((self.step(), self.text("#problem")), ("a plane?", ""))

    def test_the_address_names_a_tree_on_the_same_site(self):
        self.load('"a cat"')
        self.write("t.txt", "Q:Big?\nA:bus\nA:key\n")
        site, other = self.serve(), self.serve()
        self.browser.get(f"{site.url}/page.html?tree=t.txt")
        self.wait_for(lambda: self.text("#about") == "t.txt 1 question, 2 guesses")
        for page, name, message in [
                (f"{site.url}/page.html", "gone", "the server answered 404"),
                (f"{site.url}/page.html", f"{other.url}/t.txt", "not on this page's own site"),
                ((self.folder / "page.html").as_uri(), "t.txt", "needs a web server")]:
            self.browser.get(f"{page}?tree={name}")
            self.wait_for(lambda: self.text("#problem"))
            self.assertIn(message, self.text("#problem"))
        self.assertEqual(other.paths, [])
        self.assertEqual(len(self.browser.get_log("browser")), 1)  # Of the 404.


class Text(PageTest):
    def test_text_stays_text(self):
        for text in ["</script><img src=x onerror=alert(1)>", "<!--<script>", "&lt; \"'`${x}\\",
                     "{{script}}", "a\n{{data}}\nb", "a\u2028b\u2029c", "\x1b[2J\t\x7f\x9b🐈"]:
            tree = json.dumps({"Q": text, "Y": text, "N": "b"})
            self.load(tree)
            shown = self.output("treeprint --at y", tree).removesuffix("\n").replace("\\n", " ")
            for is_opened in (False, True):
                if is_opened:
                    self.assertEqual(self.open_tree("<img src=x>.json", tree), "")
                else:
                    self.press("Show tree")
                self.press("New game", "Yes")
                self.assertEqual(self.texts("main .text"), [shown + "?", shown, shown, shown, "b"])
                self.assertEqual((len(self.find("script")), self.find("img")), (3, []))

    def test_a_title_stays_text(self):
        title = "</title></script><img src=x> &lt; {{data}}"
        self.load(TREE, f"--title '{title}'")
        self.assertEqual((self.browser.title, self.text("h1"), self.find("img")),
                         (title, title, []))

    def test_no_text_disturbs_the_layout_on_a_phone(self):
        for text in ["w" * 300, "האם זה גדול?", "\u2069\u202eabc"]:
            self.load(json.dumps({"Q": text, "Y": text, "N": text}), width=320)
            self.press("Show tree", "New game", "Yes")
            self.assertFalse(self.overflows())
            lefts = [part.rect["x"] for part in self.find("#turns li:first-child > *")]
            self.assertEqual((len(lefts), lefts), (3, sorted(lefts)))


unittest.main()
