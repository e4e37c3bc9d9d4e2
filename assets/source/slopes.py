"""Paints slopes in a place's own masonry and surface."""

from dataclasses import dataclass

from canvas import Canvas
from ground import LEFT, RIGHT, VARIANTS, blocks, draw_sides, lay
from pixels import Picture, Point
from place import TILE, Place


@dataclass(frozen=True)
class Slope:
    """How far below the tile's top its surface is, at each side."""
    left: int
    right: int

    def surface(self, x: float) -> float:
        return self.left + (self.right - self.left) * x / TILE

    def high_side(self) -> Point:
        return LEFT if self.left < self.right else RIGHT

    def polygon(self) -> list[Point]:
        return list(dict.fromkeys([(0, self.left), (TILE, self.right), (TILE, TILE), (0, TILE)]))


# By how each is typed, from left to right.
SLOPES = {"/": [Slope(16, 0)], "//": [Slope(16, 8), Slope(8, 0)],
          "\\": [Slope(0, 16)], "\\\\": [Slope(0, 8), Slope(8, 16)]}


def slope_strip(place: Place, slope: Slope, bare: bool) -> Picture:
    """Variants side by side, each above the skirt that carries its light into the ground below.

    A bare one ends in the air at its high side.
    """
    masonry, cap = place.masonry, place.parts["cap"]
    strip = Canvas(TILE * VARIANTS, 2 * TILE)
    squeeze = 0.55 if abs(slope.left - slope.right) == TILE else 0.62
    for variant in range(VARIANTS):
        c = Canvas(TILE, 2 * TILE)
        for start, y, length, course, luck in blocks(masonry, TILE * VARIANTS, 2 * TILE):
            for x in (start - variant * TILE, start - (variant + VARIANTS) * TILE):
                depth = (y + course / 2 - slope.surface(x + length / 2)) * squeeze
                level = max(0, min(int((depth + 5 * luck - 3) / 4.2), len(masonry.shades) - 1))
                if y < TILE or level < len(masonry.shades) - 1:
                    lay(c, masonry, x, y, length, course, masonry.shades[level])
        if bare:
            for y in (0, TILE):
                side = Canvas(TILE, TILE)
                draw_sides(side, masonry, (slope.high_side(),))
                c.put(0, y, side.picture)
        for x in range(TILE):
            top = int(slope.surface(x + 0.5))
            c.box(x, 0, 1, top, ".")
            c.put(x, top, cap.crop((variant * TILE + x, 0, variant * TILE + x + 1, cap.height)))
        strip.put(variant * TILE, 0, c.picture)
    return strip.picture
