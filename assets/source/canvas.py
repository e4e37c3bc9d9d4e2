"""Painting scenery with palette letters, for pictures too large to type."""

from collections.abc import Callable, Sequence
from math import cos, hypot, pi, sin

import numpy as np
from PIL import Image, ImageChops, ImageDraw

from pixels import PALETTE, Picture, Point, blank, from_rows, stamp

BAYER = ((0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5))


def threshold(x: int, y: int) -> float:
    """An ordered dither, from 0 to 1."""
    return (BAYER[y % 4][x % 4] + 0.5) / 16


def polar(x: float, y: float, radius: float, turns: float) -> Point:
    return round(x + radius * cos(2 * pi * turns)), round(y + radius * sin(2 * pi * turns))


def sag(start: Point, end: Point, depth: float) -> list[Point]:
    """The points of a slack cable, one to a column."""
    span = end[0] - start[0]
    return [(start[0] + i, round(start[1] + (end[1] - start[1]) * i / span
                                 + 4 * depth * i / span * (1 - i / span))) for i in range(span + 1)]


def recoloured(picture: Picture, old: str, new: str) -> Picture:
    before = np.array(picture)
    after = before.copy()
    for source, target in zip(old, new):
        after[(before == PALETTE[source]).all(axis=2)] = PALETTE[target]
    return Image.fromarray(after)


class Canvas:
    """A picture that can wrap round, so that what leaves one side comes in at the other."""

    def __init__(self, width: int, height: int, wrap_x: bool = False, wrap_y: bool = False):
        self.picture = blank(width, height)
        self.width, self.height = width, height
        self._pen = ImageDraw.Draw(self.picture)
        self._copies = [(x, y) for x in ((-width, 0, width) if wrap_x else (0,))
                        for y in ((-height, 0, height) if wrap_y else (0,))]

    def box(self, x: int, y: int, width: int, height: int, ink: str) -> None:
        for dx, dy in self._copies if width > 0 and height > 0 else ():
            self._pen.rectangle((x + dx, y + dy, x + dx + width - 1, y + dy + height - 1),
                                PALETTE[ink])

    def dot(self, x: int, y: int, ink: str) -> None:
        self.box(x, y, 1, 1, ink)

    def beam(self, x: int, y: int, length: int, inks: str) -> None:
        """A level bar, shaded with one ink to a row."""
        for row, ink in enumerate(inks):
            self.box(x, y + row, length, 1, ink)

    def post(self, x: int, y: int, length: int, inks: str) -> None:
        """An upright bar, shaded with one ink to a column. A space leaves a gap."""
        for column, ink in enumerate(inks):
            if ink != " ":
                self.box(x + column, y, 1, length, ink)

    def line(self, points: Sequence[Point], ink: str, width: int = 1) -> None:
        for dx, dy in self._copies:
            self._pen.line([(x + dx, y + dy) for x, y in points], PALETTE[ink], width)

    def shape(self, points: Sequence[Point], ink: str) -> None:
        for dx, dy in self._copies:
            self._pen.polygon([(x + dx, y + dy) for x, y in points], PALETTE[ink])

    def oval(self, x: int, y: int, rx: int, ry: int, ink: str) -> None:
        for dx, dy in self._copies:
            self._pen.ellipse((x + dx - rx, y + dy - ry, x + dx + rx, y + dy + ry), PALETTE[ink])

    def disc(self, x: int, y: int, radius: int, ink: str) -> None:
        self.oval(x, y, radius, radius, ink)

    def ring(self, x: int, y: int, radius: int, ink: str, width: int = 1) -> None:
        self._pen.ellipse((x - radius, y - radius, x + radius, y + radius), None, PALETTE[ink],
                          width)

    def rod(self, points: Sequence[Point], inks: str, width: int) -> None:
        """A round bar or pipe. The inks are its outline, its body and its lit side."""
        for shift, ink, thick in zip((0, 0, -(width // 4)), inks, (width + 2, width, width // 3)):
            moved = [(x + shift, y + shift) for x, y in points]
            self.line(moved, ink, max(1, thick))
            for x, y in moved[1:-1] if thick > 3 else ():
                self.disc(x, y, (thick - 1) // 2, ink)

    def halo(self, x: int, y: int, radius: int, inks: str) -> None:
        """Rings of light, from the outside in, that thin out by dithering."""
        for dy in range(-radius, radius + 1):
            for dx in range(-radius, radius + 1):
                level = (1 - hypot(dx, dy) / radius) * len(inks) - threshold(x + dx, y + dy)
                if level > 0:
                    self.dot(x + dx, y + dy, inks[int(level)])

    def arch(self, x: int, y: int, radius: int, height: int, ink: str) -> None:
        """A round-topped opening, whose crown is at x, y."""
        self.disc(x, y + radius, radius, ink)
        self.box(x - radius, y + radius, 2 * radius + 1, height - radius, ink)

    def put(self, x: int, y: int, part: Picture) -> None:
        for dx, dy in self._copies:
            stamp(self.picture, part, (x + dx, y + dy))

    def sketch(self, x: int, y: int, rows: str) -> None:
        """A small drawing, its rows parted by spaces."""
        self.put(x, y, from_rows(rows.split()))

    def tint(self, old: str, new: str, where: Callable[[int, int], bool]) -> None:
        """Swaps inks in a region: light and shadow without leaving the palette."""
        mask = np.array([[where(x, y) for x in range(self.width)] for y in range(self.height)])
        self.picture.paste(recoloured(self.picture, old, new), (0, 0), Image.fromarray(mask))

    def fill_over(self, old: str, part: Picture) -> None:
        """Shows a picture of the same size where one of the old inks is, as through a window."""
        here = np.array(self.picture)
        pane = np.any([(here == PALETTE[ink]).all(axis=2) for ink in old], axis=0)
        self.picture.paste(part, (0, 0), Image.fromarray(pane & (np.array(part)[..., 3] > 0)))

    def rim(self, old: str, new: str, dx: int, dy: int) -> None:
        """Swaps inks along the edges that face away from dx, dy."""
        alpha = self.picture.getchannel("A")
        edge = ImageChops.subtract(alpha, ImageChops.offset(alpha, dx, dy))
        self.picture.paste(recoloured(self.picture, old, new), (0, 0), edge)

    def wash(self, inks: str, level: Callable[[int, int], float], blend: float = 0.3) -> None:
        """Fills with bands of ink, chosen by level and dithered only where they meet."""
        for y in range(self.height):
            for x in range(self.width):
                band = int(level(x, y) + (threshold(x, y) - 0.5) * blend)
                self.picture.putpixel((x, y), PALETTE[inks[max(0, min(band, len(inks) - 1))]])
