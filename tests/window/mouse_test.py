"""The menus, worked with a real mouse, wherever the picture is in the window."""
import os
import time
import unittest

from desktop import CANVAS, SKY, Desktop

# Places in the picture.
PAUSE = (186, 214)
OPTIONS = (60, 48)
FIRST_VOLUME_BAR = (232, 45)
PANEL = bytes.fromhex("1d1833")


class Mouse(Desktop):
    def find_picture(self) -> None:
        """The level's sky reaches both sides of the picture, and its top."""
        screen = self.screen()
        rows = (screen.crop((0, y, screen.width, y + 1)).tobytes() for y in range(screen.height))
        top, row = next(((y, row) for y, row in enumerate(rows) if SKY * 8 in row), (0, SKY))
        self.corner = (row.index(SKY) // 3, top)
        self.zoom = (row.rindex(SKY) // 3 + 1 - self.corner[0]) // CANVAS[0]

    def on_screen(self, place: tuple[int, int]) -> tuple[int, int]:
        return self.corner[0] + place[0] * self.zoom, self.corner[1] + place[1] * self.zoom

    def at(self, place: tuple[int, int]) -> str:
        return "mousemove {} {}".format(*self.on_screen(place))

    def set_the_music_by_mouse(self) -> None:
        def offers_pause() -> bool:
            self.find_picture()
            self.xdotool(f"{self.at(OPTIONS)} {self.at(PAUSE)}")
            return bool(self.screen().getpixel(self.on_screen(PAUSE)) == tuple(PANEL))

        def saved() -> bool:
            # The first click can come before the game has taken in the focus or its new size.
            if not self.sees_sky():
                self.xdotool(f"{self.at(OPTIONS)} click 1 {self.at(FIRST_VOLUME_BAR)} click 1")
            elif offers_pause():
                self.xdotool("click 1")
            time.sleep(0.2)  # The game takes one move or click in a tick.
            file = self.preferences / "settings.json"
            return file.exists() and '"music_volume": 1,' in file.read_text()

        self.until(saved)

    def test_in_windows_of_any_shape(self) -> None:
        for size in ("384 216", "1301 555", "900 850"):
            with self.subTest(size):
                (self.preferences / "settings.json").unlink(missing_ok=True)
                self.launch("--level", self.field)
                self.xdotool(f"windowmove {self.window} 7 9 windowsize --sync {self.window} {size}")
                self.set_the_music_by_mouse()
                self.stop()

    @unittest.skipUnless("PUSHDOWN_PANELS" in os.environ, "built without the inspector's panels")
    def test_beside_the_inspector(self) -> None:
        self.launch("--level", self.field)
        self.xdotool("key F1")
        self.until(lambda: PANEL * 640 in self.screen().tobytes())
        self.set_the_music_by_mouse()
