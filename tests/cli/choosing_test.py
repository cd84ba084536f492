"""wordmask --start, --show and --level, and misses in a crossword."""
import json
import unittest

from harness import ToolTest


class Start(ToolTest):
    def test_days_continue_the_order_of_the_seed(self):
        draw = "wordmask --random -s week --reveal"
        days = "".join(self.output(f"{draw} -n 2 --start {day}") for day in (0, 2, 4))
        self.assertEqual(days, self.output(f"{draw} -n 6"))

    def test_needs_a_seed_and_enough_words(self):
        self.refuses("wordmask --random --start 1",
                     "--start needs a --seed, or each call would have another order")
        self.write("w", "cat\ndog\nowl\n")
        self.check("wordmask --random -d w -s 1 --start 2", "---\n")
        self.refuses("wordmask --random -d w -s 1 --start 2 -n 2",
                     "w: the list has only 3 different words, too few to skip 2 and draw 2")


class Show(ToolTest):
    def test_whole_words_in_any_case(self):
        self.check("wordmask --show el,la --show \"l'\"", "El -----\nla ---\n-- ----\nL'---\n",
                   stdin="El perro\nla ola\nél ella\nL'eau\n")

    def test_a_shown_letter_is_a_miss(self):
        line = json.loads(self.output("wordmask --show el -g l --json", stdin="el perro\n"))
        self.assertEqual((line["mask"], line["misses"]), ("el -----", 1))

    def test_a_whole_guess_may_leave_them_out(self):
        for option in ("-w", "--try"):
            for guess, mask in (("perro", "el perro"), ("el perro", "el perro"),
                                ("la perro", "el -----")):
                self.check(f"wordmask --show el {option} '{guess}' 'el perro'", f"{mask}\n")

    def test_only_hidden_letters_count_in_a_list(self):
        self.write("w", "el\nel sol\nperro\n")
        self.check("wordmask --random -d w --show el --length 1-3 -n 1", "el ---\n")
        self.refuses("wordmask --random -d w --show el -n 3",
                     "w: the list has only 2 different words")

    def test_pages(self):
        page = self.output("wordmask -t worksheet --show el 'el sol'")
        self.assertEqual(page.count('class="box"'), 3)

    def test_refuses_what_is_no_word(self):
        self.refuses("wordmask --show 'el;la' a",
                     "cannot show 'el;la': name words of letters, such as el,la")


class Level(ToolTest):
    def test_thirds_by_misses_and_then_by_place(self):
        # The player tries a, b, c, d, e, and so misses 3, 0, 1, 0, 3 and 0 times.
        self.write("w", "ae\nab\nac\nabc\nd\na\n")
        for level, words in (("easy", "ab abc"), ("medium", "a ac"), ("hard", "ae d")):
            drawn = self.output(f"wordmask --random -d w -n 2 --reveal --level {level}")
            self.assertEqual(sorted(drawn.split()), words.split())

    def test_too_few_words(self):
        self.write("w", "cat\ndog\nmouse\n")
        self.refuses("wordmask --random -d w --level easy --length 3",
                     "w: --level needs 3 words to choose from, and the list has only 2")
        self.refuses("wordmask --random -d w --level easy -n 2",
                     "w: the list has only 1 different word at this level, too few to draw 2")


class Crossword(ToolTest):
    def test_a_miss_is_in_no_word_but_a_hit_may_come_again(self):
        self.write("w", "cat\ncar\ncaa\n")
        self.check("wordmask -d w --match ca- --crossword -g ta", "car\ncaa\n")


if __name__ == "__main__":
    unittest.main()
