"""What the tests of the three packages share."""
import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from desktop import Desktop
from scratch import PATIENCE, PROGRAM, ROOT

DIST = ROOT / "dist"
SCREENSHOTS = ROOT / "build/screenshots"
PANEL = (0x1d, 0x18, 0x33)


def newest(pattern: str) -> Path:
    return max(DIST.glob(pattern), key=os.path.getmtime)


def is_drawn(picture: Image.Image) -> bool:
    """Whether a screenshot has the many colours of the game."""
    return picture.getcolors(10) is None


def shows_inspector(picture: Image.Image, playing: Image.Image) -> bool:
    """Its panels cover far more of the window in their colour than a stage does."""
    return list(picture.getdata()).count(PANEL) > list(playing.getdata()).count(PANEL) + 100_000


def keep(picture: Image.Image, name: str) -> Image.Image:
    SCREENSHOTS.mkdir(exist_ok=True)
    picture.save(SCREENSHOTS / f"{name}.png")
    return picture


class PackageTest(Desktop):
    def setUp(self) -> None:
        super().setUp()
        self.folder /= "Игры ゲーム"
        self.folder.mkdir()

    def succeed(self, *command: str | Path) -> str:
        """Gives the standard output, with its line ends as they came."""
        result = subprocess.run(command, env=self.env, cwd=self.folder, capture_output=True,
                                timeout=5 * PATIENCE)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.decode()

    def check_recordings(self, simulate: Callable[[Path], str]) -> None:
        """Each line of a trace has its tick's full hash, so this compares every bit with native."""
        recordings = sorted((ROOT / "tests/replays").glob("*.txt"))
        self.assertTrue(recordings)
        for recording in recordings:
            native = self.succeed(PROGRAM, "sim", "--full-hash", "--input", recording).split("\n")
            self.assertIn("hash", json.loads(native[-2]))
            for expected, line in zip(native, simulate(recording).split("\n"), strict=True):
                self.assertEqual(expected, line, recording.name)

    def check_played(self, recording: Path) -> None:
        """The hero ran, jumped and shot, and the native build agrees on every hash."""
        self.succeed(PROGRAM, "check", recording)
        lines = self.succeed(PROGRAM, "sim", "--input", recording).splitlines()
        trace = [json.loads(line) for line in lines]
        self.assertGreater(trace[-1]["x"], trace[0]["x"])
        self.assertTrue(any("Jump" in tick["body"] for tick in trace))
        self.assertGreater(trace[-1]["shots"], 0)

    def focus(self, title: str) -> None:
        self.until(lambda: self.xdotool(f"search --onlyvisible --name {title}"))
        self.xdotool(f"search --onlyvisible --name {title} windowfocus --sync")

    def press(self, *keys: str) -> None:
        for key in keys:
            self.xdotool(f"key {key} sleep 1")

    def open_window(self, *command: str | Path) -> None:
        self.game = self.start(list(command))
        self.until(lambda: is_drawn(self.screen()))
        self.focus("^Pushdown$")

    def check_window(self, name: str, *program: str | Path) -> None:
        """Plays a little, opens the inspector, and quits by the menus."""
        self.open_window(*program, "--level", "rooftops", "--record", "игра.txt")
        self.xdotool("keydown Right sleep 0.5 keyup Right")
        self.press("z", "x")
        playing = keep(self.screen(), f"{name}-play")
        self.press("F1")
        self.until(lambda: shows_inspector(self.screen(), playing))
        keep(self.screen(), f"{name}-inspector")
        self.press("F1", "Escape", "Up", "Return", "Up", "Return")
        self.assertEqual(self.game.wait(PATIENCE), 0)
        self.check_played(self.folder / "игра.txt")
