"""The core: steel plate, live conduits and the machines that tend the reactor."""

from functools import partial
from math import pi, sin
from random import Random

from canvas import Canvas, polar, sag
from core_backdrops import BACKDROPS
from pixels import Picture, Point
from place import (Masonry, Place, Spot, animated, edged, landmark, read_parts, still,
                   typed_props)

PLATE = Masonry(courses=(10, 6), lengths=(9, 14, 18),
                shades=("431", "431", "321", "220", "110", "000"),
                left="05431N1", right="04431N1", under="04431N1", rivets=True)
CYAN, MAGENTA = "nNcC", "rpPm"


def tank(glow: str, frame: int) -> Picture:
    dark, dim, bright, spark = tuple(glow)
    c = Canvas(32, 64)
    c.line([(20, 12), (27, 12), (29, 16), (29, 63)], "2", 2)
    c.oval(14, 15, 10, 6, "2")
    c.oval(12, 14, 7, 4, "3")
    c.post(13, 5, 5, "421")
    c.post(5, 18, 34, "1" + dim + bright + dim * 12 + dark * 3 + "1")
    c.sketch(10, 26 + (0, 1, 2, 1)[frame],
             ("...xxx... ..xxxxx.. .xxoxoxx. .xxxxxxx. ..xxxxx.. ..x.x.x.. .x..x..x. .x..x..x. "
              "..x..x.x. ..x..x... .....x...").replace("x", dark).replace("o", spark))
    for bubble in range(4):
        c.dot(9 + bubble * 7 % 12, 50 - bubble * 8 - frame * 2, bright)
    for y in (16, 51):
        c.post(3, y, 4, "34333333322222222222111")
        c.beam(4, y + 4, 21, "1")
    c.post(5, 56, 8, "3332222222222211111")
    c.sketch(9, 58, f"{spark}1{dim}1{dim}")
    return c.picture


def rack(frame: int) -> Picture:
    c = Canvas(32, 48)
    for x, top in ((2, 8), (17, 19)):
        c.post(x, top + 2, 48, "32222222222211")
        c.shape([(x, top + 2), (x + 3, top - 1), (x + 10, top - 1), (x + 13, top + 2)], "2")
        c.line([(x, top + 2), (x + 3, top - 1)], "3")
        for y in range(top + 4, 44, 5):
            c.beam(x + 2, y, 10, "0113")
            for lamp in range(3):
                c.dot(x + 3 + lamp * 2, y + 1, Random(x * y + lamp * 9 + frame // (lamp + 1))
                      .choice("nnNcCP"))
    c.line([(12, 7), (14, 3), (19, 3), (23, 9), (23, 18)], "3")
    return c.picture


def coil(frame: int) -> Picture:
    c = Canvas(32, 48)
    c.post(14, 14, 30, "3221")
    for index, y in enumerate(range(20, 40, 4)):
        half = 3 + index
        c.beam(16 - half, y, 2 * half, ("mp" if index == 3 - frame else "pr"))
    c.shape([(10, 41), (21, 41), (25, 47), (6, 47)], "2")
    c.line([(10, 41), (6, 47)], "3")
    c.disc(16, 12, 5, "2")
    c.disc(15, 11, 4, "3")
    c.sketch(13, 9, "54 4.")
    rng = Random(frame)
    for turn in (rng.uniform(0.45, 0.7), rng.uniform(0.8, 1.05)):
        c.line([polar(16, 12, reach, turn + rng.uniform(-0.05, 0.05)) for reach in (6, 8, 10, 12)],
               "P")
    return c.picture


def turbine(frame: int) -> Picture:
    c = Canvas(48, 48)
    c.shape([(12, 34), (35, 34), (42, 47), (5, 47)], "2")
    c.line([(12, 34), (5, 47)], "3")
    for x, y, radius, ink in ((23, 23, 19, "4"), (24, 24, 19, "1"), (23, 23, 18, "2"),
                              (23, 23, 14, "0"), (23, 23, 13, "n"), (23, 23, 9, "N"),
                              (23, 23, 6, "c")):
        c.disc(x, y, radius, ink)
    for blade in range(7):
        turn = (blade + frame / 4) / 7
        c.shape([(23, 23), polar(23, 23, 13, turn), polar(23, 23, 13, turn + 0.07)], "1")
    for bolt in range(8):
        c.dot(*polar(23, 23, 16.5, bolt / 8), "4")
    c.disc(23, 23, 3, "3")
    c.dot(22, 22, "C")
    return c.picture


def conduit(glow: str, frame: int) -> Picture:
    dark, dim, bright, spark = tuple(glow)
    c = Canvas(16, 48)
    c.post(4, 2, 44, "0" + dark + dim * 2 + dark + "00")
    for y in range(4 + frame * 3, 44, 12):
        c.sketch(6, y - 2, f"{bright}{dim} {bright}{bright} {spark}{bright}")
    for y in (0, 22, 44):
        c.sketch(3, y, "43333221 32222211 32222211 00000000")
    return c.picture


def monitor(frame: int) -> Picture:
    c = Canvas(48, 32)
    c.box(3, 4, 42, 25, "0")
    c.box(3, 3, 41, 24, "3")
    c.box(4, 4, 40, 23, "2")
    c.box(6, 6, 35, 18, "n")
    c.line([(x, round(15 + 5 * sin((x / 16 + frame / 4) * 2 * pi) * sin((x - 7) / 7)))
            for x in range(7, 30)], "c")
    for level in range(2 + (0, 1, 2, 1)[frame]):  # a stack, pushed and popped
        c.box(32, 20 - level * 4, 7, 3, "N")
    c.dot(39, 25, "m")
    return c.picture


def cables() -> Picture:
    c = Canvas(48, 32)
    for start, end, slack, ink in ((4, 42, 22, "2"), (9, 30, 12, "p"), (20, 44, 8, "3")):
        c.line(sag((start, 0), (end, 0), slack), ink, 2)
        for x in (start, end):
            c.sketch(x - 2, 0, "43321 32211")
    return c.picture


def arm(frame: int) -> Picture:
    c = Canvas(32, 48)
    joints = [(12, 2), (23, 16), (12, 29)]
    c.line([(x - 1, y) for x, y in joints], "3", 4)
    c.line(joints, "2", 3)
    for x, y in joints:
        c.disc(x, y, 3, "3")
        c.sketch(x - 1, y - 1, "411 1c1 111")
    grip = (0, 1, 2, 1)[frame]
    for side in (-1, 1):
        c.line([(12 + side * 2, 32), (12 + side * 6, 36), (12 + side * (2 + grip), 42)], "3", 2)
    return c.picture


def trace(glow: str, corners: list[Point], frame: int) -> Picture:
    """A circuit in the ground, with a pulse that runs from corner to corner."""
    c = Canvas(48, 16)
    c.line(corners, glow[0])
    c.line(corners[frame:frame + 2], glow[1])
    for x, y in (corners[0], corners[-1]):
        c.disc(x, y, 2, glow[0])
        c.dot(x, y, glow[2])
    return c.picture


def bulkhead() -> Picture:
    """Tall panels between ribs: upright lines, which nobody takes for ledges."""
    c = Canvas(96, 64, wrap_x=True, wrap_y=True)
    c.box(0, 0, 96, 64, "1")
    for x, y in ((4, 6), (28, 38), (52, 20), (76, 48)):
        c.shape([(x + 4, y), (x + 19, y), (x + 19, y + 55), (x + 15, y + 59), (x, y + 59),
                 (x, y + 4)], "n")
        c.line([(x + 4, y + 10), (x + 4, y + 22), (x + 9, y + 27), (x + 9, y + 40)], "1")
        c.disc(x + 9, y + 41, 1, "1")
        for slot in range(3):
            c.box(x + 12 + slot * 2, y + 5, 1, 6, "1")
        c.dot(x + 3, y + 55, "N")
    return c.picture


def place() -> Place:
    parts = read_parts("core")
    props = [animated(Spot.FLOOR, rack, 300), animated(Spot.FLOOR, coil, 120),
             animated(Spot.FLOOR, turbine, 90), animated(Spot.WALL, monitor, 260),
             still(Spot.CEILING, cables), animated(Spot.CEILING, arm, 380), *typed_props(parts)]
    for glow, corners in ((CYAN, [(3, 4), (14, 4), (21, 11), (33, 11), (44, 11)]),
                          (MAGENTA, [(4, 12), (15, 12), (26, 12), (34, 4), (43, 4)])):
        props += [landmark(animated(Spot.FLOOR, partial(tank, glow), 280)),
                  animated(Spot.WALL, partial(conduit, glow), 110),
                  animated(Spot.INLAY, partial(trace, glow, corners), 240)]
    props = edged(props, "1", Spot.FLOOR, Spot.CEILING)
    return Place("core", PLATE, bulkhead(), "02210", parts, props, BACKDROPS)
