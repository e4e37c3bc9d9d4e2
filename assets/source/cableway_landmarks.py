"""What tells one station of the cableway from the next."""

from math import sin

from canvas import Canvas, polar, sag, threshold
from ironwork import bezel, casing, gear, lattice
from ornament import arrows, numerals, worn
from pixels import Picture, outlined
from place import Spot, animated, by_hand, landmark, still


def steel_frame() -> Picture:
    """Deep ground: plates behind crossed girders."""
    c = Canvas(96, 96, wrap_x=True, wrap_y=True)
    c.box(0, 0, 96, 96, "0")
    for ends in (((0, 0), (96, 96)), ((96, 0), (0, 96))):
        c.line(ends, "1", 5)
    c.beam(0, -3, 96, "n11111")
    c.post(-4, 0, 96, "n111111n")
    for along in range(4, 96, 8):
        c.dot(0, along, "n")
    for x, y in ((0, 0), (48, 48)):
        c.shape([(x - 11, y), (x, y - 11), (x + 11, y), (x, y + 11)], "1")
        c.line([(x - 11, y), (x, y - 11)], "n")
        c.sketch(x - 3, y - 3, "...n... ....... ....... n..n..n ....... ....... ...n...")
    return c.picture


def control_room() -> Picture:
    c = Canvas(64, 32)
    casing(c, "Nnb")
    glow = Canvas(64, 32)
    glow.halo(26, 8, 34, "BBt")
    c.fill_over("b", glow.picture)
    c.sketch(18, 13, ".1111... 111111.. .1111... .1111... ..11.... .11111.1 11111111 111111.. "
             "111111..")
    c.beam(6, 22, 52, "1111")
    c.sketch(29, 17, "1...1....111111 .1..1....1cc1H1 .1..1....111111 11111111.1e1cc1 "
             "111111111111111")
    for x in (14, 48):
        c.post(x, 6, 20, "n0")
    return c.picture


def fan(frame: int) -> Picture:
    c = Canvas(48, 48)
    bezel(c, 23, 23, 22, "Nnb")
    c.halo(23, 23, 16, "bB")
    for blade in range(4):
        turn = (blade + frame / 4) / 4
        c.shape([(23, 23), polar(23, 23, 16, turn), polar(23, 23, 16, turn + 0.12)], "0")
    c.disc(23, 23, 3, "n")
    return c.picture


def stairwell() -> Picture:
    """It repeats downward."""
    c = Canvas(32, 48)
    c.post(3, 0, 48, "0Nn0" + "1" * 18 + "0nn0")
    for y, ink in ((3, "B"), (27, "b")):
        c.box(8, y, 16, 19, ink)
    c.tint("B", "t", lambda x, y: threshold(x, y) < 1.2 - y / 14)
    for step in range(8):
        c.box(8 + 2 * step, 20 - 2 * step, 2, 4, "1")
        c.box(22 - 2 * step, 44 - 2 * step, 2, 4, "1")
    return c.picture


def winding_gear(frame: int) -> Picture:
    """What hauls the whole line."""
    c = Canvas(112, 80)
    casing(c, "Nn1")
    c.halo(44, 40, 33, "bb")
    for y in (13, 66):
        c.beam(40, y, 66, "B")
    gear(c, (40, 39), 30, 16, (frame + 0.5) / 4, "tBb", "b")
    gear(c, (83, 39), 16, 9, -(frame + 0.5) / 4, "431", "1")
    return c.picture


def storm_window() -> Picture:
    c = Canvas(80, 48)
    casing(c, "43g")
    sky = Canvas(80, 48)
    sky.wash("1gGhn", lambda x, y: (y + 4 * sin(x / 9)) / 6.5, 0.9)
    for x in range(0, 96, 11):
        sky.disc(x, 45 - x * 7 % 5, 8, "4")
        sky.line([(x + 6, 8 + x * 5 % 17), (x, 11 + x * 5 % 17)], "c")
    c.fill_over("g", sky.picture)
    for x in (27, 51):
        c.post(x, 5, 38, "31")
    return c.picture


def warning() -> Picture:
    c = Canvas(32, 32)
    c.shape([(15, 3), (29, 27), (1, 27)], "t")
    c.post(14, 11, 9, "111")
    c.post(14, 22, 3, "111")
    return worn(c)


def line_map() -> Picture:
    c = Canvas(48, 32)
    casing(c, "431")
    stops = [(9, 22), (17, 20), (24, 13), (31, 18), (38, 9)]
    c.line(stops, "N")
    for x, y in stops:
        c.disc(x, y, 1, "t")
    return c.picture


def windmill(frame: int) -> Picture:
    c = Canvas(80, 112)
    c.shape([(38, 36), (41, 36), (44, 111), (35, 111)], "3")
    c.line([(38, 36), (35, 111)], "5")
    for blade in range(3):
        turn = (blade + frame / 4) / 3
        tip = polar(39, 37, 35, turn)
        c.shape([(39, 37), polar(39, 37, 10, turn + 0.08), tip], "5")
        c.line([polar(39, 37, 28, turn), tip], "t", 2)
    c.disc(39, 37, 3, "4")
    return outlined(c.picture, "1")


def weather_dome() -> Picture:
    c = Canvas(64, 80)
    lattice(c, 20, 46, 36, 22, "42")
    for shift, radius, ink in ((0, 23, "3"), (-2, 20, "4"), (-6, 12, "5")):
        c.disc(31 + shift, 28 + shift, radius, ink)
    inner = [polar(31, 28, 11, corner / 5 + 0.05) for corner in range(6)]
    c.line(inner, "2")
    for corner, start in enumerate(inner):
        for side in (-0.07, 0.07):
            c.line([start, polar(31, 28, 23, corner / 5 + 0.05 + side)], "2")
    c.sketch(30, 2, ".e. ReR .2.")
    return outlined(c.picture, "1")


def balloon() -> Picture:
    c = Canvas(80, 112)
    c.shape([(22, 22), (6, 8), (3, 10), (9, 22), (3, 34), (6, 36)], "b")
    for shift, rx, ry, ink in ((0, 29, 15, "B"), (-1, 27, 12, "t"), (-5, 16, 5, "T")):
        c.oval(45 + shift, 22 + shift, rx, ry, ink)
    c.tint("BtT", "345", lambda x, y: 38 < x + abs(y - 22) // 5 < 50)
    c.picture.paste(outlined(c.picture, "1"))
    for x in (30, 45, 62):
        c.line([(x, 36), (48, 52)], "1")
    c.line([(x, y) for y, x in sag((52, 48), (111, 40), -5)], "1")
    return c.picture


def pole() -> Picture:
    """Repeated downward, it bears the pulley of a lift that is an even number of tiles wide."""
    c = Canvas(32, 16)
    lattice(c, 13, 0, 16, 4, "31")
    return c.picture


def middle_pole() -> Picture:
    """The same, for an odd number."""
    return pole().crop((8, 0, 24, 16))


LANDMARKS = [
    still(Spot.INLAY, control_room), animated(Spot.INLAY, fan, 90),
    landmark(still(Spot.WALL, line_map)),
    *map(by_hand, [still(Spot.INLAY, stairwell), animated(Spot.INLAY, winding_gear, 130),
                   still(Spot.WALL, storm_window), still(Spot.WALL, warning),
                   animated(Spot.ROOF, windmill, 110), still(Spot.ROOF, weather_dome),
                   still(Spot.ROOF, balloon), still(Spot.WALL, pole),
                   still(Spot.WALL, middle_pole)]),
    *numerals(5, "Bn"), *arrows("B")]
