"""What every mode of every tool does when its streams misbehave."""
import unittest

from harness import ROOT, TOOLS, TREE, ToolTest

# Each of these reads the file that follows it.
FILE_READERS = [
    "treeprint", "treeprint --stats", "treeprint --check", "treeprint -t json", "treeplay",
    "treeplay -a y", "treeplay --learn", "treeplay -a nn --teach a --question b",
    "wordmask --random -d", "wordmask --evil -d", "wordmask --play -d", "wordmask --categories -d",
    "wordmask --match a -d", "wordmask --hint a -d", "wordmask --rate a -d",
    "tileset --tenhou", "tileset --verify --tenhou"]
# Each of these answers a line such as this one, and waits for the next.
LINE_READERS = {
    "wordmask": "cat", "wordmask --json": "cat", "wordmask -d d --match -": "-at",
    "wordmask -d d --hint -": "-at", "wordmask -d d --rate": "cat", "tileset --convert": "1m",
    "tileset --shanten": "1m", "tileset --useful": "1m", "tileset --split": "11m"}
WRITERS = [
    "wordmask cat", "wordmask --random", "wordmask --evil", "wordmask --categories",
    "wordmask --play", "wordmask -d d --match -at", "wordmask -d d --hint -at",
    *(f"treeprint t -t {name}" for name in
      ("outline", "json", "text", "qa", "qa2", "leaves", "dot", "mermaid", "html")),
    "treeprint --stats t", "treeprint --check --limit 1 t", "treeplay t", "treeplay -a y t",
    "treeplay --learn t", "treeplay --sample animals",
    "treeplay -a nn --teach a --question b -o - t",
    "tileset", "tileset --deal", "tileset --list kinds", "tileset --tenhou log",
    "tileset --verify --tenhou log",
    *(f"{command} <<<'{line}'" for command, line in LINE_READERS.items()),
    *(f"{tool} {option}" for tool in TOOLS for option in ("--help", "--version"))]
BINARY = "a NUL byte: this is a binary file; save it as UTF-8 text"


class Streams(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("t", TREE)
        self.write("d", "cat\n")
        self.write("log", (ROOT / "tests/fuzz/inputs/mjlog/old").read_bytes())

    def test_a_failed_write_is_trouble(self):
        for command in WRITERS:
            self.refuses(f"{command} >/dev/full", "(stdout): No space left on device")
            self.refuses(f"{command} >&-", "(stdout): Bad file descriptor")

    def test_a_closed_pipe_ends_a_stream_in_silence(self):
        endless = [f"yes -- {line} 2>/dev/null | {command}"
                   for command, line in LINE_READERS.items()]
        for command in [*endless, "tileset -n 99999999999",
                        "seq 99999 | treeprint", "seq 99999 | treeprint -t html"]:
            for trap in ("", "trap '' PIPE;"):
                self.check(f"{trap} {command} | head -1 | wc -l", "1\n")

    def test_a_file_that_cannot_be_read(self):
        self.write("binary", "a\nb\0\n")
        for command in FILE_READERS:
            self.refuses(f"{command} missing", "missing: No such file or directory")
            hint = ", or give -0 for paths that end in NUL" * command.startswith("treeprint")
            self.refuses(f"{command} binary", f"binary:2: {BINARY}{hint}")
            self.refuses(f"{command} .", ".: this is a folder; try: find . | treeprint"
                         if command.startswith("treeprint") else ".: Is a directory")

    def test_an_empty_file_is_no_answer_or_is_refused_by_name(self):
        self.write("empty", "")
        accepting = {"treeprint": 0, "wordmask --categories -d": 0, "wordmask --match a -d": 1,
                     "wordmask --hint a -d": 1, "wordmask --rate a -d": 0}
        for command in FILE_READERS:
            _, err, status = self.run_shell(f"{command} empty")
            self.assertEqual(status, accepting.get(command, 2), command)
            self.assertRegex(err, r"\A\Z" if status < 2 else r"\A\w+: empty(:1)?: .+\n\Z", command)

    def test_a_stream_that_cannot_be_read(self):
        for command in [*LINE_READERS, "treeprint", "treeplay -a y"]:
            self.refuses(f"{command} <.", "(stdin): Is a directory")
            self.refuses(f"{command} <&-", "(stdin): Bad file descriptor")

    def test_lines_as_editors_save_them(self):
        for command, line in LINE_READERS.items():
            self.check(command)
            answer = self.output(command, line)
            for encoding in ("utf-8-sig", "utf-16"):
                self.check(command, answer * 3, stdin=f"{line}\r\n{line}\r{line}".encode(encoding))

    def test_lines_above_a_bad_one_are_answered(self):
        for command, line in LINE_READERS.items():
            self.check(command, self.output(command, line),
                       f"{command.split()[0]}: (stdin):2: {BINARY}\n", 2, f"{line}\nc\0\n{line}\n")

    def test_a_coprocess_is_answered_at_once(self):
        for command, line in LINE_READERS.items():
            self.check(f"coproc {command}; for w in '{line}\\n' '{line}\\r' '\\n{line}\\n'; do"
                       " printf %b $w >&${COPROC[1]}; read -rt 60 -u ${COPROC[0]}; echo"
                       " \"$REPLY\"; done",
                       self.output(command, line) * 3)


unittest.main()
