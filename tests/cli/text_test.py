"""A user's text stays text on a terminal and in a diagram, and every drawing reads back."""
import json
import unittest

from harness import ToolTest

HOSTILE = "a\x1b[31m\x07\x9b\u202e\u202d\tb"


class Terminals(ToolTest):
    def shown(self, command):
        return self.terminal(f"{command}; echo END").expect("END").removesuffix("END")

    def test_no_format_drives_a_terminal(self):
        self.write("t", f"Q:{HOSTILE}?\nA:b\nA:c\n")
        for name in "text", "qa", "qa2", "json", "leaves --at y", "dot", "mermaid", "html":
            for target in "", "-o /dev/tty", "-o /dev/stdout":
                shown = self.shown(f"treeprint -t {name} t {target}")
                self.assertNotRegex(shown, "[\x1b\x07\x9b\u202e\u202d]", name)
        self.assertEqual(self.shown("treeprint -t qa t"),
                         "Q:a\\x1b[31m\\x07\\x9b\\u202e\\u202d\\tb?\nA:b\nA:c\n")
        self.assertEqual(json.loads(self.shown("treeprint --json t"))["Q"], HOSTILE + "?")
        self.check("treeprint -t qa t", self.read("t"))

    def test_a_taught_file_does_not_either(self):
        self.write("t", "Q:a\x1b[31m?\r\n\tA:b\r\n\tA:c\r\n")
        for target in "-", "/dev/tty":
            shown = self.shown(f"treeplay t -a nn --teach d --question e? -o {target}")
            self.assertIn("Q:a\\x1b[31m?\n\tA:b\n", shown)

    def test_overrides_in_every_tool(self):
        self.write("t", "Q:a\u202e?\nA:b\nA:c\n")
        for command in ("treeprint t", "treeplay -a '' t", "wordmask 1\u202e2",
                        "tileset --print-seed -s \u202e", "treeprint missing\u202e"):
            self.assertIn("\\u202e", self.shown(command), command)
        self.assertIn("\x1b[1ma\\u202e?\x1b[0m", self.shown("treeprint t"))
        self.check("wordmask 1\u202e2", "1\u202e2\n")

    def test_no_wall_without_its_seed(self):
        for redirection in "2>/dev/full", "2>&-":
            self.check(f"tileset --print-seed {redirection}", status=2)


class Diagrams(ToolTest):
    def test_mermaid_keeps_spaces(self):
        for space in " \u00a0\u1680\u2003\u2028\u202f\u3000\ufeff":
            self.assertIn(f"direction#{ord(space)};LR",
                          self.output("treeprint -t mermaid", f"Q:direction{space}LR\nA:a\nA:b\n"))

    def test_mermaid_limits(self):
        def warning(tree):
            return self.run_shell("treeprint -t mermaid", tree)[1]
        self.assertEqual(warning("r\n" + " a\n" * 500), "")
        self.assertRegex(warning("r\n" + " a\n" * 501), "warning: .* 501 edges.* -L")
        room = 50_000 - len(self.output("treeprint -t mermaid", "G:é\n")) + 1
        self.assertEqual(warning("G:" + "é" * room), "")
        self.assertRegex(warning("G:" + "é" * (room + 1)), "warning: .* 50001 characters.* -L")

    def test_dot_wraps_and_loses_nothing(self):
        for text in "x" * 20_000, "word " * 400 + "end":
            label = self.output("treeprint -t dot", "G:" + text).replace('" + "', "")
            lines = label.partition('label="')[2].partition('"')[0].split("\\n")
            self.assertEqual("".join(lines), text)
            self.assertLess(max(map(len, lines)), 250)

    def test_dot_spells_out_what_xml_forbids(self):
        self.assertIn(r'"a\\ufffe\\uffff\\x01"',
                      self.output("treeprint -t dot", "G:a\ufffe\uffff\x01"))


class Drawings(ToolTest):
    def test_any_question_reads_back(self):
        for root in "{x}?", "{", "{a,", "var x?", "let {a}?", "<b>?", "[1]?", "Q: a?", "- a", "# a":
            tree = f"Q:{root}\nA:b\nA:c\n"
            for style in "unicode", "ascii", "indent":
                self.check(f"treeprint --style {style} | treeprint -t qa", tree, stdin=tree)

    def test_any_plain_root_reads_back(self):
        for root in "{x}", "<b>", "Q: a", "- a", "1. a", "var x":
            drawing = f"{root}\n├── a\n├── b\n└── c\n"
            self.check("treeprint", drawing, stdin=drawing)
        self.check("treeprint --style indent", "{x}\n  a\n", stdin="{x}\n  a\n")

    def test_a_script_is_no_drawing(self):
        self.check("treeprint -t qa", "Q:a?\nA:b\nA:c\n",
                   stdin='{ question: "a?",\n  yes: "b",\n  no: "c" }\n')


unittest.main()
