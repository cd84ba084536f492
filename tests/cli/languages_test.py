"""The files of share/languages/, and games and files in those languages."""
import re
import unittest

from harness import ROOT, TREE, ToolTest

TEXT = r'((?:"[^"\n]*"\s*)+)'
TIERE = "Tier;Fliegt es?;Ist es groß?\nAdler;ja;ja\nFink;ja;nein\nMaus;nein;nein\nWal;nein;ja\n"


def phrases_in_code():
    found = set()
    for folder in ("lib", "tools", "share/page"):
        for path in (ROOT / folder).rglob("*"):
            if path.suffix == ".html" and path.stem != "frame":
                found.update(re.findall(r"\{\{(.*?)\}\}", path.read_text()))
            elif path.suffix in (".cpp", ".js"):
                code = path.read_text()
                texts = re.findall(rf'\bsay\(\s*{TEXT}', code) + re.findall(r'"@[a-z ]+"', code) * (
                    "Phrasebook" in code or "language" in code)
                for pair in re.findall(rf'\bcounted\([^"]*{TEXT},\s*{TEXT}', code):
                    texts += pair
                found.update("".join(re.findall(r'"([^"]*)"', text)) for text in texts)
    return found


class Files(unittest.TestCase):
    def test_each_language_has_each_phrase_and_no_other(self):
        wanted = phrases_in_code()
        paths = list((ROOT / "share/languages").iterdir())
        self.assertLessEqual({"de", "es", "fr", "it", "nl", "pl", "pt"}, {p.stem for p in paths})
        for path in paths:
            with self.subTest(path.name):
                pairs = [line.split(" = ") for line in path.read_text().splitlines()
                         if line and not line.startswith("#")]
                self.assertCountEqual([english for english, _ in pairs], wanted)
                for english, translated in pairs:
                    self.assertEqual(re.findall("[{}]", english), re.findall("[{}]", translated))


class Games(ToolTest):
    def test_answers_in_the_language_and_in_english(self):
        for language, answers in [("de", "ja,NEIN"), ("de", "jn"), ("de", "yes,no"),
                                  ("es", "SÍ no"),
                                  ("es", "probablemente,no"), ("fr", "je ne sais pas,non"),
                                  ("it", "sn"), ("nl", "ja,ja,terug,nee"), ("pl", "tak,raczej nie"),
                                  ("pt", "sim,não")]:
            self.check(f"treeplay --lang {language} -a '{answers}'", "guess\ta bus\n", stdin=TREE)
        self.refuses("treeplay -a ja", "'ja' is no answer; use y, n, p, pn, ? or b", stdin=TREE)

    def test_a_lesson_in_german(self):
        self.write("t", TREE)
        game = self.terminal("treeplay --lang de --learn t")
        game.reply("1. Big?", "nein")
        game.reply("Mein Tipp: a key?", "n")
        game.reply("Woran hast du gedacht?", "ein Ei")
        game.reply("Welche Frage unterscheidet", "Rund?")
        game.reply("Und wie lautet die Antwort", "j")
        game.reply("In t speichern? [J/n] (b: zurück)", "ja")
        game.reply("Noch einmal spielen?", "nein")
        self.assertEqual(game.status(), 0)
        self.check("treeplay t -a ny", "guess\tein Ei\n")

    def test_hangman_speaks_the_language_only_to_a_person(self):
        self.assertIn("You win!", self.output("wordmask --lang es --play sol", stdin="sol\n"))
        game = self.terminal("wordmask --lang es --play sol")
        game.reply("Tu intento:", "sol")
        game.reply("¿Otra ronda? [S/n]", "no")
        self.assertEqual(game.status(), 0)

    def test_a_title_is_text(self):
        page = self.output("treeprint -t html --lang fr --title '</title>&{{body}}'", stdin=TREE)
        self.assertIn('<html lang="fr">', page)
        self.assertIn("<title>&lt;/title>&amp;{{body}}</title>", page)


class Tables(ToolTest):
    def test_yes_and_no_need_no_option(self):
        for yes, no in [("ja", "nein"), ("SÍ", "NO"), ("Oui", "Non"), ("sì", "no"), ("ja", "nee"),
                        ("tak", "nie"), ("Sim", "Não")]:
            self.check("treeprint -t leaves", "y\ta\nn\tb\n", stdin=f"x,Q?\na,{yes}\nb,{no}\n")

    def test_a_lesson_writes_the_words_of_the_file(self):
        self.write("t.csv", TIERE)
        self.check("treeplay t.csv --lang de -a nein,nein,nein,nein,nein,nein --teach Kuh")
        self.assertTrue(self.read("t.csv").splitlines()[-1].startswith("Kuh;nein;"))

    def test_a_word_for_yes_may_be_one_value_among_others(self):
        self.assertIn("Symbol: Si?", self.output(
            "treeprint", stdin="Name,Symbol,Metal\nsilicon,Si,0\ncarbon,C,0\niron,Fe,1\n"))

    def test_a_value_is_asked_with_one_question_mark(self):
        self.check("treeprint --from table | head -1", "Flies: at night?\n",
                   stdin="x,Flies?\nowl,at night\nlark,by day\n")


if __name__ == "__main__":
    unittest.main()
