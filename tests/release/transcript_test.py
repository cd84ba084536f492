"""Every command of a transcript prints what it did in that release, and exits as it did.

The wording of stderr is free to improve, so it is not compared.
"""
import re
import unittest
from pathlib import Path

from harness import ToolTest


def recorded_commands(name):
    """Yields each command with its stdout and its status."""
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    for entry in re.split(r"^\$ ", re.sub(r"^##.*\n", "", text, flags=re.M), flags=re.M)[1:]:
        command, out, status = re.fullmatch(r"(.*)\n((?s:.*?))(?:\[status (\d+)\]\n)?",
                                            entry).groups()
        yield command, out, int(status or 0)


class Transcript(ToolTest):
    def replay(self, name):
        commands = list(recorded_commands(name))
        self.assertTrue(commands)
        for command, recorded_out, recorded_status in commands:
            with self.subTest(command):
                out, err, status = self.run_shell(command)
                self.assertMultiLineEqual(out, recorded_out, err)
                self.assertEqual(status, recorded_status, err)

    def test_release_1_0(self):
        self.replay("transcript.txt")

    def test_release_1_1(self):
        self.replay("transcript-1.1.txt")


unittest.main()
