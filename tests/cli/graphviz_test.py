"""Graphviz judges our reader and writer of DOT: it must draw the same texts and arrows."""
import json
import shutil
import unittest

from harness import ToolTest

DIAGRAMS = [
    r'''digraph G { node [shape=box]
        a [label="two\nlines\l"]; b [label="\N in \G &amp; &eacute; \\n \"q\""]
        a -> b [label="\T to \H"]; a -> c [headlabel=head]; a -> "d e" [xlabel=beside]
        subgraph cluster { b -> {f g} -> h }  f -> g [style=invis] }''',
    r'''strict digraph { a [label=<one<br/>&lt;two&gt;>]; a -> b; a -> b; a:n -> "c" + "d" }''',
    r'''digraph { a [shape=record, label="<p> x\>y"]; a:p -> b -> c -> b }''',
]
NAMES = ['a "b" \\N \\', "&amp; <b> {c|d}", "é 日本", "x" * 150]


def text_of(item):
    return " ".join(step["text"].strip() for key in ("_ldraw_", "_hldraw_")
                    for step in item.get(key, []) if step["op"] == "T")


@unittest.skipUnless(shutil.which("dot"), "Graphviz is not installed")
class Graphviz(ToolTest):
    def drawn(self, dot):
        """The texts of the nodes, and of each arrow's tail, head and label."""
        graph = json.loads(self.output("dot -Tjson", dot))
        texts = {node["_gvid"]: text_of(node) for node in graph["objects"] if "pos" in node}
        return set(texts.values()), sorted(
            (texts[edge["tail"]], texts[edge["head"]], text_of(edge))
            for edge in graph["edges"] if "_draw_" in edge)

    def test_a_diagram_is_the_same_once_read_and_written(self):
        for dot in DIAGRAMS:
            with self.subTest(dot):
                self.assertEqual(self.drawn(self.output("treeprint -t dot", dot)), self.drawn(dot))

    def test_names_are_shown_and_read_back_as_they_are(self):
        outline = "top\n" + "".join(f"  {name}\n" for name in NAMES)
        dot = self.output("treeprint --from outline -t dot", outline)
        self.assertEqual(self.drawn(dot)[1], sorted(("top", name, "") for name in NAMES))
        self.assertEqual(self.output("treeprint", dot),
                         self.output("treeprint --from outline", outline))

    def test_forks_follow_the_true_and_false_of_the_root(self):
        dot = 'digraph { 0 -> 1 [headlabel=True]; 1 -> 2; 1 -> 3; 0 -> 4 [headlabel=False] }'
        self.assertRegex(self.output("treeprint", dot), "(True|yes): 2\n.*(False|no): 3\n")


unittest.main()
