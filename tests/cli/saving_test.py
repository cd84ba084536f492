"""No way to name an output loses what a file held."""
import os
import unittest

from harness import TREE, ToolTest

TEACH = "-a nn --teach ant --question 'Alive?'"
KEPT = "treeprint: t: warning: the new text holds less, so the old is kept as t.~1~\n"


class Saving(ToolTest):
    def setUp(self):
        super().setUp()
        self.write("t", TREE)

    def files(self):
        return {name: self.read(name) for name in os.listdir(self.folder)}

    def test_trouble_never_replaces_an_input(self):
        self.write("bad", "Q:cut?\nA:short\n")
        before = self.files()
        for command in ("--check bad -o bad", "--stats t bad -o t", "--stats missing -o t",
                        "--stats bad missing -o new", "bad -o t", "--at yyyy t -o t"):
            self.assertEqual(self.run_shell(f"treeprint {command}")[2], 2)
            self.assertEqual(self.files(), before, command)

    def test_a_report_on_the_files_that_could_be_read_is_saved(self):
        self.check("treeprint --stats t missing -o out 2>/dev/null; head -1 out", "file: t\n")

    def test_an_output_that_holds_less_keeps_a_copy(self):
        for text, options in [
                (TREE, "--stats"), (TREE, "--check"), (TREE, "-L 1"), (TREE, "--at y -t json"),
                (TREE, "--find bus"), (TREE, "-t leaves"), (TREE, "-t leaves"), (TREE, "-t html"),
                (TREE + "// mine\n", "-t qa"), ("var x = " + TREE, "-t json"),
                (TREE.replace("{", '{"by":"me",', 1), "-t qa"),
                (TREE.replace("{", '{"text":"Large?",', 1), "-t qa"),
                (TREE.replace("a bus", "a\\nbus"), "-t qa"),
                ("Q:Big?\n// mine\nA:bus\nA:key\n", "-t text"),
                ("name,Flies?\nowl,y\ncat,n\n", "-t json"), ("1. b\n2. a\n", "-t json"),
                ("- b\n- a\n", "--sort")]:
            self.write("t", text)
            self.check(f"treeprint {options} t -o t; cat t.~1~; rm t.~1~", text, KEPT)

    def test_a_title_is_kept_in_a_copy(self):
        self.write("t", "My tree\n" + TREE)
        self.check("treeprint -t json t -o t 2>/dev/null; head -1 t.~1~", "My tree\n")

    def test_a_conversion_that_loses_nothing_is_silent(self):
        self.write("t", TREE.replace('"Q"', "question").replace('"Y"', "'yes'"))
        self.check("for f in qa2 text outline json qa outline; do treeprint -t $f t -o t; done;"
                   " treeprint --json t -o t; ls -A; cat t", "t\n" + TREE)

    def test_an_input_is_known_by_any_name(self):
        for command in ("treeprint -L 0 -o t <t", "cat t | treeprint -L 0 -o t",
                        "treeprint -L 0 /dev/fd/3 -o t 3<t", "ln -s t s; treeprint -L 0 s -o t",
                        "{ treeprint -t json t -o t; treeprint --json t -o t;"
                        " treeprint -L 0 -o t; } <t"):
            self.check(f"{command}; mv t.~1~ t; cat t", TREE, KEPT)

    def test_a_descriptor_is_written_where_it_stands(self):
        self.check("echo 0123456789 >log; { printf ab; treeprint --at n t -o /dev/stdout; } 1<>log;"
                   " cat log", "aba key\n89\n")
        self.refuses("treeprint t -o /dev/fd/3",
                     "/dev/fd/3: this descriptor is not open for writing")

    def test_a_full_disk_leaves_the_file_and_no_copy(self):
        self.write("t", TREE.replace("a key", "k" * 2000))
        before = self.files()
        for options in ("-L 0", "-t json"):
            self.assertEqual(self.run_shell(f"ulimit -f 1; treeprint {options} t -o t")[2], 2)
            self.assertEqual(self.files(), before)

    def test_the_acl_is_kept_and_none_is_gained(self):
        if self.run_shell("cp t u; setfacl -m u:1234:r t && setfacl -d -m u:4321:rw .")[2] != 0:
            self.skipTest("there are no ACLs here")
        self.check(f"treeplay t {TEACH}; treeprint u -o u; getfacl t u", self.output("getfacl t u"))

    def test_other_hard_links_get_a_warning(self):
        self.check(f"ln t u; treeplay t {TEACH}; cat u", TREE,
                   "treeplay: t: warning: the file had other hard links, and they keep the old"
                   " text\n")

    def test_a_long_wait_is_told_without_a_terminal(self):
        for text, command in [
                (TREE, "treeprint -t qa t -o t"), (TREE, f"treeplay t {TEACH}"),
                ("name,Big?,Red?\nbus,y,y\nkey,n,n\n", "treeplay t -a nn --teach whale")]:
            self.write("t", text)
            self.check(f"""
                : >log; cp t old; exec 3<t; flock 3
                {command} 2>log 3<&- & until [ -s log ]; do sleep 0.01; done
                cmp t old && exec 3<&- && wait $! && ! cmp -s t old && cat log""",
                       f"{command.split()[0]}: t: waiting for another program"
                       " that holds its lock\n")

    def test_a_mapped_file_that_shrinks_is_trouble(self):
        """It loses whole pages, or only its last bytes, once it is mapped or once it is in use."""
        for size, pause in (("0", 1), ("0", 2), ("-3", 2)):
            self.write("big", "".join(f"d/{at:0999}\n" for at in range(9000)) + "d/last\n")
            self.write("steps", "")
            cut = (f"grep -q /big$ /proc/$1/maps || exit 0; echo >>steps;"
                   f" [ $(wc -l <steps) != {pause} ] || truncate -s {size} big")
            self.assertEqual(self.run_with_pauses("treeprint big -o t", cut),
                             ("", "treeprint: big: the file shrank while it was read\n", 2))
            self.check("cat t; ls -A", TREE + "big\npause\npauses.so\nsteps\nt\n")

    def test_teaching_warns_when_it_replaces_another_file(self):
        self.check(f"treeplay t {TEACH} -o u; treeplay t {TEACH} -o u", "",
                   "treeplay: u: warning: this replaced another file; to add lessons to a file,"
                   " name it as the tree\n")

    def test_an_outline_that_is_taught_in_place_keeps_its_title_in_a_copy(self):
        self.write("t", "Mine\n\nBig?\n  bus\n  key\n")
        self.check(f"treeplay t {TEACH} -o t 2>/dev/null; head -qn1 t t.~1~", "Q: Big?\nMine\n")

    def test_two_games_that_start_before_their_file_exists(self):
        self.check("""
            mkfifo a b
            for thing in a b; do treeplay --learn t -o new <$thing >$thing.log & done
            exec 3>a 4>b
            until grep -q Big a.log && grep -q Big b.log; do sleep 0.01; done 2>/dev/null
            printf 'n\\nn\\nant\\nAlive?\\ny\\n' >&3
            printf 'n\\nn\\ncup\\nHollow?\\ny\\n' >&4
            wait; treeprint -t leaves --at n new | cut -f2 | sort""", "a key\nant\ncup\n")


unittest.main()
