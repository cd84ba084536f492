"""The page has its own copies of the games and of three readers; these hold them to the tools."""
import json
import re
import shlex
import shutil
import unittest

from browser import PageTest
from harness import ROOT, TREE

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
]
# Neither reads any of these.
REFUSED = [
    "Q:Big?\nA:bus\n", QA + "A:more\n", "Q:Big?\nA:\nA:key\n", "Q:Big?\nbus\nA:key\n",
    "Q: a?\nYG: b\nYG: c\n", "Q: a?\nYG: b\nG: c\n", "YG: b\n", b"Q:a\0",
    '{Q: "a", Y: "b"}', '{Q: "a" Y: "b"}', '{Q: "a\n}', '{Q: "a", Y: "b", yes: "c", N: "d"}',
    '{Q: "a", q: "b"}', '{Q: "a", Y: " ", N: "c"}', '{Q: "a", Y: 1, N: "c"}', '"\\q"',
    '{Q: "a", Y: "b", N: "c", left: null}', '{Q: "a", left: "b", right: "c"}',
    '{Q: "a", Y: "b", N: "c", id: oops}', "var t = alert(1)", TREE + "alert(1)",
]
# The page names the command that converts these.
CONVERTED = [
    "a\n  b\n", "Q:\nBig?\nA:\nbus\nA:\nkey\n", '{"a": {"b": 1}}', '{"text": "hi", "user": "bo"}',
    '{"name": "app", "scripts": {"test": "make"}}', "name,Big?\nbus,y\nkey,n\n",
    '[{"id": "a", "name": "x"}, {"id": "b", "name": "y", "parent": "a"}]',
]


class Agreement(PageTest):
    def setUp(self):
        super().setUp()
        shutil.copytree(ROOT / "share/page", self.folder, dirs_exist_ok=True)
        self.write("blank.html", '<link rel="icon" href="data:,">')
        self.browser.get(f"{self.serve().url}/blank.html")

    def call(self, module, body, argument):
        return self.browser.execute_async_script(f"""
            const [argument, done] = arguments;
            Promise.all([import("./{module}.js"), import("./tree.js")])
                .then(([module, {{ Tree }}]) => {{ {body} }})
                .then(done, (error) => done(`${{error.constructor.name}}`))""", argument)

    def data_of(self, options):
        page = self.output(f"treeprint -t html {options} 2>/dev/null")
        return re.search(r'type="application/json">(.*?)</script>', page, re.S)[1]

    def test_the_recorded_games(self):
        """A line of games.txt is options, answers, and where they lead, as treeplay prints it."""
        games = {}
        for line in (ROOT / "tests/browser/games.txt").read_text().splitlines():
            options, answers, step = line.split("\t", 2)
            games.setdefault(options, {})[answers] = step
        shutil.copy(ROOT / "tests/browser/graded.csv", self.folder)
        for options, steps in games.items():
            commands = (f"treeplay {options} -a {shlex.quote(answers)}" for answers in steps)
            self.check(";".join(commands), "".join(step + "\n" for step in steps.values()))
            self.assertEqual(self.replay(options, list(steps)), list(steps.values()), options)

    def test_the_things_sample(self):
        answers = "n,p,y,pn,n,?,y" + ",n" * 12
        self.assertEqual(self.replay("--sample things", [answers])[0] + "\n",
                         self.output(f"treeplay --sample things -a {answers}"))

    def replay(self, options, games):
        return self.call("games", """
            const { outline, table, rules } = JSON.parse(argument[0]);
            return argument[1].map((answers) => {
                const moves = answers.split(",");
                const { now } = new module.Game(new Tree(outline), table, rules, moves);
                return `${now.state}\\t${now.text}`;
            })""", [self.data_of(options), games])

    def test_the_readers(self):
        for content in READ + REFUSED + CONVERTED:
            with self.subTest(content):
                self.write("f", content)
                read = self.call(
                    "reader", "return module.readOutline('f', new Uint8Array(argument))",
                    list((self.folder / "f").read_bytes()))
                if content in READ:
                    self.assertEqual(read, json.loads(self.data_of("f"))["outline"])
                    continue
                status = self.run_shell("treeprint f")[2]
                if content in CONVERTED:
                    self.assertEqual((read, status), ("OtherFormat", 0))
                else:
                    self.assertIn((read, status), [("BadFile", 2), ("OtherFormat", 2)])


unittest.main()
