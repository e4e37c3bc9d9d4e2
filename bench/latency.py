"""latency.py BUILD: the delay from a key to the changed picture, in the real window."""

import ctypes
import mmap
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from display import HEIGHT, WIDTH, blank, virtual_display
from game import write_map

DOWN_ARROW = 116  # X's code for the key.


class Keyboard:
    """Presses with no program to start, which would take longer than the delay itself."""

    def __init__(self) -> None:
        self.x11, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(None))

    def set(self, key: int, down: bool) -> None:
        self.xtest.XTestFakeKeyEvent(self.display, key, down, 0)
        self.x11.XFlush(self.display)


def set_refresh_rate(hertz: int) -> None:
    across, down = ([str(size)] * 4 for size in (WIDTH, HEIGHT))
    for words in (["--newmode", str(hertz), str(WIDTH * HEIGHT * hertz / 1e6), *across, *down],
                  ["--addmode", "screen", str(hertz)],
                  ["--output", "screen", "--mode", str(hertz)]):
        subprocess.run(["xrandr", *words], check=True)


def delays_ms(screen: mmap.mmap, keyboard: Keyboard) -> list[float]:
    """Until the duck shows in any pixel that stays the same while the hero stands."""
    picture = np.frombuffer(screen, np.uint32, offset=len(screen) - WIDTH * HEIGHT * 4)
    picture = picture.reshape(HEIGHT, WIDTH)[::3, ::3]
    delays = []
    for _ in range(30):
        time.sleep(0.6)
        before, steady = picture.copy(), np.ones(picture.shape, bool)
        watched_until = time.monotonic() + 1 + random.random() / 30
        while time.monotonic() < watched_until:
            steady &= picture == before
            time.sleep(0.002)
        keyboard.set(DOWN_ARROW, True)
        pressed = time.monotonic()
        while np.count_nonzero((picture != before) & steady) < 40:
            if time.monotonic() > pressed + 1:
                sys.exit("the key changed nothing")
        delays.append((time.monotonic() - pressed) * 1000)
        keyboard.set(DOWN_ARROW, False)
    return delays


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, virtual_display() as screen:
        write_map(f"{folder}/room", 48, 52, 0)
        keyboard = Keyboard()
        for hertz in 60, 144:
            set_refresh_rate(hertz)
            with subprocess.Popen([Path(sys.argv[1]) / "pushdown", "--level",
                                   f"{folder}/room.tmx"]) as game:
                try:
                    time.sleep(4)
                    assert not blank(screen)
                    delays = delays_ms(screen, keyboard)
                finally:
                    game.kill()
            print(f"{hertz} Hz: least {min(delays):.1f} ms, median {statistics.median(delays):.1f},"
                  f" most {max(delays):.1f}")
        keyboard.x11.XCloseDisplay(keyboard.display)


if __name__ == "__main__":
    main()
