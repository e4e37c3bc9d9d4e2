"""Girders, gears and chains, which several places are built of."""

from canvas import Canvas, polar
from pixels import Point


def truss(c: Canvas, x: int, y: int, length: int, depth: int, inks: str) -> None:
    """A level girder. The inks are its lit edge and its body."""
    light, body = tuple(inks)
    c.line([(x + along, y + index % 2 * depth)
            for index, along in enumerate(range(0, length + 1, depth))], body)
    c.beam(x, y - 1, length + 1, light + body)
    c.beam(x, y + depth, length + 1, body)


def lattice(c: Canvas, x: int, top: int, height: int, width: int, inks: str) -> None:
    """An upright girder, with its left leg at x."""
    light, body = tuple(inks)
    for y in range(top, top + height, width):
        c.line([(x, y), (x + width, y + width), (x, y + width), (x + width, y)], body)
    leg = body * (1 + width // 12)
    c.post(x - len(leg), top, height, light + leg)
    c.post(x + width, top, height, leg + body)


def gear(c: Canvas, centre: Point, radius: int, teeth: int, turn: float, inks: str,
         hole: str = ".") -> None:
    """`turn` is in teeth. Inks are its lit edge, face and shadow. `hole` is between the spokes."""
    light, face, shadow = tuple(inks)
    x, y = centre
    root = radius - max(2, round(2.6 * radius / teeth))
    for shift, ink in ((-1, light), (1, shadow), (0, face)):
        c.shape([polar(x + shift, y + shift, reach, (tooth + turn + along) / teeth)
                 for tooth in range(teeth)
                 for along, reach in ((0, root), (0.14, radius), (0.42, radius), (0.56, root))],
                ink)
    inner = root - max(2, radius // 7)
    if inner > 5:
        c.disc(x, y, inner + 1, shadow)
        c.disc(x, y, inner, hole)
        # One that turns has a spoke to each tooth, so that its few frames loop.
        spokes = teeth if turn else 6
        for spoke in range(spokes):
            c.line([centre, polar(x, y, inner + 1, (spoke + turn) / spokes)], face,
                   1 if turn else max(2, radius // 8))
    c.disc(x, y, max(2, radius // 4), face)
    c.disc(x, y, max(1, radius // 9), light)


def bezel(c: Canvas, x: int, y: int, radius: int, inks: str) -> None:
    """A bolted ring round an opening. The inks are its lit edge, its face and the opening."""
    light, face, opening = tuple(inks)
    for shift, inset, ink in ((0, 0, "0"), (0, 1, light), (1, 2, face), (0, 5, "0"),
                              (0, 6, opening)):
        c.disc(x + shift, y + shift, radius - inset, ink)
    bolts = radius // 2
    for bolt in range(bolts):
        c.dot(*polar(x, y, radius - 3, bolt / bolts), light)


def casing(c: Canvas, inks: str) -> None:
    """The same round the whole picture, with square corners."""
    light, face, opening = tuple(inks)
    for near, far, ink in ((1, 1, "0"), (2, 2, light), (3, 2, face), (5, 5, "0"), (6, 6, opening)):
        c.box(near, near, c.width - near - far, c.height - near - far, ink)
    for x in (3, c.width - 4):
        for y in (3, c.height - 4):
            c.dot(x, y, "0")


def chain(c: Canvas, x: int, top: int, length: int, inks: str) -> None:
    """Heavy links, eight pixels to a pair."""
    rows = "..o.. .oxx. o...x o...x o...x .xxx. ..x.. ..o.."
    for y in range(top, top + length, 8):
        c.sketch(x - 2, y, rows.replace("x", inks[1]).replace("o", inks[0]))
