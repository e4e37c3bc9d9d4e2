"""The overgrown foundry: mossy brick, rusted iron and furnaces that never went out."""

from random import Random

from canvas import Canvas, polar, sag
from foundry_backdrops import BACKDROPS, chain, gear, leaves
from ground import pattern
from pixels import Picture
from place import (Masonry, Place, Spot, animated, edged, landmark, read_parts, still,
                   typed_props)

STONE = Masonry(courses=(5, 6, 5), lengths=(8, 10, 13),
                shades=("Ttb", "tBb", "BB1", "bb0", "110", "000"),
                left="0T", right="0b", under="0b")


def flames(c: Canvas, x: int, floor: int, width: int, height: int, frame: int) -> None:
    for inset, (ink, share) in enumerate((("R", 1.0), ("o", 0.55), ("y", 0.2))):
        for tongue in range(x + 2 + inset, x + width - 2 - inset, 3):
            reach = round(height * share * (4 + (tongue * 3 + frame * 2) % 5) / 8)
            c.shape([(tongue - 2, floor), (tongue + frame % 2, floor - reach),
                     (tongue + 2, floor)], ink)


def furnace(frame: int) -> Picture:
    c = Canvas(48, 64)
    c.post(18, 4, 26, "BtBBbbbbb111")
    c.sketch(15, 0, "........Bb....... ....BBBBbbb11.... BtBBBbbbbbbb11111 ...11111111111...")
    c.beam(17, 13, 14, "B1")
    c.arch(23, 22, 19, 42, "B")
    c.arch(24, 23, 18, 41, "1")
    c.arch(22, 23, 17, 41, "b")
    for y in range(28, 64, 5):
        c.box(11 - min(6, y - 28), y, 24 + 2 * min(6, y - 28), 1, "1")
        for x in range(10 + y % 2 * 4, 38, 8):
            c.box(x, y + 1, 1, 4, "1")
            c.box(x + 1, y + 1, 3, 1, "B")
    c.arch(23, 37, 11, 23, "B")
    c.arch(23, 39, 9, 20, "r")
    flames(c, 14, 58, 20, 17, frame)
    for x in (18, 23, 28):
        c.post(x, 39, 20, "1")
    c.beam(11, 58, 25, "B1")
    leaves(c, Random(1), 13, 29, 6, "gGh")
    leaves(c, Random(2), 41, 59, 5, "gGh")
    return c.picture


def gears(frame: int) -> Picture:
    c = Canvas(48, 48)
    for dx, ink in ((1, "0"), (0, "b")):
        gear(c, 17 + dx, 18 + dx, 15, 10, frame / 4, ink)
        gear(c, 35 + dx, 34 + dx, 10, 7, 0.3 - frame / 4, ink)
    c.rim("b", "B", 1, 1)
    for x, y in ((17, 18), (35, 34)):
        c.sketch(x - 1, y - 1, "tB. BB1 .11")
    return c.picture


def fallen_gear() -> Picture:
    c = Canvas(32, 32)
    gear(c, 15, 21, 14, 9, 0.3, "b")
    c.rim("b", "B", 1, 1)
    leaves(c, Random(3), 8, 29, 6, "gGh")
    leaves(c, Random(4), 21, 11, 3, "gGh")
    return c.picture


def boiler(frame: int) -> Picture:
    c = Canvas(32, 48)
    c.post(24, 20, 28, "Bb1")
    c.beam(20, 20, 7, "Bb1")
    c.oval(12, 17, 9, 6, "b")
    c.oval(10, 16, 6, 4, "B")
    c.post(3, 17, 27, "BtBBBBBbBbbbbbb1b11")
    for y in (18, 30, 41):
        c.beam(2, y, 21, "B1")
        for x in range(4, 14, 3):
            c.dot(x, y, "t")
    c.sketch(8, 22, ".bbbb. bTTTt1 bTRTt1 bTTbt1 .1111.")
    c.sketch(7, 34, "11111111 1R1o1R1r 1o1y1o1R 11111111" if frame % 2 else
             "11111111 1r1R1R1r 1R1o1o1R 11111111")
    for x in (4, 17):
        c.post(x, 44, 4, "Bb1")
    c.post(11, 8, 4, "Bb")
    steam = (".45 .4.", ".55. 5544 .44.", "454.4 .44..", ".4..3")
    c.sketch(10 + frame, 6 - frame * 2, steam[frame])
    return c.picture


def crucible(frame: int) -> Picture:
    c = Canvas(32, 48)
    chain(c, 14, 0, 18, "Bb")
    c.line([(5, 32), (6, 23), (15, 17), (25, 23), (26, 32)], "B")
    c.shape([(6, 28), (24, 28), (22, 42), (19, 45), (11, 45), (8, 42)], "b")
    c.shape([(7, 29), (11, 30), (12, 44), (9, 42)], "B")
    c.shape([(21, 30), (24, 28), (22, 42), (19, 45)], "1")
    c.oval(15, 28, 9, 3, "B")
    c.oval(15, 28, 7, 2, "r")
    c.oval(15, 28, 5, 1, "R")
    c.box(11 + frame * 2, 28, 2, 1, "o")
    c.dot(12 + frame * 2, 25 - frame * 2, "ooRr"[frame])
    c.line(sag((6, 34), (24, 34), 2), "1")
    c.line(sag((8, 40), (22, 40), 2), "1")
    for x in (4, 24):
        c.sketch(x, 32, "tB. BBb .bb")
    return c.picture


def hook() -> Picture:
    c = Canvas(16, 48)
    chain(c, 6, 0, 30, "Bb")
    c.sketch(3, 29, "..tBBb.. .tBbbb1. .Bb1bb1. ..bbb1.. ...Bb... ...Bb... ....Bb.. t....Bb. "
                    "Bb...Bb. Bb...Bb. .BBBBb.. ..bbb...")
    return c.picture


def tree() -> Picture:
    c = Canvas(64, 64)
    for dx, ink in ((-1, "B"), (0, "b")):
        for points, width in (([(31, 63), (33, 52), (28, 40), (31, 24)], 5),
                              ([(29, 42), (17, 30)], 2), ([(30, 38), (46, 28)], 2),
                              ([(24, 64), (32, 57), (39, 64)], 3)):
            c.line([(x + dx, y) for x, y in points], ink, width)
    rng = Random(6)
    for x, y, length in ((12, 30, 14), (20, 30, 8), (44, 30, 17), (52, 28, 9)):
        c.post(x, y, length, "G")
    for x, y, radius in ((38, 16, 12), (24, 15, 11), (48, 25, 10), (15, 26, 10), (31, 24, 8)):
        leaves(c, rng, x, y, radius, "gGh")
    return c.picture


def bush() -> Picture:
    c = Canvas(32, 16)
    for x, y, radius in ((13, 10, 7), (22, 13, 5), (7, 14, 4)):
        leaves(c, Random(x), x, y, radius, "gGh")
    return c.picture


def valve() -> Picture:
    c = Canvas(32, 32)
    c.post(4, 3, 14, "Bbb1")
    c.beam(6, 15, 20, "Bbb1")
    c.post(24, 17, 12, "Bbb1")
    for x, y in ((3, 2), (3, 12), (23, 20), (23, 28)):
        c.sketch(x, y, "tBBbb1 111111")
    c.disc(16, 16, 6, "r")
    c.disc(16, 16, 4, "1")
    for spoke in range(5):
        c.line([(16, 16), polar(16, 16, 5, spoke / 5)], "r")
    c.sketch(10, 10, "....RRR ..RR... .R..... .R..... R...... R...... ......t")
    return c.picture


def window() -> Picture:
    c = Canvas(48, 48)
    c.disc(20, 19, 17, "0")
    c.disc(20, 19, 16, "b")
    c.disc(20, 19, 13, "G")
    c.disc(18, 17, 10, "h")
    for spoke in range(8):
        c.line([(20, 19), polar(20, 19, 14, spoke / 8)], "1")
    c.disc(20, 19, 4, "1")
    c.disc(20, 19, 3, "h")
    c.rim("0", "B", 1, 1)
    leaves(c, Random(7), 29, 33, 6, "1gG")
    return c.picture


def place() -> Place:
    parts = read_parts("foundry")
    props = [landmark(animated(Spot.FLOOR, furnace, 130)),
             landmark(animated(Spot.FLOOR, boiler, 200)),
             still(Spot.FLOOR, fallen_gear), still(Spot.FLOOR, bush),
             still(Spot.ROOF, tree), animated(Spot.CEILING, crucible, 220),
             still(Spot.CEILING, hook), animated(Spot.WALL, gears, 180),
             still(Spot.WALL, valve), still(Spot.WALL, window), *typed_props(parts)]
    props = edged(props, "g", Spot.FLOOR, Spot.CEILING, Spot.DRIP)
    wall = pattern(STONE, 96, 64, ("Gg1", "gg1", "gg1", "ggg"))
    return Place("foundry", STONE, wall, "0bb10", parts, props, BACKDROPS)
