"""Paints ground and back-wall tiles for every way that they can meet their neighbours."""

from collections.abc import Callable, Iterator
from itertools import product
from math import hypot, pi, sin
from random import Random

from canvas import Canvas
from pixels import Picture, Point
from place import TILE, Masonry, Place

# Clockwise from the top, which is also the order of a Tiled wangid.
AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
UP, RIGHT, DOWN, LEFT = AROUND[::2]
VARIANTS = 4

Shape = tuple[Point, ...]  # the neighbours that are open air


def shape_of(is_open: Callable[[Point], bool]) -> Shape:
    """A corner beside an open side counts as open, which leaves 47 shapes."""
    return tuple((x, y) for x, y in AROUND
                 if is_open((x, y)) or (x and y and (is_open((x, 0)) or is_open((0, y)))))


SHAPES = sorted({shape_of(dict(zip(AROUND, flags)).__getitem__)
                 for flags in product((False, True), repeat=8)} - {()})
WALL_SHAPES = [tuple(side for side, bare in zip(AROUND[::2], flags) if bare)
               for flags in product((False, True), repeat=4)][1:]


def blocks(masonry: Masonry, width: int, height: int) -> Iterator[tuple[int, int, int, int, float]]:
    """Each block's x, y, length, height and luck, in a pattern that repeats at that size."""
    rng = Random(4)
    y = 0
    for course in masonry.courses * (height // TILE):
        x, start = 0, y * 5 // 4 % 9
        while x < width:
            length = rng.choice(masonry.lengths)
            if width - x - length < min(masonry.lengths):
                length = width - x
            yield start + x, y, length, course, rng.random()
            x += length
        y += course


def lay(c: Canvas, masonry: Masonry, x: int, y: int, length: int, height: int, inks: str) -> None:
    light, face, joint = tuple(inks)
    c.box(x, y, length, height, joint)
    c.box(x, y, length - 1, height - 1, face)
    c.box(x, y, length - 2 - (x + y) % 3, 1, light)
    if height > 5:
        c.box(x, y, 1, height - 3, light)
        c.dot(x + length - 2, y + height - 2, joint)
    if masonry.rivets and height > 5 and length > 8:
        for rivet in (x + 2, x + length - 4):
            c.sketch(rivet, y + 2, f"{light} {joint}")


def pattern(masonry: Masonry, width: int, height: int, shades: tuple[str, ...]) -> Picture:
    """Blocks that repeat both ways, with the first of the shades in patches on the last."""
    c = Canvas(width, height, wrap_x=True, wrap_y=True)
    for x, y, length, course, luck in blocks(masonry, width, height):
        u, v = 2 * pi * (x + length / 2) / width, 2 * pi * y / height
        level = 0.62 + 0.22 * sin(2 * u + v) + 0.2 * sin(u - 2 * v + 1) + 0.5 * (luck - 0.5)
        shade = max(0, min(int(level * len(shades)), len(shades) - 1))
        lay(c, masonry, x, y, length, course, shades[shade])
    return c.picture


def depth(shape: Shape, x: float, y: float) -> float:
    """How far a point is from the air. Light reaches deeper from above than from below."""
    return min(hypot(max(dx * TILE - x, 0, x - (dx + 1) * TILE),
                     max(dy * TILE - y, 0, y - (dy + 1) * TILE) * (0.68 if dy < 0 else 1.3))
               for dx, dy in shape)


def edge_tile(place: Place, shape: Shape, variant: int) -> Picture:
    masonry = place.masonry
    c = Canvas(TILE, TILE)
    for start, y, length, course, luck in blocks(masonry, TILE * VARIANTS, TILE):
        for x in (start - variant * TILE, start - (variant + VARIANTS) * TILE):
            if -length < x < TILE:
                level = (depth(shape, x + length / 2, y + course / 2) + 5 * luck - 3) / 4.2
                shade = masonry.shades[max(0, min(int(level), len(masonry.shades) - 1))]
                lay(c, masonry, x, y, length, course, shade)
    draw_sides(c, masonry, shape)
    draw_cap(c, place, shape, variant)
    for dx, dy in AROUND[1::2]:
        if (dx, 0) in shape and (0, dy) in shape:
            c.dot((TILE - 1) * (dx > 0), (TILE - 1) * (dy > 0), ".")
    return c.picture


def draw_sides(c: Canvas, masonry: Masonry, shape: Shape) -> None:
    # From the inside out, so that the outline is drawn last at every corner.
    for inset in reversed(range(len(masonry.left))):
        far = TILE - 1 - inset
        for (dx, dy), inks in (((-1, 1), masonry.left), ((1, 1), masonry.right)):
            if (dx, dy) in shape:
                c.box(far if dx > 0 else 0, far, inset + 1, inset + 1, inks[inset])
        if DOWN in shape:
            c.box(0, far, TILE, 1, masonry.under[inset])
        if LEFT in shape:
            c.box(inset, 0, 1, TILE, masonry.left[inset])
        if RIGHT in shape:
            c.box(far, 0, 1, TILE, masonry.right[inset])


def draw_cap(c: Canvas, place: Place, shape: Shape, variant: int) -> None:
    """The lit top edge. At an inner corner it runs a little way into the wall."""
    left, right = place.parts["cap_left"], place.parts["cap_right"]
    if UP in shape:
        c.put(-variant * TILE, 0, place.parts["cap"])
        if LEFT in shape:
            c.put(0, 0, left)
        if RIGHT in shape:
            c.put(TILE - right.width, 0, right)
        return
    if (-1, -1) in shape and LEFT not in shape:
        c.put(0, 0, right)
    if (1, -1) in shape and RIGHT not in shape:
        c.put(TILE - left.width, 0, left)


def wall_edge(place: Place, shape: Shape) -> Picture:
    """A frame where the back wall ends. It is unlit, so that it does not look like a ledge."""
    c = Canvas(TILE, TILE)
    for inset, ink in reversed(list(enumerate(place.wall_trim))):
        for dx, dy in shape:
            at = TILE - 1 - inset if dx + dy > 0 else inset
            c.box(*((at, 0, 1, TILE) if dx else (0, at, TILE, 1)), ink)
    return c.picture
