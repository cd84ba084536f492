"""What every tool does when its streams misbehave."""
import unittest

from harness import TOOLS, TREE, ToolTest

WRITERS = ["wordmask cat", "treeprint t", "treeplay -a y t", "treeplay t", "tileset",
           *(f"{tool} --help" for tool in TOOLS)]
ENDLESS = ["yes word 2>/dev/null | wordmask", "tileset -n 99999999999"]


class Streams(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("t", TREE)

    def test_a_failed_write_is_trouble(self):
        for command in WRITERS:
            self.refuses(f"{command} >/dev/full", "(stdout): No space left on device")
            self.refuses(f"{command} >&-", "(stdout): Bad file descriptor")

    def test_a_closed_pipe_ends_a_stream_in_silence(self):
        for command in ENDLESS:
            for trap in ("", "trap '' PIPE;"):
                self.check(f"{trap} {command} | head -1 | wc -l", "1\n")

    def test_a_coprocess_is_answered_at_once(self):
        self.check("coproc wordmask -g a; for w in 'a\\n' 'ba\\r' '\\ncab\\n'; do"
                   " printf $w >&${COPROC[1]}; read -t 60 -u ${COPROC[0]}; echo $REPLY; done",
                   "a\n-a\n-a-\n")

    def test_lines_above_a_bad_one_are_printed(self):
        self.check("wordmask", "--\n",
                   "wordmask: (stdin):2: a NUL byte: this is a binary file; save it as UTF-8 text\n",
                   2, stdin="ab\nc\0\nd\n")


unittest.main()
