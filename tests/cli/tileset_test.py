import unittest

from harness import ToolTest


class Walls(ToolTest):
    def test_a_seed_always_gives_the_same_walls(self):
        self.check("tileset -s 1 -n 1000 -t id | sha256sum",
                   "81221179a16a4a663bb76353b20224f0d33fb1d74cda4de05f681274038e9589  -\n")

    def test_shards_join_up(self):
        self.check("tileset -s x -n 3; tileset -s x --start 3 -n 297", self.output("tileset -s x -n 300"))
        self.refuses("tileset --start 1", "--start needs --seed")
        self.refuses(f"tileset -s x --start {2**53 - 1} -n 2", "--count: 2 is over the limit of 1")

    def test_a_fresh_seed_can_be_used_again(self):
        wall, message, _ = self.run_shell("tileset --print-seed")
        self.assertRegex(message, "^seed: [0-9a-f]{64}\n$")
        self.check(f"tileset -s {message[6:]}", wall)
        self.assertNotEqual(self.output("tileset"), wall)

    def test_front_back_and_sort(self):
        self.check("tileset -s 1 --back 2", "9s 4s\n")
        self.check("tileset -s 1 --front 3 --back 1 --sort", "3m 9m 5p 9s\n")
        self.check("tileset -s 1 --front 0", "\n")

    def test_red_fives(self):
        self.check("tileset --sort --red | grep -o '0.' | xargs", "0m 0p 0p 0s\n")
        self.check("tileset --sort --reds 0,0,4 | grep -o '[05]s' | xargs", "0s 0s 0s 0s\n")

    def test_lists(self):
        self.check("tileset --list majors --suit s", "1s\n9s\n")
        self.refuses("tileset --list kinds -s 1", "--seed means nothing with --list")


unittest.main()
