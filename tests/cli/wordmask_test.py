import unittest

from harness import ToolTest


class Masking(ToolTest):
    def test_one_line_out_for_each_secret(self):
        self.check("wordmask", "")
        self.check("wordmask -g o", "-o-\n\n--o\n", stdin="dog\n\ntwo")
        self.check("wordmask -g o dog $'t\\nwo'", "-o-\n-\\n-o\n")

    def test_blank_and_spaced(self):
        self.check("wordmask -b ◻ --spaced -g a 'a b'", "a   ◻\n")
        self.refuses("wordmask -b ab x", "--blank takes one printable character, not 'ab'")

    def test_tests_hold_for_every_secret(self):
        self.check("wordmask -q --test hit -g za cat bat")
        self.check("wordmask -q --test hit -g c cat bat", status=1)
        self.check("wordmask -q --test hit -g aa cat", status=1)
        self.check("wordmask --test solved -g on no-no ''", "no-no\n\n")
        self.check("wordmask --test solved -g on", "no\nno-\n", status=1, stdin="no\nnot\n")

    def test_an_argument_that_is_not_utf8(self):
        self.check("wordmask -g e $'th\\xe9'", "--é\n",
                   "wordmask: warning: 'th\\xe9' is not UTF-8, so read as Windows-1252\n")


unittest.main()
