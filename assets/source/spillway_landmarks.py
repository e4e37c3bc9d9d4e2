"""What tells one screen of the spillway from the next."""

from math import sin
from random import Random

from canvas import Canvas, polar, threshold
from ground import pattern
from ironwork import bezel, casing
from ornament import arrows, tree
from pixels import Picture, outlined
from place import Masonry, Spot, animated, by_hand, still

COBBLES = Masonry(courses=(4, 4, 4, 4), lengths=(5, 7, 9), shades=(), left="", right="", under="")


def great_main(frame: int) -> Picture:
    """It repeats sideways. Water runs behind its sight glass."""
    c = Canvas(96, 32)
    c.beam(0, 6, 96, "01233432322221211110")
    for x in (0, 92):
        c.beam(x, 3, 4, "02344543333222221211111110")
        c.post(x + 3 * (x == 0), 3, 26, "0")
    bezel(c, 47, 15, 13, "32n")
    for y in (12, 15, 18):
        c.box(42 + (y + frame * 2) % 8, y, 3, 1, "c" if y < 15 else "N")
    c.sketch(70, 6, "gGGgGg.g .gGg.g.. .g.g.... ...g....")
    return c.picture


def turbine(frame: int) -> Picture:
    c = Canvas(80, 80)
    bezel(c, 39, 39, 38, "321")
    c.halo(39, 39, 32, "nnN")
    for blade in range(7):
        turn = (blade + frame / 4) / 7
        edge = [polar(39, 39, reach, turn + bend) for reach, bend in ((7, 0), (19, 0), (31, 0.04))]
        c.shape([*edge, polar(39, 39, 31, turn + 0.11), polar(39, 39, 18, turn + 0.07)], "1")
        c.line(edge, "3")
    bezel(c, 39, 39, 10, "321")
    return c.picture


def cistern() -> Picture:
    """Something old lives in it."""
    c, deep = Canvas(112, 48), Canvas(112, 48)
    casing(c, "321")
    for x in range(19, 100, 24):
        c.arch(x, 8, 9, 33, "n")
    deep.wash("Nn", lambda x, y: (y + 7 * sin((x + y / 2) / 4)) / 24, 0.6)
    spine = [(x, round(27 + 6 * sin(x / 10))) for x in range(20, 96)]
    for x, y in spine:
        deep.disc(x, y, min(4, (100 - x) // 12), "1")
        deep.post(x, y - 7, 3, "1" if x % 4 == 0 and 30 < x < 70 else " ")
    deep.sketch(12, 28, "...111111 .11c11111 111111111 ....11111 .11111111")
    for x, y in ((14, 22), (16, 17), (15, 13), (67, 14), (90, 35)):
        deep.dot(x, y, "c")
    c.fill_over("n", deep.picture)
    return c.picture


def fossil() -> Picture:
    c = Canvas(80, 32)
    for x in range(24, 66, 5):
        half = round(12 * sin((x - 8) / 21))
        c.line([(x + 3, 16 - half), (x, 16), (x + 3, 16 + half)], "2")
        c.box(x - 1, 15, 4, 2, "3")
    c.shape([(3, 15), (12, 8), (21, 7), (19, 16), (21, 24), (12, 23), (5, 20), (12, 17)], "2")
    c.line([(3, 15), (12, 8), (21, 7)], "3")
    c.disc(13, 12, 2, "0")
    for y in (6, 11, 21, 26):
        c.line([(68, 16), (72 + abs(y - 16) // 2, y)], "2")
    return c.picture


def pump(frame: int) -> Picture:
    """A flywheel and a cylinder, with nothing level enough to pass for a ledge."""
    c = Canvas(96, 80)
    c.rod([(74, 30), (74, 12), (88, 12), (88, 80)], "0gG", 6)
    for spoke in range(6):
        c.rod([(31, 44), polar(31, 44, 26, (spoke + frame / 4) / 6)], "0bB", 3)
    for radius, ink, width in ((30, "0", 8), (29, "B", 6), (27, "r", 4)):
        c.ring(31, 44, radius, ink, width)
    c.shape([(27, 44), (35, 44), (45, 79), (17, 79)], "g")
    c.line([(27, 44), (17, 79)], "G")
    c.arch(31, 62, 6, 18, "0")
    bezel(c, 31, 44, 8, "tBb")
    c.arch(73, 24, 12, 56, "0")
    c.arch(73, 25, 11, 55, "G")
    c.arch(75, 26, 9, 54, "g")
    for y in (38, 70):
        c.beam(60, y, 27, "0tBb0")
    c.post(71, 46, 20, "0nnn0")
    c.post(72, 52 + (0, 3, 6, 3)[frame], 13 - (0, 3, 6, 3)[frame], "cNN")
    return c.picture


def moon_window() -> Picture:
    c = Canvas(96, 96)
    for y in range(14, 96):
        for x in range(56 - y * 3 // 5, 96 - y * 3 // 5 + 14):
            if x < 90 and (x + y * 3 // 5) % 18 > 2 and threshold(x, y) < 0.95 - y / 100:
                c.dot(x, y, "n")
    for inset, ink in ((0, "0"), (1, "3"), (2, "2"), (4, "0"), (5, "N")):
        c.arch(72, 2 + inset, 20 - inset, 58 - 2 * inset, ink)
    c.tint("N", "c", lambda x, y: threshold(x, y) < 1.3 - (y + 86 - x) / 34)
    for x in (67, 77):
        c.post(x, 7, 48, "1")
    for y in (21, 33, 45):
        c.beam(57, y, 31, "1")
    c.ring(72, 17, 5, "1")
    return c.picture


def downpipes() -> Picture:
    """They repeat downward."""
    c = Canvas(32, 48)
    c.post(3, 0, 48, "0gGGGggggggg110")
    c.post(21, 0, 48, "0Bbbb0")
    c.post(1, 20, 5, "0GGGGGggggggggg1100")
    c.beam(2, 25, 17, "0")
    c.post(20, 38, 3, "0tBBbb10")
    return c.picture


def gargoyle() -> Picture:
    """A river god's face. A waterfall starts a tile in from its left, on its last row."""
    c = Canvas(64, 64)
    for lock in range(14):
        x, y = polar(31, 31, 23, lock / 14)
        for shift, radius, ink in ((0, 8, "0"), (0, 7, "3"), (1, 6, "2"), (1, 2, "1")):
            c.disc(x + shift, y + shift, radius, ink)
    for shift, radius, ink in ((0, 22, "0"), (0, 21, "4"), (1, 20, "3")):
        c.disc(31 + shift, 31 + shift, radius, ink)
    for side in (-1, 1):
        c.line([(31 + side * 4, 24), (31 + side * 15, 19)], "1", 2)
        c.oval(31 + side * 10, 26, 3, 1, "0")
        c.dot(31 + side * 9, 26, "c")
    c.shape([(31, 24), (36, 35), (26, 35)], "2")
    c.line([(30, 24), (26, 34)], "4")
    c.arch(31, 38, 13, 26, "0")
    c.tint("23", "gG", lambda x, y: y > 44 + 5 * sin(x / 2))
    c.beam(20, 45, 24, "GcN")
    for x in (22, 37):
        c.sketch(x, 40, "5554 .54. .54. ..4.")
    return c.picture


def willow() -> Picture:
    c = tree("0bB", "0gGh")
    rng = Random(2)
    for x in range(6, 90, 3):
        top = 36 + rng.randrange(10)
        if abs(x - 48) > 8:
            c.post(x, top, rng.randint(12, 36), rng.choice(("Gg", "g0", "G0")))
    return c.picture


def lock_house() -> Picture:
    c = Canvas(64, 80)
    c.post(43, 10, 26, "3221111")
    c.put(10, 42, pattern(COBBLES, 48, 48, ("432", "332", "321")).crop((0, 0, 44, 38)))
    c.shape([(31, 14), (55, 46), (7, 46)], "b")
    for x in range(13, 52, 4):
        c.post(x, 18 + abs(x - 31) * 4 // 3, 29 - abs(x - 31) * 4 // 3, "1")
    c.beam(9, 46, 46, "B01")
    c.rod([(3, 47), (18, 32), (31, 10), (44, 32), (60, 47)], "0gG", 5)
    c.disc(31, 34, 4, "0")
    c.disc(31, 34, 3, "t")
    c.post(31, 31, 7, "b")
    c.arch(42, 56, 6, 24, "0")
    c.arch(42, 57, 5, 23, "b")
    c.box(15, 53, 15, 15, "0")
    c.box(16, 54, 13, 13, "t")
    c.shape([(16, 54), (27, 54), (16, 65)], "T")
    c.post(22, 54, 13, "b")
    c.beam(16, 60, 13, "b")
    c.sketch(14, 66, ".G.hG..G.Gh..hG.G GgGGgGGgGgGGGgGGg bBBBBBBBBBBBBBBBb .bbbbbbbbbbbbbbb.")
    c.sketch(39, 62, "B.B.B B.B.B B.B.B B.B.B B.B.B B.B.B B.B.y B.B.B B.B.B B.B.B B.B.B")
    return outlined(c.picture)


def harbour_light(frame: int) -> Picture:
    c = Canvas(48, 96)
    c.shape([(18, 31), (28, 31), (34, 95), (12, 95)], "4")
    c.tint("4", "r", lambda x, y: (y + x // 3) // 13 % 2 == 0)
    c.tint("4r", "3b", lambda x, y: x > 24 + y // 24)
    c.rim("4r", "5R", 1, 0)
    c.beam(14, 28, 19, "421")
    c.post(18, 16, 12, "2hHYH2HYHh2" if frame < 2 else "2GhHh2hHhG2")
    c.shape([(23, 7), (31, 15), (15, 15)], "2")
    c.arch(23, 82, 3, 14, "0")
    return outlined(c.picture)


def buoy(frame: int) -> Picture:
    """It marks water that has no bottom."""
    c = Canvas(32, 32)
    x = 15 + (0, 1, 0, -1)[frame]
    c.shape([(x - 1, 10), (x + 1, 10), (20, 26), (10, 26)], "R")
    c.tint("R", "5", lambda x, y: 16 < y < 21)
    c.tint("R5", "r4", lambda x, y: x > 16)
    c.oval(15, 30, 9, 4, "r")
    c.beam(9, 26, 13, "R")
    c.sketch(x - 2, 4, ".333. 3xxx3 3xxx3 3xxx3 .333. ..3..".replace("x", "er"[frame // 2]))
    return outlined(c.picture)


LANDMARKS = [
    *map(by_hand, [animated(Spot.INLAY, great_main, 110), animated(Spot.INLAY, turbine, 130),
                   still(Spot.INLAY, cistern), animated(Spot.FLOOR, pump, 150),
                   still(Spot.WALL, moon_window), still(Spot.WALL, downpipes),
                   still(Spot.WALL, gargoyle), still(Spot.FLOOR, willow),
                   still(Spot.FLOOR, lock_house), animated(Spot.FLOOR, harbour_light, 500),
                   animated(Spot.WALL, buoy, 400), still(Spot.INLAY, fossil)]),
    *arrows("B")]
