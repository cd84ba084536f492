"""Whatever happens to a teacher, no lesson is lost and no file is torn."""
import itertools
import os
import signal
import unittest

from harness import TREE, ToolTest

TEACH = "treeplay t -a nn --teach ant --question 'Alive?'"
TAUGHT = TREE.replace('"a key"', '{"Q":"Alive?","Y":"ant","N":"a key"}')


def full_tree(depth, path=""):
    if depth == 0:
        return f"A:thing {path}\n"
    return f"Q:{path}?\n" + full_tree(depth - 1, path + "y") + full_tree(depth - 1, path + "n")


class Teaching(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("t", TREE)

    def test_a_link_stays_one_and_the_mode_is_kept(self):
        self.check(f"mv t real; chmod 604 real; ln -s real t; {TEACH}; stat -c %a real; readlink t",
                   "604\nreal\n")
        self.assertEqual(self.read("real"), TAUGHT)

    def test_output_leaves_the_source_alone(self):
        self.check(f"{TEACH} -o -; {TEACH} -o new; cat new t", TAUGHT + TAUGHT + TREE)

    def test_where_saving_cannot_work_nothing_is_asked(self):
        self.write("outline", "Big?\n  bus\n  key\n")
        self.refuses("treeplay --learn --sample easy",
                     "a built-in tree has no file to learn into; name one with -o")
        self.refuses("treeplay --learn outline",
                     "outline: an outline cannot take a lesson; name a new file with -o,"
                     " which gets the text format of Q: and YG: lines")
        self.refuses("treeplay --learn t -o no/such", "no/such: No such file or directory")

    def test_only_a_stumped_game_is_taught(self):
        self.refuses(TEACH.replace("nn", "ny"),
                     "only a stumped game can be taught, but these answers end at: guessed 'a key'")

    def test_a_guess_past_the_default_limit_can_be_taught(self):
        self.write("t", "".join(f"Q:q{i}?\nA:a{i}\n" for i in range(30)) + "A:z\n")
        self.check(TEACH.replace("nn", "n" * 31) + "; tail -n 3 t", "Q:Alive?\nA:ant\nA:z\n")

    def test_a_failed_save_gives_a_command_that_works(self):
        lesson = "n\nn\nO'Hara\nIs it $HOME?\nn\n"
        _, err, status = self.run_shell("ulimit -f 0; treeplay --learn t", lesson)
        self.assertEqual((status, self.read("t"), os.listdir(self.folder)), (2, TREE, ["t"]))
        command = err.partition("to try again: ")[2]
        self.check(command + "treeprint -t leaves t --at n", "y\ta key\nn\tO'Hara\n")
        self.assertIn("Is it $HOME?", self.read("t"))

    def test_a_kill_at_any_moment_leaves_the_old_file_or_the_new(self):
        left = set()
        for step in itertools.count(1):
            self.write("t", TREE)
            self.write("steps", "")
            _, err, status = self.run_with_pauses(
                TEACH, f"echo >>steps; [ $(wc -l <steps) != {step} ] || kill -KILL $1")
            if status != -signal.SIGKILL:
                break
            left.add(self.read("t"))
        self.assertEqual((err, status, left), ("", 0, {TREE, TAUGHT}))

    def test_a_rival_who_teaches_at_every_chance_loses_no_lesson(self):
        rival = """flock -n t true || exit 0
                   path=$(treeprint -t leaves t | grep 'a bus' | cut -f1)
                   treeplay t -a ${path}n --teach "rival $path" --question "$path?" &&
                   echo "rival $path" >>lessons"""
        for options in ("", " -o ./t"):
            self.write("t", TREE)
            self.write("lessons", "")
            self.assertEqual(self.run_with_pauses(TEACH + options, rival), ("", "", 0))
            lessons = self.read("lessons").splitlines()
            self.assertGreater(len(lessons), 1)
            self.assertCountEqual(self.output("treeprint -t leaves t | cut -f2").splitlines(),
                                  lessons + ["a plane", "a bus", "a key", "ant"])

    def test_eight_teachers_at_once(self):
        self.write("t", full_tree(7))
        self.check("treeprint -t leaves t | cut -f1 |"
                   " xargs -P 8 -I@ treeplay t -a @n --teach 'new @' --question 'Is it @?' 2>&1 |"
                   " grep -v 'waiting for'; grep -c A:new t; ls -A", "128\nt\n")

    def test_two_dialogues_stumped_on_the_same_guess(self):
        players = {thing: self.terminal("treeplay --learn t") for thing in ("ant", "cup")}
        for thing, player in players.items():
            player.reply("Big? ", "n")
            player.reply("a key? ", "n")
            player.reply("thinking of? ", thing)
            player.reply("from 'a key'? ", f"Is it an {thing}?")
        for thing, player in players.items():
            player.reply(f"answer for '{thing}'? ", "y")
            player.reply("Save this in t? ", "y")
            player.expect("saved in t")
        self.check("treeprint -t leaves --at n t", "y\tant\nny\tcup\nnn\ta key\n")

    def test_a_dialogue_asks_again_and_plays_on_with_what_it_learned(self):
        player = self.terminal("cat t | treeplay --learn -o new")
        for prompt, line in [("Big? ", "n"), ("a key? ", "n"), ("thinking of? ", ""),
                             ("cannot be empty", "bus"), ("no to 'Big?' led away", "Wheels?"),
                             ("answer for 'bus'? ", "y"), ("Save this", ""),
                             ("again? ", "y"), ("Big? ", "n"),
                             ("2. Wheels? ", "n"), ("a key? ", "n"), ("thinking of? ", "ant"),
                             ("'a key'? ", "Alive?"), ("'ant'? ", "y"), ("Save this", "y"),
                             ("again? ", "n")]:
            player.reply(prompt, line)
        self.assertEqual(player.status(), 0)
        self.check("treeprint -t leaves --at n new", "y\tbus\nny\tant\nnn\ta key\n")


class Slips(ToolTest):
    LESSON = [("Big? ", "n"), ("a key? ", "n"), ("thinking of? ", "ant"), ("'a key'? ", "Alive?"),
              ("'ant'? ", "y"), ("  Alive?\r\n    yes: ant\r\n    no: a key\r\nSave this", "y")]

    def setUp(self):
        super().setUp()
        self.write("t", TREE)

    def talk(self, exchanges, options=""):
        player = self.terminal(f"exec treeplay --learn t {options}")
        for prompt, line in exchanges:
            player.reply(prompt, line)
        return player

    def test_leaving_at_any_prompt_saves_nothing(self):
        for stop in range(2, len(self.LESSON)):
            for keys, status in (("q\n", 0), ("\x04", 0), ("\x03", -signal.SIGINT)):
                player = self.talk(self.LESSON[:stop])
                player.expect(self.LESSON[stop][0])
                player.type(keys)
                self.assertEqual((player.status(), self.read("t")), (status, TREE))

    def test_a_lesson_can_be_declined(self):
        self.talk(self.LESSON[:-1] + [("Save this", "n")]).expect("not saved.\r\nPlay again?")
        self.assertEqual(self.read("t"), TREE)

    def test_back_leads_through_every_prompt_into_the_game(self):
        backwards = [(prompt, "b") for prompt, _ in self.LESSON[:0:-1]]
        self.talk(self.LESSON[:-1] + backwards + self.LESSON).expect("saved in t")
        self.assertEqual(self.read("t"), TAUGHT)

    def test_a_stray_answer_is_no_text(self):
        self.talk(self.LESSON[:2] + [("thinking of? ", "y")] + self.LESSON[2:]).expect("saved in")
        self.assertEqual(self.read("t"), TAUGHT)
        self.refuses("treeplay --learn t >out", "answers are left over after the end of the game,"
                     " so no lesson is saved", stdin="n\n" * 9)

    def test_a_sure_answer_decides_where_the_lesson_goes(self):
        unsure = [("Big? ", "?"), ("Flies? ", "y"), ("a plane? ", "n"), ("a key? ", "n"),
                  ("thinking of? ", "ant"), ("for 'ant': Big? ", "y"), ("'a plane'? ", "b"),
                  ("for 'ant': Big? ", "n")]
        self.talk(unsure + self.LESSON[3:]).expect("saved in t")
        self.assertEqual(self.read("t"), TAUGHT)

    def test_a_sure_answer_may_lead_to_the_thing_itself(self):
        player = self.talk([("Big? ", "y"), ("Flies? ", "p"), ("a plane? ", "n"),
                            ("thinking of? ", "Bus"), ("'Bus': Flies? ", "n")], "--limit 2")
        player.expect("those answers lead to 'a bus'")
        self.assertEqual(self.read("t"), TREE)

    def test_warnings_without_a_terminal(self):
        warnings = "".join(f"treeplay: warning: {text}\n" for text in (
            "'The Bus' is in the tree already; no to 'Big?' led away from it",
            "'Big?' is already asked on the way to 'a key'",
            "the answer to 'Big?' was unsure, and 'The Bus' is filed under no"))
        self.check("treeplay t --limit 1 -a pn,n --teach 'The Bus' --question big -o a", "",
                   warnings)
        self.check("treeplay t --limit 1 --learn -o b >out; cmp a b", "", warnings,
                   stdin="pn\nn\nThe Bus\nbig\ny\n")

    def test_the_wrong_guess_in_other_words(self):
        for thing in ("The Key", "key ?", "Is it a key?"):
            self.refuses(TEACH.replace("ant", f"'{thing}'"), f"'{thing}' is the wrong guess itself")

    def test_stored_answers_follow_a_guess_that_has_moved(self):
        self.write("t", TAUGHT)
        self.check("treeplay t --limit 1 -a ny --expect 'a key'", "guessed\ta key\n")
        self.check("treeplay t -a nn --expect 'a key' --teach q --question 'Round?';"
                   " treeprint -t leaves --at n t", "y\tant\nny\tq\nnn\ta key\n")
        for answers, found in (("nn", "'Alive?'"), ("ynyyy", "the end of the game")):
            self.refuses(f"treeplay t -a {answers} --expect 'a plane'",
                         f"the tree has changed: the answers lead to {found}, not to 'a plane';"
                         " start a new game")


unittest.main()
