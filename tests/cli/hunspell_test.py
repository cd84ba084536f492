"""hunspell judges our reading of its dictionaries: it must accept the secrets that we draw."""
import shutil
import unittest
from pathlib import Path

from harness import SANITIZED, ToolTest

DICTIONARIES = Path("/usr/share/hunspell")
DRAWS = 1000


@unittest.skipUnless(shutil.which("hunspell"), "hunspell is not installed")
class Hunspell(ToolTest):
    def dictionary(self, name):
        path = DICTIONARIES / f"{name}.dic"
        if not path.exists():
            self.skipTest(f"{path} is not installed")
        return path

    @unittest.skipIf(SANITIZED, "the lists are long, and the draws are the same in every build")
    def test_it_accepts_99_in_100_secrets(self):
        for name in ("de_DE", "nl_NL", "da_DK", "sv_SE", "pl_PL", "el_GR"):
            for options in ("", "--plain"):
                with self.subTest(name=name, options=options):
                    path = self.dictionary(name)
                    secrets = self.output(
                        f"wordmask -d {path} {options} --random -n {DRAWS} -s 1 --reveal")
                    self.assertEqual(len(secrets.splitlines()), DRAWS)
                    # hunspell skips a foreign script, but its complaint on stderr fails this.
                    misspelt = "ξξψξ" if name == "el_GR" else "qqxzq"
                    rejected = self.output(
                        f"LC_ALL=C.UTF-8 hunspell -i UTF-8 -d {path.with_suffix('')} -L",
                        f"{secrets}{misspelt}\n").splitlines()
                    self.assertEqual(rejected.pop(), misspelt)
                    self.assertLessEqual(len(rejected), DRAWS // 100, rejected)

    def test_the_dutch_ij_is_two_letters(self):
        words = self.output(f"wordmask -d {self.dictionary('nl_NL')} --match vrijhei-")
        self.assertIn("vrijheid", words.split())


unittest.main()
