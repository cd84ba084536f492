"""Includes point the way that lib/README.md says."""
import re
import unittest

from harness import ROOT

BASE = {"text", "io", "random"}
MAY_INCLUDE = {"text": {"text"}, "io": {"text", "io"}, "random": BASE,
               **{subject: BASE | {subject} for subject in ("word", "tree", "tile")}}


class Layout(unittest.TestCase):
    def test_includes_point_one_way(self):
        library = ROOT / "lib/parlor"
        self.assertEqual({folder.name for folder in library.iterdir()}, set(MAY_INCLUDE))
        for path in library.rglob("*.[ch]pp"):
            included = set(re.findall(r'#include "(?:parlor/)?(\w+)/', path.read_text()))
            self.assertLessEqual(included, MAY_INCLUDE[path.relative_to(library).parts[0]], path)

    def test_includes_point_one_way_inside_tree(self):
        order = ["syntax", "document", "table", "play", "learn", "formats"]
        for path in (ROOT / "lib/parlor/tree").glob("*/**/*.[ch]pp"):
            own = order.index(path.relative_to(ROOT / "lib/parlor/tree").parts[0])
            included = set(re.findall(r'#include "parlor/tree/(\w+)/', path.read_text()))
            self.assertLessEqual(included, set(order[:own + 1]), path)


unittest.main()
