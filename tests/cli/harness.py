"""Runs the built tools as a user's shell would, each test in an empty folder."""
import os
import pty
import re
import select
import subprocess
import tempfile
import termios
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("PARLOR_BUILD", ROOT / "build"))
SANITIZED = "PARLOR_SANITIZED" in os.environ
TOOLS = ("wordmask", "treeprint", "treeplay", "tileset")
ENV = dict(os.environ, PATH=f"{BUILD / 'bin'}:{os.environ['PATH']}", LC_ALL="C", TERM="xterm",
           NO_COLOR="")
PATIENCE = int(os.environ.get("PARLOR_PATIENCE", 120))  # Seconds after which a hang is a failure.

TREE = '{"Q":"Big?","Y":{"Q":"Flies?","Y":"a plane","N":"a bus"},"N":"a key"}\n'


def env_in(folder):
    """No test may touch the files of whoever runs it."""
    return dict(ENV, XDG_DATA_HOME=str(folder))


class ToolTest(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, name, content):
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)

    def read(self, name):
        return (self.folder / name).read_bytes().decode()

    def run_shell(self, command, stdin=""):
        """Returns stdout, stderr and the exit status; there is no controlling terminal."""
        done = subprocess.run(
            ["bash", "-c", command], cwd=self.folder, env=env_in(self.folder), capture_output=True,
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            start_new_session=True, timeout=PATIENCE)
        return done.stdout.decode(), done.stderr.decode(), done.returncode

    def check(self, command, out="", err="", status=0, stdin=""):
        self.assertEqual(self.run_shell(command, stdin), (out, err, status), command)

    def output(self, command, stdin=""):
        out, err, status = self.run_shell(command, stdin)
        self.assertEqual((err, status), ("", 0), command)
        return out

    def refuses(self, command, message, stdin=""):
        """The command starts with a tool's name, and prints one message and nothing else."""
        self.check(command, "", f"{command.split()[0]}: {message}\n", 2, stdin)

    def run_with_pauses(self, command, pause):
        """Runs a tool that stops at each step of pauses.cpp to run the shell command `pause`."""
        if not (self.folder / "pauses.so").exists():
            self.check(f"${{CXX:-c++}} -shared -fPIC -o pauses.so '{ROOT}/tests/cli/pauses.cpp'")
        self.write("pause", pause)
        return self.run_shell("ASAN_OPTIONS=$ASAN_OPTIONS:verify_asan_link_order=0"
                              f" LD_PRELOAD=./pauses.so exec {command}")

    def terminal(self, command):
        terminal = Terminal(command, self.folder)
        self.addCleanup(terminal.close)
        return terminal


class Terminal:
    """A shell command on a pseudo-terminal of its own."""

    def __init__(self, command, folder):
        self.master, self.slave = pty.openpty()
        self.process = subprocess.Popen(
            ["setsid", "--ctty", "bash", "-c", command], cwd=folder, env=env_in(folder),
            stdin=self.slave, stdout=self.slave, stderr=self.slave)
        self.unread = b""

    def expect(self, text):
        """Waits for `text`, and returns all that appeared up to its end."""
        deadline = time.monotonic() + PATIENCE
        while text.encode() not in self.unread:
            has_ended = self.process.poll() is not None
            if select.select([self.master], [], [], 0.2)[0]:
                self.unread += os.read(self.master, 65536)
            elif has_ended or time.monotonic() > deadline:
                raise AssertionError(f"no {text!r} in {self.unread.decode()!r}")
        before, found, self.unread = self.unread.partition(text.encode())
        return (before + found).decode().replace("\r\n", "\n")

    def type(self, keys):
        os.write(self.master, keys.encode())

    def reply(self, prompt, line):
        shown = self.expect(prompt)
        self.type(line + "\n")
        return shown

    def echoes(self):
        return bool(termios.tcgetattr(self.slave)[3] & termios.ECHO)

    def status(self):
        return self.process.wait(PATIENCE)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.slave)


def without_color(text):
    return re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", text)
