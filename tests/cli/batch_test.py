import unittest

from harness import TREE, ToolTest


class Bots(ToolTest):
    def test_bad_requests_get_an_error_and_the_next_is_served(self):
        self.write("t", TREE)
        requests = ["x" * 3_000_000, "[" * 100_000, '{"id":1.50,"answers":[["Red?","y"]]}',
                    '{"answers":[["Big?","yup"]], "id": 123456789012345678901234567890}']
        self.check("treeplay t --batch", """\
{"error":"the line is over the limit of 1 MiB"}
{"error":"the line is no JSON object"}
{"id":1.50,"error":"there is no question or guess 'Red?'"}
{"id":123456789012345678901234567890,"state":"question","text":"Flies?","asked":1}
""", stdin="\n".join(requests))

    def test_a_lesson_is_read_and_moves_no_answer(self):
        self.write("t", "G: cat\n")
        self.write("bot", """coproc treeplay t --batch
ask() { echo "{\\"answers\\":[$1]}" >&"${COPROC[1]}"; read -rt9 r <&"${COPROC[0]}"; echo "$r"; }
ask; treeplay t -a n --teach dog --question Barks?; ask; ask '["cat","yes"]'
""")
        self.check("bash bot", """\
{"state":"guess","text":"cat","asked":0}
{"state":"question","text":"Barks?","asked":0}
{"state":"guessed","text":"cat","asked":0}
""")

    def test_top(self):
        self.write("t.csv", "name,Flies?\ncat,n\nowl,y\n")
        turn = ('{"state":"guess","text":"owl","asked":1,'
                '"top":[{"text":"owl","chance":0.9},{"text":"cat","chance":0.1}]}\n')
        self.check("treeplay t.csv --batch --top 5", turn, stdin='{"answers":[["Flies?","y"]]}')
        self.check("treeplay t.csv --json --top 1 -a ''",
                   '{"state":"guess","text":"cat","asked":0,"top":[{"text":"cat","chance":0.5}]}\n')
        self.check("treeplay t.csv --json --top 2 -a y",
                   '{"state":"guessed","text":"cat","asked":0,"top":[{"text":"cat","chance":1}]}\n')
        self.refuses("treeplay --sample easy --batch --top 1",
                     "--top is for tables, and this is a tree")

    def test_what_people_type(self):
        self.check("treeplay --sample easy -a 'Yes!,yup,nah.'", "guess\ta cat\n")


unittest.main()
