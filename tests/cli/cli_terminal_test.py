"""Uses tandem-cli as a person does, on a pseudo-terminal. The argument is the program."""

import fcntl
import json
import os
import pty
import re
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
import unittest
from pathlib import Path

PROGRAM = sys.argv.pop(1)
PATIENCE_SECONDS = 120
CTRL_C, CTRL_D = "\x03", "\x04"
COLOUR = re.compile(r"\x1b\[\d+m")
BAR = re.compile(r"\r  \[[ =#]+\] ")


class Terminal:
    """One run, with all three streams on a terminal unless `streams` says otherwise."""

    def __init__(self, words, variables, columns=80, **streams):
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))
        self.received = b""
        self.process = subprocess.Popen(
            [PROGRAM, *words],
            env=variables,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(2, termios.TIOCSCTTY, 0),
            **{"stdin": slave, "stdout": slave, "stderr": slave, **streams},
        )
        os.close(slave)

    @property
    def raw(self):
        return self.received.decode(errors="replace")

    @property
    def shown(self):
        """What is left on the screen, once each carriage return has had its effect."""
        lines = []
        for line in COLOUR.sub("", self.raw).split("\n"):
            cells = ""
            for part in line.split("\r"):
                cells = part + cells[len(part) :]
            lines.append(cells.rstrip())
        return "\n".join(lines)

    def read_until(self, text):
        """With None, reads to the end."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while text is None or text not in self.raw:
            if not select.select([self.master], [], [], max(deadline - time.monotonic(), 0))[0]:
                self.process.kill()
                raise AssertionError(f"Still waiting for {text!r} after:\n{self.raw}")
            try:
                self.received += os.read(self.master, 65536)
            except OSError:
                assert text is None, f"It ended without {text!r}:\n{self.raw}"
                return

    def answer(self, prompt, keys):
        self.read_until(prompt)
        os.write(self.master, keys.encode())
        return self

    def finish(self):
        self.read_until(None)
        self.output = self.process.communicate()[0]
        self.status = self.process.returncode
        os.close(self.master)
        return self


class TerminalTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.pc = Path(folder.name, "pc")
        # With no Python on PATH, the sandbox installs in a moment.
        self.variables = {**os.environ, "TERM": "xterm", "NO_COLOR": "", "PATH": "/nowhere", "LC_ALL": "C.UTF-8"}
        self.variables.update(XDG_DATA_HOME=folder.name, LANGUAGE="")
        subprocess.run([PROGRAM, "sandbox", "create", self.pc], env=self.variables, check=True, capture_output=True)

    def start(self, line, **options):
        return Terminal(["--sandbox", str(self.pc), *line.split()], self.variables, **options)

    def assert_cancelled(self, run):
        self.assertEqual(run.status, 3, run.raw)
        self.assertEqual(json.loads(run.output)["findings"][-1]["id"], "cancelled")

    def test_a_terminal_gets_colour_and_a_bar_that_leaves_nothing_behind(self):
        run = self.start("preflight", columns=50).finish()
        self.assertIn("\x1b[32mOK\x1b[0m", run.raw)
        self.assertRegex(run.raw, BAR)
        self.assertNotIn("Looking at this PC", run.shown)
        self.assertLess(max(len(line) for line in run.shown.split("\n") if "| " not in line), 50, run.shown)

    def test_no_color_keeps_the_bar(self):
        self.variables["NO_COLOR"] = "1"
        run = self.start("preflight").finish()
        self.assertNotIn("\x1b", run.raw)
        self.assertRegex(run.raw, BAR)

    def test_a_dumb_terminal_gets_plain_lines(self):
        self.variables["TERM"] = "dumb"
        run = self.start("preflight").finish()
        self.assertNotRegex(run.raw, r"\x1b|\r[^\n]")
        self.assertIn("  Looking at this PC...\n", run.shown)

    def test_a_pipe_gets_whole_plain_lines(self):
        run = self.start("detect", columns=40, stdout=subprocess.PIPE).finish()
        self.assertNotRegex(run.output.decode(), r"[\x1b\r]")
        self.assertRegex(run.output.decode(), r"\n  OK        The split layout is .* it serves AMD Radeon RX 7900 XTX\.\n")
        self.assertIn("  Looking at this PC...\n", run.shown)

    def test_help_fits_the_terminal(self):
        run = self.start("help setup", columns=60).finish()
        self.assertIn("    tandem-cli setup --dry-run\n", run.shown)
        self.assertLess(max(map(len, run.shown.split("\n"))), 60)

    def test_the_language_is_the_one_asked_for_or_remembered_or_the_systems(self):
        def is_english(line):
            return self.start(line).finish().shown.isascii()

        self.assertTrue(is_english("instal"))
        self.assertFalse(is_english("instal --lang ja-JP"))
        self.assertTrue(is_english("--help"))
        self.variables["LC_ALL"] = "ja_JP.UTF-8"
        self.assertFalse(is_english("--help"))
        (self.pc / "data").mkdir(exist_ok=True)
        (self.pc / "data/preferences.json").write_text('{"language": "en"}')
        self.assertTrue(is_english("--help"))
        self.assertFalse(is_english("--help --lang ja-JP"))

    def test_only_a_yes_goes_ahead(self):
        for keys, status in (("\n", 3), ("no\n", 3), (CTRL_D, 3), ("ｙ\n", 0)):
            self.assertEqual(self.start("install").answer("[y/N] ", keys).finish().status, status, repr(keys))
            self.assertEqual((self.pc / "drive_c/rocm-sdk").exists(), status == 0)

    def test_nothing_is_asked_without_a_terminal(self):
        run = self.start("install", stdin=subprocess.DEVNULL).finish()
        self.assertEqual(run.status, 3)
        self.assertNotIn("[y/N]", run.raw)
        self.assertIn("--yes", run.shown)

    def test_ctrl_c_at_a_question(self):
        run = self.start("--json install", stdout=subprocess.PIPE).answer("[y/N] ", CTRL_C).finish()
        self.assert_cancelled(run)
        self.assertIn("[y/N] ^C\n  Skipped   Cancelled.", run.shown)
        self.assertFalse((self.pc / "drive_c/rocm-sdk").exists())

    def test_ctrl_c_during_work(self):
        profile = json.loads((self.pc / "pc.json").read_text())
        (self.pc / "pc.json").write_text(json.dumps({**profile, "faults": ["probe-hang"]}))
        run = self.start("--json detect", stdout=subprocess.PIPE).answer("[ ===", CTRL_C).finish()
        self.assert_cancelled(run)
        self.assertNotIn("===", run.shown)

    def test_ctrl_c_while_text_is_awaited(self):
        for line in ("explain -", "detect --from -", f"sandbox create {self.pc}-2 --profile -"):
            run = self.start("--json " + line, stdout=subprocess.PIPE)
            run.read_until("Ctrl+D")
            # Its next step is the read; the state in /proc says when it has got there.
            while Path(f"/proc/{run.process.pid}/stat").read_text().split()[2] == "R":
                time.sleep(0.01)
            self.assert_cancelled(run.answer("Ctrl+D", CTRL_C).finish())

    def test_pasted_text_ends_with_the_keys_that_are_named(self):
        run = self.start("explain -").answer("Ctrl+D", "AMD driver is too old\n" + CTRL_D).finish()
        self.assertEqual(run.status, 1, run.shown)

    def test_a_mistyped_profile_or_topic_gets_a_suggestion(self):
        run = self.start(f"sandbox create {self.pc}-2 --profile dual-r970", columns=200).finish()
        self.assertEqual(run.status, 2)
        self.assertIn('Did you mean "dual-r9700"?', run.shown)
        self.assertIn('Did you mean "install"?', self.start("help instal").finish().shown)


if __name__ == "__main__":
    unittest.main()
