"""The spillway at night: wet concrete, falling water and sodium lamps."""

from math import pi, sin
from random import Random

from canvas import Canvas, polar, sag, threshold
from ground import pattern
from pixels import Picture
from place import (Masonry, Place, Spot, animated, by_hand, edged, landmark, read_parts, still,
                   typed_props)
from spillway_backdrops import BACKDROPS
from spillway_landmarks import LANDMARKS

CONCRETE = Masonry(courses=(8, 8), lengths=(16, 12, 20),
                   shades=("542", "432", "331", "221", "110", "000"),
                   left="05", right="03", under="02", rivets=True)
GLAZED = Masonry(courses=(4, 4, 4, 4), lengths=(8,), shades=(), left="", right="", under="")


def waterfall(frame: int) -> Picture:
    """It repeats downward."""
    c = Canvas(32, 32, wrap_y=True)
    rng = Random(1)
    c.post(4, 0, 32, "nNNGGNNNGGGNNNNGGNNGgGng")
    for ink, streaks in (("g", 8), ("N", 14), ("c", 11)):
        for _ in range(streaks):
            c.post(rng.randint(4, 26), rng.randrange(32) + frame * 8 - 16, rng.randint(4, 11), ink)
    for x, y in ((2, 5), (29, 20), (9, 14), (20, 27)):
        c.post(x, y + frame * 8 - 16, 2, "C" if 4 < x < 28 else "N")
    return c.picture


def outfall(frame: int) -> Picture:
    """The mouth of a drain, to put on top of a waterfall."""
    c = Canvas(32, 32)
    for dx, radius, ink in ((0, 15, "0"), (0, 14, "4"), (1, 13, "2"), (0, 12, "3"), (0, 10, "0")):
        c.disc(15 + dx, 15 + dx, radius, ink)
    for x in (10, 15, 20):
        c.post(x, 6, 16, "2")
    c.put(0, 22, waterfall(frame).crop((0, 22, 32, 32)))
    c.beam(6, 19, 20, "GcN")
    for x in range(5 + frame, 25, 4):
        c.sketch(x, 20, "CC .c")
    return c.picture


def water(frame: int) -> Picture:
    """It repeats sideways."""
    c = Canvas(32, 32, wrap_x=True)
    c.wash("Nn1", lambda x, y: 0.6 + y / 19, 0.6)
    for x in range(32):
        top = 1 + round(1.3 * sin((x / 32 + frame / 4) * 2 * pi))
        c.box(x, 0, 1, top, ".")
        c.beam(x, top, 1, "Cc" if (x + frame * 8) % 32 > 25 else "cN")
    for x, y, length in ((3, 11, 7), (19, 14, 5), (10, 20, 6), (26, 26, 4)):
        c.box(x + (0, 1, 2, 1)[(frame + y) % 4], y, length, 1, "N" if y < 24 else "n")
    return c.picture


def splash(frame: int) -> Picture:
    c = Canvas(32, 16)
    c.put(0, 0, waterfall(frame).crop((0, 0, 32, 16)))
    rng = Random(frame)
    for ink, floor in (("c", 12), ("C", 16)):
        for x in range(3, 30, 4):
            c.disc(x, floor - rng.randrange(3), rng.randint(2, 3), ink)
    for _ in range(7):
        c.dot(rng.randrange(32), rng.randrange(2, 10), "C")
    return c.picture


def street_lamp(frame: int) -> Picture:
    c = Canvas(48, 80)
    for y in range(14, 72):
        for x in range(27 - (y - 6) // 4, 29 + (y - 6) // 4):
            if threshold(x, y) < 0.5 - y / 150:
                c.dot(x, y, "t" if y < 26 else "B")
    c.halo(28, 12, 11, "Bt")
    c.line([(12, 79), (12, 12), (14, 7), (19, 5), (27, 6)], "0", 3)
    c.line([(12, 79), (12, 12), (14, 7), (19, 5), (27, 6)], "3")
    c.post(13, 16, 40, "B")
    c.post(9, 68, 12, "0433t20")
    c.beam(9, 67, 7, "0")
    c.sketch(21, 5, "...0000000.... .00444443300.. 0433333333220. 00000000000000 "
                    "..oyYY77YYyo.. ...oyYYYYyo... .....oooo.....")
    for moth in range(2):
        c.dot(*polar(28, 17, 6 + moth * 3, frame / 4 * (1 - 2 * moth) + moth * 0.3), "Y")
    return c.picture


def bulkhead_lamp() -> Picture:
    """A tube, since a round orange lamp passes for a parcel."""
    c = Canvas(48, 48)
    c.halo(24, 24, 23, "bbB")
    c.post(20, 12, 25, "032222210")
    c.post(22, 16, 17, "tTyTt")
    for y in (12, 33):
        c.beam(21, y, 7, "0432" if y < 24 else "3210")
    return c.picture


def wheel(c: Canvas, x: int, y: int, radius: int, turn: float, inks: str) -> None:
    for shift, ink in enumerate(inks):
        c.line([polar(x - shift, y - shift, radius, step / 24) for step in range(25)], ink, 2)
        for spoke in range(6):
            c.line([(x - shift, y - shift),
                    polar(x - shift, y - shift, radius, (spoke + turn) / 6)], ink)


def water_wheel(frame: int) -> Picture:
    c = Canvas(80, 80)
    for paddle in range(18):
        turn = (paddle + frame / 4) / 18
        c.line([polar(40, 40, 27, turn), polar(40, 40, 38, turn)], "0", 6)
        c.line([polar(40, 40, 27, turn), polar(40, 40, 38, turn)], "B", 3)
    wheel(c, 40, 40, 33, frame / 4, "0Bt")
    wheel(c, 40, 40, 26, frame / 4 + 0.5, "0B")
    c.shape([(37, 40), (43, 40), (54, 79), (26, 79)], "1")
    c.line([(37, 40), (26, 79)], "3")
    c.shape([(40, 56), (46, 79), (34, 79)], ".")
    for radius, ink in ((6, "0"), (5, "3"), (2, "1")):
        c.disc(40, 40, radius, ink)
    fed = Canvas(96, 112)
    fed.put(56, 14, waterfall(frame).crop((10, 0, 20, 32)))
    for y in (46, 78):
        fed.put(66, y, waterfall(frame).crop((12, 0, 18, 32)))
    fed.put(0, 32, c.picture)
    fed.rod([(60, 16), (60, 8), (88, 8), (88, 112)], "0gG", 9)
    fed.post(53, 14, 4, "0GGGgggggggggg0")
    fed.put(54, 104, splash(frame).crop((0, 8, 32, 16)))
    return fed.picture


def sluice() -> Picture:
    c = Canvas(48, 64)
    c.box(8, 26, 32, 38, "1")
    for y in range(27, 50, 6):
        c.beam(9, y, 30, "GgggG")
    for x in (4, 39):
        c.post(x, 20, 44, "32211")
    c.post(23, 10, 18, "42")
    c.line(sag((5, 22), (42, 22), -5), "2", 4)
    wheel(c, 24, 10, 7, 0.3, "bB")
    return c.picture


def railing() -> Picture:
    c = Canvas(48, 32)
    for y in (17, 24):
        c.beam(2, y, 44, "31")
    for x in (2, 16, 30, 44):
        c.post(x, 16, 16, "31")
    for radius, ink in ((6, "0"), (5, "t"), (2, "0")):
        c.disc(23, 23, radius, ink)
    c.tint("t", "5", lambda x, y: abs(x - 23) < 2 or abs(y - 23) < 2)
    return c.picture


def standpipes() -> Picture:
    c = Canvas(32, 48)
    for x, top in ((5, 10), (19, 26)):
        c.post(x, top, 48, "gGGgggg")
        for y in range(top, 48, 14):
            c.post(x - 1, y, 2, "GGGGGgggg")
    c.beam(12, 34, 7, "Ggg")
    c.disc(8, 7, 4, "3")
    c.disc(8, 7, 3, "5")
    c.line([(8, 7), (10, 5)], "R")
    c.post(21, 21, 5, "32")
    c.beam(17, 20, 11, "Br")
    return c.picture


def culvert(frame: int) -> Picture:
    c = Canvas(48, 48)
    c.arch(23, 3, 19, 42, "2")
    for step in range(9):
        c.line([polar(23, 22, 14, -step / 16), polar(23, 22, 19, -step / 16)], "1")
    c.arch(23, 8, 14, 37, "0")
    c.halo(23, 33, 12, "gG")
    c.beam(9, 38, 29, "NGGgggg")
    for x in range(10, 34, 8):
        c.box(x + frame, 38 + x % 3, 3, 1, "c")
    for x in range(13, 36, 5):
        c.post(x, 9 + abs(x - 23) // 3, 34, "1")
    c.beam(3, 44, 41, "321")
    return c.picture


def porthole() -> Picture:
    c = Canvas(48, 48)
    for dx, radius, ink in ((1, 20, "0"), (0, 20, "3"), (1, 18, "2"), (0, 16, "0"), (0, 15, "n")):
        c.disc(23 + dx, 23 + dx, radius, ink)
    c.tint("n", "N", lambda x, y: threshold(x, y) < (y - 20) / 12 + 0.3 * sin(x / 3))
    for bolt in range(10):
        c.dot(*polar(23, 23, 18, bolt / 10), "4")
    c.sketch(15, 25, "..111..1 .1111111 1c111111 .11111.1")
    c.sketch(27, 31, ".11.1 1111. .11.1")
    for x, y in ((13, 21), (14, 17), (30, 15)):
        c.dot(x, y, "c")
    return c.picture


def manifold() -> Picture:
    c = Canvas(64, 32)
    for y, left, right in ((7, 5, 58), (20, 13, 46)):
        c.beam(left, y, right - left, "032210")
        for x in (left, right):
            for radius, ink in ((5, "0"), (4, "3"), (3, "2")):
                c.disc(x, y + 3, radius, ink)
        for x in range(left + 11, right - 6, 14):
            c.post(x, y - 1, 8, "0420")
    c.post(34, 12, 9, "03210")
    wheel(c, 25, 22, 5, 0.4, "0r")
    c.post(45, 13, 5, "G")
    return c.picture


def depth_gauge() -> Picture:
    c = Canvas(16, 48)
    c.post(3, 2, 44, "3333333331")
    for y in range(4, 45, 3):
        c.box(4, y, 6 if y % 4 == 0 else 3, 1, "1")
    c.tint("3", "G", lambda x, y: y > 32 + x % 3)
    return c.picture


def cables() -> Picture:
    c = Canvas(48, 16)
    for start, end, depth in ((1, 30, 9), (14, 46, 12), (4, 40, 5)):
        c.line(sag((start, 0), (end, 0), depth), "2")
    return c.picture


def drip(frame: int) -> Picture:
    c = Canvas(16, 32)
    c.sketch(4, 0, "gGGGGGg .gGcGg. ...G...")
    c.post(7, (3, 5, 13, 26)[frame], (1, 2, 3, 4)[frame], "c")
    return c.picture


def tiling() -> Picture:
    """Glazed bricks between piers."""
    c = Canvas(192, 64)
    c.put(0, 0, pattern(GLAZED, 192, 64, ("ng1", "gg1", "gg1", "111")))
    c.post(17, 0, 64, "1" + "2" + "1" * 10 + "001")
    for y in range(0, 64, 16):
        c.beam(18, y, 11, "02")
        c.sketch(22, y + 8, "2..2")
    return c.picture


def place() -> Place:
    parts = read_parts("spillway")
    solid = [landmark(still(Spot.FLOOR, sluice)), landmark(still(Spot.FLOOR, standpipes)),
             *typed_props(parts)]
    props = [*edged(solid, "0", Spot.FLOOR), animated(Spot.ROOF, street_lamp, 140),
             still(Spot.ROOF, railing), still(Spot.WALL, bulkhead_lamp),
             animated(Spot.WALL, culvert, 200),
             landmark(still(Spot.WALL, depth_gauge)),
             still(Spot.WALL, porthole), still(Spot.WALL, manifold),
             still(Spot.CEILING, cables), animated(Spot.CEILING, drip, 170),
             by_hand(animated(Spot.FLOOR, water_wheel, 150)),
             by_hand(animated(Spot.WALL, water, 200)),
             *(by_hand(animated(Spot.WALL, paint, 90)) for paint in (waterfall, outfall, splash)),
             *LANDMARKS]
    return Place("spillway", CONCRETE, tiling(), "02210", parts, props, BACKDROPS)
