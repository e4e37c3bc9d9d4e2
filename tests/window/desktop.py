"""The real program in a real window, on an X server of the test's own."""
import signal
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageGrab

from scratch import PATIENCE, Scratch, Trace

DESKTOP = (1400, 900)
CANVAS = (384, 216)
SKY = bytes.fromhex("336699")  # Of the levels in tests/support.


class Desktop(Scratch):
    def setUp(self) -> None:
        super().setUp()
        self.recording = self.folder / "recording.txt"

    def start(self, command: list[str | Path]) -> subprocess.Popen[str]:
        process = subprocess.Popen(command, env=self.env, cwd=self.folder, encoding="utf-8",
                                   stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(process.communicate)
        self.addCleanup(process.send_signal, signal.SIGCONT)
        self.addCleanup(process.terminate)
        return process

    def open_display(self, size: tuple[int, int] = DESKTOP) -> None:
        server = self.start(["Xvfb", "-displayfd", "1", "-screen", "0", f"{size[0]}x{size[1]}x24",
                             "-nolisten", "tcp", "-noreset", "-ardelay", "50", "-arinterval", "20"])
        assert server.stdout
        self.env["DISPLAY"] = f":{int(server.stdout.readline())}"

    def tool(self, *words: str) -> str:
        return subprocess.run(words, env=self.env, timeout=PATIENCE, capture_output=True,
                              encoding="utf-8").stdout.strip()

    def xdotool(self, words: str) -> str:
        return self.tool("xdotool", *words.split())

    def until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if self.game.poll() is not None:
                self.fail(f"the game ended: {self.game.communicate()[1]}")
            self.assertLess(time.monotonic(), deadline, "it never happened")
            time.sleep(0.02)

    def launch(self, *words: str | Path) -> None:
        """Returns once the window has the focus and shows a level."""
        if "DISPLAY" not in self.env:
            self.open_display()
        self.game = self.start(self.command("--record", self.recording, *words))
        # SDL may make the window twice, so it is looked for only once it has been drawn in.
        self.until(self.sees_sky)
        self.window = self.xdotool("search --onlyvisible --name ^Pushdown$")
        self.xdotool(f"windowfocus --sync {self.window}")

    def screen(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self.env["DISPLAY"])

    def sees_sky(self) -> bool:
        """A menu darkens the sky, so this says that none is open."""
        return SKY * 8 in self.screen().tobytes()

    def canvas(self) -> Image.Image:
        screen = self.screen()
        return screen.crop(screen.getbbox()).resize(CANVAS, Image.NEAREST)

    def pause(self) -> None:
        """Once the pause shows, every earlier key has reached the game."""
        self.xdotool("key Escape")
        self.until(lambda: not self.sees_sky())

    def until_saved(self, name: str, text: str) -> None:
        file = self.preferences / name
        self.until(lambda: file.exists() and text in file.read_text())

    def stop(self) -> str:
        """Ends the game with SIGTERM, and gives what it wrote to standard error."""
        self.game.terminate()
        errors = self.game.communicate(timeout=PATIENCE)[1]
        self.assertEqual(self.game.returncode, 0, errors)
        return errors

    def played(self) -> Trace:
        self.stop()
        return self.sim(self.recording)

    def presses(self) -> list[str]:
        """The recording's presses, in the order of the alphabet."""
        held: set[str] = set()
        presses: list[str] = []
        for line in self.recording.read_text(encoding="utf-8").splitlines():
            first, *buttons = line.split()
            if first.isdigit():
                presses += set(buttons) - held
                held = set(buttons)
        return sorted(presses)
