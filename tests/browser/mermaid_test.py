"""Mermaid itself judges what treeprint reads from a diagram, and what it writes as one."""
import json
import unittest

from browser import PageTest
from harness import ROOT

MERMAID = ROOT / "tests/browser/node_modules/mermaid/dist/mermaid.min.js"

# In the drawing, a node's id ends in "flowchart-a-0" or "node_1", and an edge's is "L_a_b_0" or
# "edge_1_2". So the samples give their own edge ids that form.
DRAW = r"""
const [source, done] = arguments;
mermaid.render("d" + Date.now(), source).then(({svg}) => {
  document.body.innerHTML = svg;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const shown = (element) =>
    (element?.querySelector("foreignObject > *")?.innerText ?? "").replace(/\s+/g, " ").trim();
  const texts = new Map(all("g.node").map(
    (node) => [node.id.match(/(?:flowchart-|node_)(.+?)(-\d+)?$/)[1], shown(node)]));
  const edges = all("path[data-edge]:not(.edge-thickness-invisible)").map(({dataset: {id}}) => {
    const [, tail, head] = id.split("_");
    return [texts.get(tail), shown(all(`g.label[data-id="${id}"]`)[0]), texts.get(head)];
  });
  return [[...texts.values()], edges];
}).then(done, (error) => done(String(error)));
"""

DIAGRAMS = {
    "shapes": r"""flowchart LR
  r --> a[box] & b(round) & c([stadium]) & d[[call]] & e[(store)] & f((circle)) & g>flag]
  r --> h{choice} & i{{six}} & j[/lean/] & k[\back\] & l[/wide\] & m[\narrow/] & n(((twice)))
  r --> p@{ shape: doc, label: "a, b}" } & q@{ shape: cyl }
  s@{
    shape: rect
    label: 'it''s'
  }
""",
    "texts": r"""graph TD
  r --> a["(a) [b] {c}; d|e"] & b["#quot;x#quot; #35;1 #9829; &amp; #lt;b#gt;"]
  r --> c[one<br>two<BR/>three] & d["`**bold** and _slanted_, snake_case_name
    below`"] & e["<b>tag</b> 1 < 2"] & f["line\nbreak"] & g[fa:fa-car Drive] & h[Ünï 木]
  r --> i["2 * 3 * 4"] & j["**stars**"] & k["1. first"] & l["`1. one [a](b)`"] & m[a/b #DV]
""",
    "links": """graph TD;a-->b;a---c;a-.->d;a==>e;a--od-1;a--xf;a---->g;a-...-h;a====i
  b -- one --> j -. two .-> k == three ==> l -->|four| m ---|"five (5)"| n
  c <--> p; c o--o q; c x-.-x r; c <== both ==> s; c ~~~ t
  d & e -- a-b --> u & v
  f L_f_w_0@--> w
  L_f_w_0@{ animate: true }
  g
    --> y
  h -- "`**six**`" --> z.1
""",
    "settings": """---
title: Lamp
---
%%{init: {
  "theme": "neutral"}}%%
flowchart TB
  accTitle: a --> b
  accDescr {
    c --> d
  }
  %% e --> f
  subgraph one [First part]
    direction LR
    start:::hot --> ending[Last]:::hot
    subgraph "Inner part"
      classy --> styles
    end
  end
  classDef hot fill:#f96,stroke:#333;
  class classy hot
  style start fill:#bbf
  linkStyle 0 stroke:red
  click start call go() "a; tip"
""",
    "mind map": """mindmap
  root((Plan))
    Bare words
      ::icon(fa fa-book)
      a[box]
       b(round)
      c))bang((
    d)cloud(
    :::urgent
        e{{six}}
      f["`**two**
lines`"]
    one<br/>two
""",
}


class Judged(PageTest):
    def setUp(self):
        super().setUp()
        self.need(MERMAID.exists(), "mermaid")
        self.browser.get("about:blank")
        self.browser.execute_script("(0, eval)(arguments[0].replace('\"use strict\";', ''))",
                                    MERMAID.read_text())

    def theirs(self, diagram):
        drawn = self.browser.execute_async_script(DRAW, diagram)
        self.assertIsInstance(drawn, list)
        return set(drawn[0]), sorted(map(tuple, drawn[1]))

    def ours(self, diagram):
        """Texts are distinct in these diagrams, so a text stands for its node."""
        texts, edges, above = set(), [], []
        for row in self.output("treeprint", diagram).splitlines():
            label = row.lstrip("│├└─ ")
            answer, _, text = label.removesuffix(" (*)").rpartition(": ")
            del above[(len(row) - len(label)) // 4:]
            edges += [(parent, answer, text) for parent in above[-1:]]
            above.append(text)
            texts.add(text)
        return texts, sorted(edges)

    def test_diagrams_have_the_same_nodes_texts_and_edges(self):
        self.maxDiff = None
        for name, diagram in DIAGRAMS.items():
            with self.subTest(name):
                self.assertEqual(self.ours(diagram), self.theirs(diagram))

    def test_written_texts_are_shown_and_read_back(self):
        names = ['"a" & <b>', "`*c*` _d_", "#35; &lt;", "fa:fa-car", r"e\nf", "direction LR",
                 "%% 木"]
        tree = json.dumps({"name": "root", "children": [{"name": name} for name in names]})
        diagram = self.output("treeprint -t mermaid", tree)
        wanted = {"root", *names}, sorted(("root", "", name) for name in names)
        self.assertEqual(self.theirs(diagram), wanted)
        self.assertEqual(self.ours(diagram), wanted)


unittest.main()
