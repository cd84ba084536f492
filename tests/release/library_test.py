"""A program that was written against the headers of a release still builds and runs alike."""
import sys
import unittest

from harness import BUILD, ROOT, SANITIZED, ToolTest


class Library(ToolTest):
    def build_and_run(self, name):
        program = ROOT / "tests/install" / name
        log, _, status = self.run_shell(
            f"exec 2>&1; cmake --install '{BUILD}' --prefix prefix >/dev/null &&"
            f" cmake -S '{program}' -B out -DCMAKE_PREFIX_PATH=\"$PWD/prefix\" &&"
            " cmake --build out")
        self.assertEqual(status, 0, log)
        self.assertMultiLineEqual(self.output("out/release"),
                                  (program / "expected.txt").read_text(encoding="utf-8"))

    def test_release_1_0(self):
        self.build_and_run("release")

    def test_release_1_1(self):
        self.build_and_run("release-1.1")


if SANITIZED:
    sys.exit(77)
unittest.main()
