"""The repair works: stacked timber, tarpaulin and paper lanterns."""

from random import Random

from canvas import Canvas, polar, recoloured, sag
from pixels import Picture
from place import (Masonry, Place, Spot, animated, by_hand, edged, landmark, read_parts, still,
                   typed_props)
from scaffolds_backdrops import BACKDROPS, eaves
from scaffolds_landmarks import LANDMARKS, timber_frame

TIMBER = Masonry(courses=(4, 4, 4, 4), lengths=(13, 19, 16),
                 shades=("TtB", "tBb", "tBb", "Bb1", "bb0", "110", "000"),
                 left="0sTt0", right="0BtT0", under="0bBt0")
SWAY = (0, 1, 0, -1)


def tarpaulin() -> Picture:
    """Sheets laced to a frame of poles."""
    c = Canvas(96, 96, wrap_x=True, wrap_y=True)
    rng = Random(3)
    c.box(0, 0, 96, 96, "1")
    for x, y in ((0, 0), (48, 0), (0, 48), (48, 48)):
        ink = "2" if x == y else "n" if x else "2"
        c.shape([*sag((x + 4, y + 4), (x + 46, y + 4), 3), (x + 44, y + 24),
                 *sag((x + 4, y + 46), (x + 46, y + 46), -2)[::-1], (x + 6, y + 24)], ink)
        for depth in (9, 17, 27):
            fold = sag((x + 5, y + 5), (x + 45, y + 5), depth)
            c.line(fold[rng.randint(1, 6):rng.randint(13, 19)], "1")
            c.line(fold[rng.randint(24, 30):-2], "1")
        c.post(x, y, 48, "b0")
        c.beam(x, y, 48, "b0")
        c.sketch(x - 1, y - 1, "B..B .Bb. .bB. B..B")
    c.sketch(24, 80, "1.1.1.1. .3333331 1333333. .3333331 1333333. .1.1.1.1")
    return c.picture


def lantern(c: Canvas, x: int, y: int, radius: int, inks: str = "pPkK") -> None:
    """It hangs from x, y. The inks go from rim to flame: rose, as parcels and shots are orange."""
    middle = y + radius + 1
    c.oval(x, middle, radius + 1, radius + 1, "0")
    for step, ink in enumerate(inks):
        c.oval(x, middle, radius - step * radius // 4, radius - step // 2, ink)
    for side in (-1, 1) if radius > 4 else ():
        c.post(x + side * (radius // 2 + 1), y + 3, 2 * radius - 3, inks[0])
    for end in (y, middle + radius):
        c.beam(x - radius // 2, end, radius // 2 * 2 + 1, "b0")
    c.post(x, middle + radius + 2, radius // 2 + 1, "R")


def hanging_lantern(frame: int) -> Picture:
    c = Canvas(32, 32)
    c.halo(16, 16, 15, "rp")
    c.line([(16, 0), (16 + SWAY[frame], 10)], "B")
    lantern(c, 16 + SWAY[frame], 10, 5)
    return c.picture


def wall_lantern(frame: int) -> Picture:
    c = Canvas(48, 48)
    c.halo(24, 24, 21 + frame % 2, "rp")
    c.sketch(15, 12, "BBBBBBBBBB Bb.b.....b Bbb......b Bb.......b Bb.......b")
    lantern(c, 24, 17, 6)
    return c.picture


def lantern_pole(frame: int) -> Picture:
    c = Canvas(32, 64)
    c.halo(19, 20, 12, "p")
    c.post(5, 4, 60, "0tB0")
    c.beam(2, 7, 21, "0tB0")
    c.line([(8, 17), (15, 10)], "B")
    c.sketch(5, 7, "T..T .TT. .TT. T..T")
    c.post(19, 11, 4, "0")
    lantern(c, 19 + SWAY[frame], 14, 5)
    return c.picture


def festoon(frame: int) -> Picture:
    """It repeats sideways."""
    c = Canvas(64, 32)
    line = sag((0, 1), (63, 1), 9)
    c.line(line, "0")
    for index, (x, y) in enumerate(line[8::16]):
        c.halo(x, y + 6, 8, "p")
        lantern(c, x + SWAY[(frame + index) % 4], y + 1, 3, ("ppPk", "PPkK")[index % 2])
    return c.picture


def banner(frame: int) -> Picture:
    c = Canvas(16, 64)
    for y in range(6, 44):
        shift = SWAY[(frame - y // 7) % 4] * (y > 14)
        c.post(4 + shift, y, 1, "0PPppppp20" if y < 40 else "0Pp0..0p20")
        if 11 < y < 35 and y % 8 < 6:
            c.post(7 + shift, y, 1, ("kkkk", " k  ", "kkk ", " k k", "k  k", "k kk")[y * 5 % 6])
    c.post(1, 2, 62, "0B0")
    c.beam(1, 4, 14, "0B0")
    return c.picture


def crane(frame: int) -> Picture:
    """Worked by a treadwheel."""
    c = Canvas(80, 96)
    c.line([(30, 8), (74, 20)], "1")
    c.line([(30, 8), (6, 76)], "1")
    c.line([(74, 20), (72 + SWAY[frame], 50)], "1")
    for shift, ink, width in ((0, "0", 5), (0, "b", 3), (-1, "B", 1)):
        for line in (((30, 95), (30, 6)), ((30, 60), (74, 20)), ((48, 95), (30, 62))):
            c.line([(x + shift, y + shift) for x, y in line], ink, width)
    for ink, width in (("0", 4), ("B", 2)):
        c.line([polar(20, 76, 17, step / 24) for step in range(25)], ink, width)
    for spoke in range(8):
        c.line([(20, 76), polar(20, 76, 16, spoke / 8)], "b")
    c.disc(20, 76, 2, "t")
    c.disc(74, 20, 3, "0")
    c.disc(74, 20, 2, "t")
    c.sketch(66 + SWAY[frame], 50, ".....11..... ...11..11... .11......11. 044444444330 "
             + "043333333320 " * 4 + "032222222220 000000000000")
    c.sketch(32, 2 + frame % 2, "RRRr... RRRRRRr RRr....")
    return c.picture


def tea_stall(frame: int) -> Picture:
    c = Canvas(64, 64)
    c.box(12, 22, 40, 42, "b")
    c.halo(32, 38, 18, "rBt")
    for x in (10, 51):
        c.post(x, 20, 44, "0Bb0")
    for x in range(15, 50, 7):
        c.box(x, 22, 6, 8 + SWAY[(frame + x) % 4], "n")
        c.dot(x + 2, 25, "5")
    eaves(c, 32, 21, 25, "42")
    c.box(12, 50, 40, 14, "b")
    for x in range(15, 52, 5):
        c.post(x, 52, 12, "1")
    c.beam(8, 48, 49, "Bb0")
    c.sketch(20, 41, "...11...... ..1..1..... 1.1111..... .111111.... .111111..55 .111111..44 "
                     "..1111.....")
    c.sketch(18, 33 + frame % 2, ".5 5. 5. .5 .5" if frame < 2 else "5. .5 .5 5. 5.")
    c.sketch(38, 41, ".0...0... .00000... .0y0y0... .00000... ..00000.0 ..00000.0 ..000000.")
    lantern(c, 5, 21, 3)
    lantern(c, 58, 21, 3)
    return c.picture


def stone_face() -> Picture:
    """One of the city's old guardians, half mended."""
    c = Canvas(80, 112)
    c.oval(40, 118, 39, 20, "0")
    c.oval(40, 118, 38, 19, "3")
    c.post(23, 80, 24, "043" + "2" * 30 + "10")
    c.line(sag((20, 102), (60, 102), 7), "2", 2)
    for dx, rx, ry, ink in ((0, 33, 42, "0"), (0, 32, 41, "4"), (2, 30, 39, "2"),
                            (-1, 27, 37, "3")):
        c.oval(40 + dx, 50 + dx // 2, rx, ry, ink)
    for x in range(14, 68, 8):
        y = 14 + abs(x - 38) ** 2 // 60
        for dx, radius, ink in ((1, 6, "1"), (0, 5, "4"), (1, 4, "3"), (1, 1, "2")):
            c.disc(x + dx, y + dx, radius, ink)
    for x in (18, 45):
        c.line(sag((x - 1, 40), (x + 17, 40), -4), "2", 2)
        c.line(sag((x, 47), (x + 15, 47), 3), "1", 2)
        c.line(sag((x + 2, 44), (x + 13, 44), -1), "4")
    c.shape([(41, 42), (46, 63), (40, 66), (41, 60)], "2")
    c.line([(38, 42), (34, 62)], "4")
    c.line(sag((33, 64), (46, 64), 2), "1")
    c.line(sag((28, 73), (51, 73), 3), "1", 2)
    c.line(sag((34, 79), (45, 79), 1), "4")
    c.line([(56, 24), (52, 33), (58, 42), (55, 54), (61, 62), (57, 76)], "t")
    c.line([(55, 54), (49, 58)], "t")
    return recoloured(c.picture, "1234t", "2345T")


def lumber() -> Picture:
    c = Canvas(32, 16)
    for x, y in ((6, 12), (13, 12), (20, 12), (27, 12), (10, 6), (17, 6)):
        for radius, ink in ((4, "0"), (3, "b"), (2, "B"), (0, "b")):
            c.disc(x, y, radius, ink)
    return c.picture


def covered_load() -> Picture:
    c = Canvas(32, 32)
    c.shape([(2, 29), (5, 14), (17, 11), (20, 18), (27, 19), (30, 29)], "n")
    c.rim("n", "N", 1, 1)
    for line in (((9, 14), (7, 29)), ((16, 13), (19, 29)), ((4, 22), (28, 24))):
        c.line(line, "B")
    c.line([(12, 16), (12, 28)], "1")
    c.beam(2, 30, 29, "Bb")
    return c.picture


def plans() -> Picture:
    c = Canvas(32, 32)
    c.box(4, 5, 24, 22, "b")
    c.box(6, 7, 14, 18, "n")
    for y, half in ((10, 1), (14, 2), (18, 3), (22, 5)):
        c.line([(13 - half, y + 1), (13 - half, y - 2), (13 + half, y - 2), (13 + half, y + 1)],
               "N")
    c.sketch(21, 9, ".R... 44444 43334 44444 43344 4444. ..... ..R.. .4444 .4334 .4444")
    return c.picture


def log_ends() -> Picture:
    c = Canvas(48, 32)
    for x, y, size in ((9, 22, 7), (24, 23, 6), (38, 22, 7), (17, 10, 6), (31, 11, 5)):
        for inset, ink in enumerate("0b11b11"[:size]):
            c.disc(x, y, size + 1 - inset, ink)
        c.line([(x, y), (x + size - 2, y - 3)], "0")
    return c.picture


def place() -> Place:
    parts = read_parts("scaffolds")
    solid = [still(Spot.FLOOR, covered_load), *typed_props(parts)]
    props = [*edged(solid, "0", Spot.FLOOR), still(Spot.FLOOR, lumber), still(Spot.WALL, plans),
             landmark(still(Spot.INLAY, log_ends)), *LANDMARKS,
             animated(Spot.FLOOR, lantern_pole, 420), animated(Spot.FLOOR, banner, 200),
             animated(Spot.CEILING, hanging_lantern, 420), animated(Spot.WALL, wall_lantern, 300),
             by_hand(animated(Spot.FLOOR, crane, 450)),
             by_hand(animated(Spot.FLOOR, tea_stall, 350)),
             landmark(animated(Spot.CEILING, festoon, 420)), by_hand(still(Spot.FLOOR, stone_face))]
    return Place("scaffolds", TIMBER, tarpaulin(), "0Bb0", parts, props, BACKDROPS, timber_frame())
