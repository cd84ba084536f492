"""Tenhou logs, made here from a fixed key with Python's own MT19937 and SHA-512."""
import base64
import gzip
import hashlib
import json
import random
import struct
import unittest

from harness import ToolTest


def walls_of(key, ids):
    twister = random.Random(sum(word << 32 * at for at, word in enumerate(key)))
    while True:
        digests = b"".join(hashlib.sha512(twister.randbytes(128)).digest() for _ in range(9))
        draws, wall = struct.unpack("<144I", digests), list(ids)
        for i in range(len(wall) - 1):
            j = i + draws[i] % (len(wall) - i)
            wall[i], wall[j] = wall[j], wall[i]
        yield wall[::-1], draws[135] % 6, draws[136] % 6


def make_log(seats=4, is_old=False):
    """Returns a log of two rounds, each with a pon, a kan and a win, and their walls."""
    key = list(range(1, 33 if is_old else 625))
    seed = ("," + ",".join(f"{word:08X}.x" for word in key) if is_old
            else "-base64," + base64.b64encode(struct.pack("<624I", *key)).decode())
    log = (f'<mjloggm ver="2.3"><SHUFFLE seed="mt19937ar-sha512-n288{seed}"/>'
           f'<GO type="{1 if seats == 4 else 0x13}"/><UN n0="x"/><TAIKYOKU oya="0"/>')
    ids = [tile for tile in range(136) if seats == 4 or not 4 <= tile < 32]
    dora, flip, walls = 130 if seats == 4 else 98, int(is_old), []
    for dealer, (wall, die1, die2) in zip((0, 2), walls_of(key, ids)):
        log += f'<INIT seed="{4 + dealer},1,0,{die1},{die2},{wall[dora ^ flip]}" oya="{dealer}"'
        for seat in range(seats):
            hand = [wall[4 * (turn * seats + seat) + i] for turn in range(3) for i in range(4)]
            hand.append(wall[12 * seats + seat])
            log += f' hai{(dealer + seat) % seats}="{",".join(map(str, hand))}"'
        log += (f'/><T{wall[13 * seats]}/><D1/><N m="9"/><E2/><V{wall[13 * seats + 1]}/>'
                f'<N m="256"/><DORA hai="{wall[dora - 2 ^ flip]}"/><V{wall[len(wall) - 2 ^ flip]}/>'
                f'<AGARI doraHaiUra="{wall[dora + 1 ^ flip]},{wall[dora - 1 ^ flip]}"/>')
        walls.append(wall)
    return log + "</mjloggm>", walls


LOG, WALLS = make_log()


class Logs(ToolTest):
    def test_each_kind_of_log_gives_its_walls(self):
        for log, walls in (make_log(), make_log(seats=3), make_log(is_old=True)):
            for saved in (log, gzip.compress(log.encode()), (log + "\r\n").encode("utf-16")):
                self.check("tileset --tenhou - --verify", "ok: 2 rounds\n", stdin=saved)
                self.check("tileset --tenhou - -t id",
                           "".join(" ".join(map(str, wall)) + "\n" for wall in walls), stdin=saved)

    def test_the_log_gives_the_round_and_the_reds(self):
        shown = json.loads(self.output("tileset --tenhou - --start 1 --json --front 1 -t id", LOG))
        self.assertEqual(shown, dict(wall=1, round="S3", honba=1, dealer=2, tiles=WALLS[1][:1]))
        self.check("tileset --tenhou - -n 1 --sort | grep -o 0. | xargs", "0m 0p 0s\n", stdin=LOG)
        self.assertNotIn("0", self.output("tileset --tenhou -", make_log(seats=3)[0]))

    def test_each_doctored_tile_is_named(self):
        wall = WALLS[0]
        for before, tile, what in [("<T", wall[52], "draw 1"),
                                   ('hai="', wall[128], "dora indicator 2"),
                                   ("<V", wall[134], "replacement tile 1"),
                                   ('Ura="', wall[131], "winner's ura 1")]:
            self.check("tileset --tenhou - --verify",
                       f"round S1, honba 1 (wall 0): {what}: the log has 200,"
                       f" but the seed gives {tile}\n",
                       status=1, stdin=LOG.replace(f"{before}{tile}", f"{before}200", 1))

    def test_a_log_that_cannot_be_used_says_why(self):
        packed = gzip.compress(LOG.encode())
        for log, message in [
                ("", ": the input is empty"),
                (LOG[:-20], ":1: the log is cut short"),
                (LOG[:-10], ":1: the log is cut short"),
                (packed[:-9], ": the gzip file is cut short"),
                (packed[:-8] + bytes(8), ": the gzip file is damaged"),
                ("{}", ":1: not an mjlog, which is XML: not well-formed (invalid token)"),
                ("\n<html/>", ":2: not an mjlog, which starts with <mjloggm>"),
                (LOG.replace("SHUFFLE", "X"),
                 ": the log has no seed, so its walls cannot be rebuilt"),
                (LOG.replace("n288-", "n9,"), ":1: unknown shuffle method 'mt19937ar-sha512-n9'"),
                (LOG.replace("AAAA", "", 1), ":1: the seed is damaged or cut short"),
                (LOG.replace('oya="2"', 'oya="x"'), ":1: the log has 'x' where a number belongs")]:
            self.refuses("tileset --tenhou -", "(stdin)" + message, stdin=log)


unittest.main()
