"""Holds the page's readers to treeprint's, by giving both the same files.

The page opens what treeprint writes as json, text or qa. Whatever it opens is the tree that
treeprint reads. It calls a file broken only if treeprint finds no tree there either, and sends
all else to treeprint.
"""
import base64
import collections
import json
import random
import subprocess
import unittest

import inputs
from browser import ModuleTest, data_in
from harness import ENV, PATIENCE, ROOT, TREE

QA = "Q:Big?\nA:café\nA:key\n"
TEXT = "Q: Big?\n    NG: key\n    // mine\n    yq : Red?\n        YG: bus\n        NG: van\n"

# Both read each of these, to the same tree.
READ = [
    TREE, QA, TEXT, "G: a cat", "A:a cat", '"a cat"', "\ufeff" + QA, QA.replace("\n", "\r\n"),
    QA.replace("\n", "\r"), QA.encode("cp1252"), ("\ufeff" + QA).encode("utf-16-le"),
    ("\ufeff" + TREE).encode("utf-16-be"), "Q:Größe?\n".encode() + b"A:caf\xe9\nA:\x81\n",
    QA.replace(":", "\t"), "#Q Big?\n#A bus\n#A key\n", "#Q:Big?\nbus\nkey\n",
    "Q:\u00a0a\u2003\n\n A : b\nA:c",
    f"```\n{QA}```\n", f"# Mine\n\n```json\n{TREE}```\n", f"My tree\nby me\n{TEXT}",
    """// Mine\nvar t = {n: 'b', id: -1.5, q: ' Caf\\u00e9? ', y: 'it\\'s "x"',};""",
    '{"No": {"guess": "b"}, "YES": {"text": "a", "yes": null, "no": null}, "question": "c?"}',
    '{"name": "src", "size": 1, "children": [{"name": "a", "children": []}, "b"]}',
    '[{"name": "a"}, {"name": "b", "children": [{"name": "c"}]}]', '["a", "b"]',
    *((ROOT / "share/samples" / name).read_text() for name in ("easy.txt", "medium.txt")),
    '[{"name": "a", "size": 1}, {"name": "b", "size": 2}]', '{"name": "a", "children": []}',
    '{"Q": "Big?", "Y": {"animal": "cow"}, "N": {"thing": "key"}}',
]
# Neither reads any of these.
REFUSED = [
    "Q:Big?\nA:bus\n", QA + "A:more\n", "Q:Big?\nA:\nA:key\n", "Q:Big?\nbus\nA:key\n",
    "Q: a?\nYG: b\nYG: c\n", "Q: a?\nYG: b\nG: c\n", "YG: b\n", b"Q:a\0",
    '{Q: "a", Y: "b"}', '{Q: "a" Y: "b"}', '{Q: "a\n}', '{Q: "a", Y: "b", yes: "c", N: "d"}',
    '{Q: "a", q: "b", Y: "c", N: "d"}',
    '{Q: "a", Y: " ", N: "c"}', '{Q: "a", Y: 1, N: "c"}', '"\\q"',
    '{Q: "a", Y: "b", N: "c", left: null}', '{Q: "a", left: "b", right: "c"}',
    '{Q: "a", Y: "b", N: "c", id: oops}', "var t = alert(1)", TREE + "alert(1)",
]
# treeprint reads these, and the page leaves them to it.
CONVERTED = [
    "a\n  b\n", "Q:\nBig?\nA:\nbus\nA:\nkey\n", '{"a": {"b": 1}}', '{"text": "hi", "user": "bo"}',
    '{"name": "app", "scripts": {"test": "make"}}', "name,Big?\nbus,y\nkey,n\n",
    '[{"id": "a", "name": "x"}, {"id": "b", "name": "y", "parent": "a"}]',
    "Q: Big?\n├── yes: bus\n└── no: key\n", "#Q:Big?\n├── bus\n└── key\n", "#Q:a/b\nc/d\ne/f\n",
    '"a"\n└── b\n', '{"name": "a"}\n`-- b\n', '{"name": "a"}\n{"name": "b"}\n', "a:\n  b\n  c\n",
    '{"name": "app", "version": "1.0"}', '{"question": "2+2?", "answer": "4"}',
    '{"text": "a", "children": []}', '[{"name": "x"}, {"name": "y", "supervisor": "x"}]',
]

OPENED_WRITERS = ["--to json", "--json", "--to text", "--to qa"]
OTHER_WRITERS = ["--style unicode", "--style ascii", "--style indent", "--to qa2", "--to leaves",
                 "--to dot", "--to mermaid"]
SEED = 1


class Reading(ModuleTest):
    def treeprint(self, options, name, content):
        """Its output, or None if it refuses."""
        self.write(name, content)
        done = subprocess.run(["treeprint", *options.split(), name], cwd=self.folder, env=ENV,
                              capture_output=True, timeout=PATIENCE)
        self.assertIn(done.returncode, (0, 2), content)
        return None if done.returncode else done.stdout

    def tool_reads(self, name, content):
        """The outline, or None if treeprint finds no tree."""
        page = self.treeprint("--to html", name, content)
        outline = page and json.loads(data_in(page.decode()))["outline"]
        return outline if outline and outline["texts"] else None

    def page_reads(self, files):
        """For each name and content, its outline or the class of what was thrown."""
        packed = [(name, base64.b64encode(inputs.as_bytes(content)).decode())
                  for name, content in files]
        return json.loads(self.call("reader", """
            return JSON.stringify(argument.map(([name, packed]) => {
                try {
                    const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
                    return module.readOutline(name, bytes);
                } catch (error) {
                    return error.constructor.name;
                }
            }))""", packed))

    def compare(self, files, must_open=False):
        """Counts the page's verdicts. What the page sends on needs no run of treeprint."""
        files = list(dict.fromkeys(files))
        verdicts = collections.Counter()
        for (name, content), read in zip(files, self.page_reads(files), strict=True):
            verdicts[read if isinstance(read, str) else "opened"] += 1
            if must_open or read != "Unread":
                with self.subTest(name=name, content=content):
                    self.assertEqual(read, self.tool_reads(name, content) or "BadFile")
                    self.assertFalse(must_open and read == "BadFile")
        return verdicts

    def test_what_both_read(self):
        self.compare([("f", content) for content in READ], must_open=True)

    def test_what_the_page_does_not_open(self):
        files = [("f", content) for content in REFUSED + CONVERTED]
        for (name, content), read in zip(files, self.page_reads(files), strict=True):
            with self.subTest(content):
                self.assertEqual(read, "BadFile" if isinstance(content, bytes) else "Unread")
                self.assertEqual(bool(self.tool_reads(name, content)), content in CONVERTED)

    def test_what_treeprint_writes(self):
        chance = random.Random(SEED)
        opened, others = [], []
        for has_questions in [True, False] * 6:
            tree = json.dumps((inputs.questions if has_questions else inputs.plain)(chance))
            for options in OPENED_WRITERS + OTHER_WRITERS:
                if written := self.treeprint(f"--from json {options}", "tree", tree):
                    (opened if options in OPENED_WRITERS else others).append(("f", written))
        self.assertEqual(len(opened), 6 * 4 + 6 * 2)  # Only JSON holds a plain tree.
        self.compare(opened, must_open=True)
        self.compare(others + [inputs.mutated(chance, written) for _, written in opened * 4])

    def test_dialects_and_their_mutations(self):
        chance = random.Random(SEED)
        texts = [make(chance) for make in (inputs.json_text, inputs.tagged_text) * 150]
        verdicts = self.compare([("f", text) for text in texts] +
                                [inputs.mutated(chance, text) for text in texts * 2])
        self.assertGreater(min(verdicts["opened"], verdicts["Unread"]), 150)
        self.assertGreater(verdicts["BadFile"], 0)


unittest.main()
