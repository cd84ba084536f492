"""A program that was written against the headers of release 1.0 still builds and runs alike."""
import sys
import unittest

from harness import BUILD, ROOT, SANITIZED, ToolTest

PROGRAM = ROOT / "tests/install/release"


class Library(ToolTest):
    def test_a_program_for_the_release(self):
        log, _, status = self.run_shell(
            f"exec 2>&1; cmake --install '{BUILD}' --prefix prefix >/dev/null &&"
            f" cmake -S '{PROGRAM}' -B out -DCMAKE_PREFIX_PATH=\"$PWD/prefix\" &&"
            " cmake --build out")
        self.assertEqual(status, 0, log)
        self.assertMultiLineEqual(self.output("out/release"),
                                  (PROGRAM / "expected.txt").read_text(encoding="utf-8"))


if SANITIZED:
    sys.exit(77)
unittest.main()
