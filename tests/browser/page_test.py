"""The page of treeprint --to html, in a real browser."""
import json
import unittest

from browser import PageTest
from harness import TREE

TAB, ENTER = "\ue004", "\ue007"  # As WebDriver spells them.
TURNS, ROWS = "#turns li", "#tree .row"
BOXES = ["First question Big?", "Yes Flies?", "Yes a plane", "No a bus", "No a key"]


def chain(depth):
    """A tree whose every no leads to another question."""
    return "".join(f'{{"Q":"q{i}?","Y":"a{i}","N":' for i in range(depth)) + '"z"' + "}" * depth


def balanced(first, end):
    if end - first == 1:
        return f"number {first}"
    middle = (first + end) // 2
    return {"Q": f"Below {middle}?", "Y": balanced(first, middle), "N": balanced(middle, end)}


class Playing(PageTest):
    def test_a_win(self):
        self.load(TREE)
        self.assertEqual(self.texts("button"), ["New game", "Show tree", "Open tree"])
        self.press("New game", "Yes", "No")
        self.assertEqual(self.texts("#turns button"), ["Yes, you win", "No, I win"])
        self.press("Yes, you win")
        self.assertEqual(self.texts(TURNS), ["1. Big? Yes", "2. Flies? No", "My guess: a bus? Yes"])
        self.assertEqual((self.text("#outcome"), self.find("#turns button")), ("I win!", []))

    def test_a_loss_and_a_new_game(self):
        self.load(TREE)
        self.press("New game", "No", "No, I win")
        self.assertEqual(self.text("#outcome"), "You win!")
        self.press("New game")
        self.assertEqual((self.texts(TURNS), self.text("#outcome")), (["1. Big? Yes No"], ""))

    def test_back_from_the_end_to_the_start(self):
        self.load(TREE)
        self.press("New game", "No", "No, I win", "Back")
        self.assertEqual(self.texts(TURNS + ", #outcome"),
                         ["1. Big? No", "My guess: a key? Yes, you win No, I win", ""])
        self.press("Back")
        self.assertFalse(self.find("#back")[0].is_enabled())
        self.press("Yes")
        self.assertEqual(self.texts(TURNS), ["1. Big? Yes", "2. Flies? Yes No"])

    def test_a_lone_guess_keeps_its_own_question_mark(self):
        self.load('"Is it a cat? Surely"')
        self.press("New game", "Yes, you win")
        self.assertEqual(self.texts(TURNS), ["My guess: Is it a cat? Surely Yes"])

    def test_the_limit_still_allows_a_guess(self):
        self.load(TREE, "--limit 1")
        self.press("New game", "Yes")
        self.assertEqual(self.text("#outcome"), "I am out of questions. You win!")
        self.press("Back", "No", "Yes, you win")
        self.assertEqual(self.text("#outcome"), "I win!")

    def test_twenty_questions_unless_told_otherwise(self):
        for options, last in [("", "20. q19? No"), ("--limit 0", "26. q25? Yes No"),
                              ("--guide", "26. q25? Yes No")]:
            self.load(chain(30), options)
            self.press("New game")
            self.type("n" * 25)
            self.assertEqual(self.texts(TURNS)[-1], last, options)

    def test_a_guide_ends_at_the_leaf(self):
        self.load(TREE, "--guide")
        self.press("New game", "No")
        self.assertEqual(self.texts(TURNS + ", #outcome"), ["1. Big? No", "a key"])
        self.press("Back")
        self.assertEqual(self.texts(TURNS + ", #outcome"), ["1. Big? Yes No", ""])

    def test_the_keyboard_alone(self):
        self.load(TREE)
        for keys, focus, spoken in [
                (TAB, "New game", ""),
                (ENTER, "Yes", "1. Big?"),
                (" ", "Yes", "2. Flies?"),
                (TAB + ENTER, "Yes, you win", "My guess: a bus?"),
                ("y", "I win!", "I win!"),
                (TAB + ENTER, "Back", "My guess: a bus?"),
                (ENTER, "Back", "2. Flies?"),
                (ENTER, "Yes", "1. Big?"),
                ("N", "Yes, you win", "My guess: a key?"),
                ("bb", "Yes", "1. Big?")]:
            self.assertEqual((self.type(keys), self.text("[aria-live]")), (focus, spoken))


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

    def test_a_plain_tree_has_no_game_until_another_is_opened(self):
        self.load("a\n  b\n    c\n  d\ne\n")
        self.press("Show tree")
        self.assertEqual(self.texts("button"), ["Hide tree", "Open tree"])
        self.fold("b")
        self.assertEqual(self.texts(ROWS), ["a", "b +1 more", "d", "e"])
        self.assertEqual(self.open_tree("t.json", TREE), "")
        self.press("New game")
        self.assertEqual((self.texts(ROWS), self.texts(TURNS)), (BOXES, ["1. Big? Yes No"]))

    def test_many_siblings_come_in_batches(self):
        self.load("".join(f"f{i}\n" for i in range(700)))
        self.press("Show tree")
        self.press("Show more (200 left)")
        self.assertEqual(self.browser.switch_to.active_element.text, "f500")
        self.assertEqual(self.texts("#tree .leaf, #tree button"), [f"f{i}" for i in range(700)])

    def test_ten_thousand_guesses(self):
        self.load(json.dumps(balanced(0, 10000)))
        self.assertEqual(self.text("#about"), "9,999 questions, 10,000 guesses")
        self.press("Show tree")
        self.assertEqual(len(self.find(".box")), 31)
        self.fold("Below 312?")
        self.assertEqual(len(self.find(".box")), 33)
        self.press("New game", *["No"] * 14, "Yes, you win")
        self.assertEqual(self.texts(TURNS)[-1], "My guess: number 9999? Yes")

    def test_the_deepest_tree(self):
        self.load(chain(100000), width=360)
        self.press("Show tree")
        for i in range(5, 30):
            self.fold(f"q{i}?")
        self.assertEqual(self.texts(ROWS)[-1], "No q30? +199,940 more")
        self.assertFalse(self.overflows())
        self.assertEqual(self.open_tree("deep.json", chain(100000)), "")
        self.assertEqual(self.text("#about"), "deep.json 100,000 questions, 100,001 guesses")
        self.assertEqual(self.open_tree("deeper.json", chain(100001)), "Cannot open deeper.json:"
                         " line 1: the tree is past the limit of 100,000 levels")


class Opening(PageTest):
    def test_the_button_asks_for_a_file(self):
        self.load(TREE)
        self.browser.execute_script("""document.getElementById("file").onclick = (event) => {
            event.preventDefault();
            document.title = "asked";
        }""")
        self.press("Open tree")
        self.assertEqual(self.browser.title, "asked")

    def test_files_as_people_save_them(self):
        tree = '{"Q": "Café?", "Y": "it\'s \\"x\\"", "N": "b"}'
        self.load(TREE)
        self.press("Show tree", "New game")
        for number, content in enumerate([
                tree, "\ufeff" + tree, tree.encode("cp1252"),
                ("\ufeff" + tree).encode("utf-16-le"), ("\ufeff" + tree).encode("utf-16-be"),
                """// Mine\r\nvar t = {n: 'b', id: -1.5, q: ' Caf\\u00e9? ', y: 'it\\'s "x"',};""",
                '{"No": {"guess": "b"}, "YES": {"text": "it\'s \\"x\\"", "yes": null, "no": null},'
                ' "question": "Café?"}']):
            self.assertEqual(self.open_tree(f"{number}.json", content), "")
            self.assertEqual(self.texts(ROWS), ["First question Café?", 'Yes it\'s "x"', "No b"])
        self.assertEqual((self.texts(TURNS), self.type(ENTER)), ([], "Yes"))
        self.assertEqual(self.texts(TURNS), ["1. Café? Yes No"])

    def test_a_bad_file_changes_nothing(self):
        advice = "this page opens JSON with the keys Q, Y and N, as treeprint --to json writes"
        self.load(TREE)
        self.press("Show tree", "New game", "Yes")
        for number, (content, message) in enumerate([
                ("", "the file is empty"),
                (b"\x89PNG\0", "it is a binary file, not text"),
                ("Q:Big?\n", f"line 1: 'Q' starts no question or guess; {advice}"),
                ('{Q: "a",\r\nY: "b",', "line 2: the file ends in the middle of the JSON"),
                ('{Q: "a" Y: "b"}', "line 1: malformed JSON at 'Y';"
                                    " is a comma, colon or quote missing?"),
                ('{Q: "a\n}', "line 1: a string is not closed"),
                ('"\\q"', "line 1: the string '\\q' has a bad escape or control character"),
                ('{Q: "a", N: "b",\nY: {Q: "c", Y: "d"}}', "line 2: 'c' has no no branch"),
                ('{Q: "a", Y: "b", yes: "c"}', "line 1: a second yes branch for one question"),
                ('{Q: "a", q: "b"}', "line 1: a second text for one node"),
                ('{Q: "a", Y: " ", N: "c"}', "line 1: a text is missing, empty or not a string"),
                ('{Q: "a", left: "b"}', f"line 1: the key 'left' is not understood here; {advice}"),
                ('{children: []}', f"line 1: the key 'children' is not understood here; {advice}"),
                ("var t = alert(1)", f"line 1: 'alert' starts no question or guess; {advice}"),
                ('"a"; alert(1)', "line 1: 'alert' follows the end of the tree")]):
            name = f"{number}.json"
            self.assertEqual(self.open_tree(name, content), f"Cannot open {name}: {message}")
        self.assertEqual(self.texts(ROWS), BOXES)
        self.press("Yes", "Yes, you win")
        self.assertEqual(self.text("#outcome"), "I win!")
        self.write("14.json", TREE)
        self.find("#file")[0].send_keys(str(self.folder / "14.json"))
        self.wait_for(lambda: "14.json" in self.text("#about"))
        self.assertEqual(self.text("#problem"), "")


class Text(PageTest):
    def test_text_stays_text(self):
        for text in ["</script><img src=x onerror=alert(1)>", "<!--<script>", "&lt; \"'`${x}\\",
                     "{{script}}", "a\n{{data}}\nb", "a\u2028b\u2029c", "\x1b[2J\t\x7f\x9b🐈"]:
            tree = json.dumps({"Q": text, "Y": text, "N": "b"})
            self.load(tree)
            shown = self.output("treeprint --at y", tree).removesuffix("\n")
            for is_opened in (False, True):
                if is_opened:
                    self.assertEqual(self.open_tree("<img src=x>.json", tree), "")
                else:
                    self.press("Show tree")
                self.press("New game", "Yes")
                self.assertEqual(self.texts("main .text"), [shown, shown + "?", shown, shown, "b"])
                self.assertEqual((len(self.find("script")), self.find("img")), (2, []))

    def test_no_text_disturbs_the_layout_on_a_phone(self):
        for text in ["w" * 300, "האם זה גדול?", "\u2069\u202eabc"]:
            self.load(json.dumps({"Q": text, "Y": text, "N": text}), width=320)
            self.press("Show tree", "New game", "Yes")
            self.assertFalse(self.overflows())
            tree = self.find("#tree")[0]
            self.assertEqual(tree.get_property("scrollWidth"), tree.get_property("clientWidth"))
            lefts = [part.rect["x"] for part in self.find("#turns li:first-child > *")]
            self.assertEqual((len(lefts), lefts), (3, sorted(lefts)))


unittest.main()
