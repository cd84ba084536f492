"""Makes files that lie near the borders of what the page reads. `chance` is a random.Random."""
import json
import re

NAMES = [
    "Big?", "a bus", "key", "café", "日本", "😀", "null", "12", "a:", "Q:", "A: b", "Q: Big?", "G: x",
    "YG: x", "#Q:x", "#A x", "yes: x", "no: y", "Leaf", "// x", "/* x", "*/", "/a/b", "a/b", "c/d",
    "\\x", "├── x", "└── y", "|-- x", "`-- y", "- x", "1. x", "# x", "## x", "** x", "---", "```",
    '"x"', "it's", "{", "[1]", '{"Q":"x"}', '["x"]', "var x = 1", "<a>", "</script>", "(a,b);",
    "a,b", "a\tb", "a\nb", "a\u2003", "\u2028b", "\x1b[1mx", "k = 1", "graph TD",
]
TITLES = ["My tree", "# Mine", "## Part", "* Top", "by: me", "=====", "```", "$ cat f", "", "  x"]
KEYS = ["q", "Question", "text", "value", "name", "guess", "answer", "Y", "yes", "n", "NO", "left",
        "children", "contents", "id", "parent", "Supervisor", "animal", "type", " name", "x"]
SCRAPS = [bytes([byte]) for byte in b"\0\t\n\r \"#',/:;[\\]{}\x1a\x81\xe9"] + [
    scrap.encode() for scrap in ["\u00a0", "\u2003", "\ufeff", "\\u0000", "\\ud800", "//", "/**/"]]
FILE_NAMES = ["f"] * 8 + ["f.json", "f.txt", "f.md", "f.org", "f.yaml", "f.toml", "f.csv"]


def as_bytes(content):
    return content.encode() if isinstance(content, str) else content


def questions(chance, depth=0):
    if chance.random() < 0.1 + 0.3 * depth:
        return chance.choice(NAMES)
    return {"Q": chance.choice(NAMES), "Y": questions(chance, depth + 1),
            "N": questions(chance, depth + 1)}


def plain(chance, depth=0):
    node = {"name": chance.choice(NAMES)}
    if children := [plain(chance, depth + 1) for _ in range(chance.randrange(4 - depth))]:
        node["children"] = children
    return [node, plain(chance, 2)] if depth == 0 and chance.random() < 0.3 else node


def varied(chance, value):
    """The tree with some keys changed, added or moved, and some texts put into objects."""
    if isinstance(value, list):
        return [varied(chance, item) for item in value]
    if isinstance(value, str):
        return {chance.choice(KEYS): value} if chance.random() < 0.15 else value
    members = [(chance.choice(KEYS[:7]), part) if key in ("Q", "name") and chance.random() < 0.2
               else (key, part if key in ("Q", "name") else varied(chance, part))
               for key, part in value.items()]
    while chance.random() < 0.25:
        members.append((chance.choice(KEYS), chance.choice([None, 1, "", "null", "key", [], {}])))
    chance.shuffle(members)
    return dict(members)


def json_text(chance):
    tree = varied(chance, chance.choice([questions, plain])(chance))
    text = json.dumps(tree, indent=chance.choice([None, 0, 2]), ensure_ascii=chance.random() < 0.3)
    if chance.random() < 0.3:
        text = re.sub(r'"(\w+)":', r"\1:", text)
    if chance.random() < 0.2:
        text = re.sub(r'"([\w ?]+)"', r"'\1'", text)
    return chance.choice(["%s", "%s\n", "%s\n", "var t = %s;", "// Mine\n%s", "%s /* a */",
                          "/* a */ %s"]) % text


def tagged_text(chance):
    question, guess = chance.choice([
        ("Q:", "A:"), ("q: ", "a : "), ("Q\t", "A\t"), ("#Q ", "#A "), ("#Q:", ""), ("#Q:", "#A:"),
        ("{}Q: ", "{}G: "), ("{}q:", "{}g:")])
    step = chance.choice(["", "", "  ", "    "])

    def lines(tree, branch, margin):
        if isinstance(tree, str):
            return f"{margin}{guess.format(branch)}{tree}\n"
        branches = "".join(lines(tree[key], key, margin + step) for key in chance.sample("YN", 2))
        return f"{margin}{question.format(branch)}{tree['Q']}\n{branches}"
    return lines(questions(chance), "", "")


def mutated(chance, content):
    """A name for a file, and the content with one change."""
    data = as_bytes(content)
    at = chance.randrange(len(data) + 1)
    lines = data.splitlines(keepends=True)
    row = chance.randrange(len(lines))
    title, name = (f"{chance.choice(texts)}\n".encode() for texts in (TITLES, NAMES))
    return chance.choice(FILE_NAMES), chance.choice([
        data, data[:at], data[at:], data[:at] + data[at + 1:], data + data,
        data[:at] + chance.choice(SCRAPS) + data[at:],
        b"".join(lines[:row] + lines[row + 1:]), b"".join([*lines[:row], name, *lines[row:]]),
        title + data, name + data, title + name + data, title + b"```\n" + data + b"\n```\n",
        data.replace(b"\n", b"\r\n"), data.decode().encode("utf-16"),
        data.decode().encode("utf-16")[:at], data.decode().encode("cp1252", "replace")])
