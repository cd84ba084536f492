"""The boxes and the files of the page, in a real browser."""
import json
import unittest

from browser import PageTest
from harness import TREE

ENTER = "\ue007"  # As WebDriver spells it.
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
    def search(self, text):
        self.find("#wanted")[0].clear()
        self.find("#wanted")[0].send_keys(text, ENTER)
        return self.text("#found")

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

    def test_a_plain_tree_has_no_game_until_another_is_opened(self):
        self.load("a\n  b\n    c\n  d\ne\n")
        self.assertEqual(self.texts("button"), ["Hide tree", "Open tree", "Find", "Unfold all"])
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
        self.assertEqual(self.search("NUMBER 7777"), "1 match.")
        self.assertEqual(self.texts("mark"), ["number 7777"])
        self.assertEqual(self.search("number"), "10,000 matches; 100 shown.")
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


class Opening(PageTest):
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
                self.assertEqual((len(self.find("script")), self.find("img")), (2, []))

    def test_no_text_disturbs_the_layout_on_a_phone(self):
        for text in ["w" * 300, "האם זה גדול?", "\u2069\u202eabc"]:
            self.load(json.dumps({"Q": text, "Y": text, "N": text}), width=320)
            self.press("Show tree", "New game", "Yes")
            self.assertFalse(self.overflows())
            lefts = [part.rect["x"] for part in self.find("#turns li:first-child > *")]
            self.assertEqual((len(lefts), lefts), (3, sorted(lefts)))


unittest.main()
