import unittest

from harness import TREE, ToolTest


class Drawing(ToolTest):
    def test_styles(self):
        self.check("treeprint", "Big?\n├── yes: Flies?\n│   ├── yes: a plane\n│   └── no: a bus\n"
                   "└── no: a key\n", stdin=TREE)
        self.check("treeprint --style ascii", "Big?\n|-- yes: Flies?\n|   |-- yes: a plane\n"
                   "|   `-- no: a bus\n`-- no: a key\n", stdin=TREE)
        self.check("treeprint --style indent", "Big?\n  yes: Flies?\n    yes: a plane\n"
                   "    no: a bus\n  no: a key\n", stdin=TREE)

    def test_a_file_cannot_drive_the_terminal(self):
        self.check("treeprint", "a\\x1b[2J\\nb\n", stdin='"a\\u001b[2J\\nb"')

    def test_a_bad_file_prints_nothing(self):
        self.refuses("treeprint", "(stdin):1: the file ends before the no branch of 'Big?'",
                     stdin="Q:Big?\nA:bus\n")
        self.refuses("treeprint nowhere", "nowhere: No such file or directory")


unittest.main()
