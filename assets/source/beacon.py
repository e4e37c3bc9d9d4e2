"""The beacon: a lighthouse of brass and glass, with a clock's insides."""

from math import sin

from beacon_backdrops import BACKDROPS
from beacon_landmarks import LANDMARKS
from canvas import Canvas, polar, threshold
from ironwork import chain, gear
from pixels import Picture, outlined
from place import (Masonry, Place, Spot, animated, by_hand, edged, landmark, read_parts, still,
                   typed_props)

BRASS = Masonry(courses=(7, 9), lengths=(10, 16, 22),
                shades=("TtB", "tBb", "tBb", "Bb1", "b10", "000"),
                left="0yTtb", right="0BtBb", under="0BtBb", rivets=True)


def gear_train(frame: int) -> Picture:
    """Dull, so that nobody takes it for a saw."""
    c = Canvas(48, 48)
    gear(c, (17, 18), 15, 10, (frame + 0.5) / 4, "Bb0")
    gear(c, (36, 34), 10, 7, -(frame + 0.5) / 4, "320")
    return c.picture


def sunk_gear(frame: int) -> Picture:
    c = Canvas(32, 32)
    gear(c, (15, 15), 13, 9, (frame + 0.5) / 4, "Bb1")
    return c.picture


def dial(c: Canvas, x: int, y: int, radius: int, hand: float) -> None:
    for shift, inset, ink in ((1, 0, "1"), (0, 0, "t"), (1, 1, "B"), (0, 2, "1"), (0, 3, "4")):
        c.disc(x + shift, y + shift, radius - inset, ink)
    for hour in range(12):
        c.dot(*polar(x, y, radius - 4.5, hour / 12), "2" if hour % 3 else "6")
    c.line([polar(x, y, radius * 0.35, 0.21), (x, y), polar(x, y, radius - 5, hand)], "1")


def clock(frame: int) -> Picture:
    c = Canvas(32, 64)
    bob = 15 + (-7, 0, 7, 0)[frame]
    c.line([(15, 24), (bob, 53)], "B")
    c.disc(bob, 54, 5, "B")
    c.disc(bob - 1, 53, 3, "t")
    c.dot(bob - 2, 52, "T")
    dial(c, 15, 15, 13, 0.68)
    return c.picture


def gauge(frame: int) -> Picture:
    c = Canvas(32, 32)
    c.disc(15, 28, 3, "b")
    c.post(14, 20, 9, "tBb")
    dial(c, 15, 13, 9, 0.7 + 0.05 * (0, 1, 3, 2)[frame])
    return c.picture


def window() -> Picture:
    c = Canvas(32, 64)
    c.arch(15, 5, 11, 52, "1")
    c.arch(15, 5, 10, 51, "B")
    c.arch(15, 7, 8, 47, "n")
    for y, ink in ((26, "3"), (36, "4"), (44, "P"), (50, "k")):
        c.box(7, y, 17, 54 - y, ink)
        c.box(7, y - 2, 17, 1, ink)
    for y in (14, 34):
        c.line([(15, y), (7, y + 10), (15, y + 20), (23, y + 10), (15, y)], "b")
    c.dot(12, 12, "6")
    return c.picture


def orrery(frame: int) -> Picture:
    c = Canvas(48, 64)
    c.post(22, 22, 36, "tBb")
    c.shape([(19, 52), (27, 52), (34, 63), (12, 63)], "b")
    c.line([(19, 52), (12, 63)], "t")
    for rx, ry in ((20, 20), (20, 7), (8, 20)):
        c.line([(polar(23, 0, rx, step / 36)[0], polar(0, 23, ry, step / 36)[1])
                for step in range(37)], "t" if rx == ry else "B")
    c.disc(23, 23, 4, "t")
    c.disc(22, 22, 2, "T")
    for planet, ink in enumerate("NP"):
        turn = (frame / 4 + planet) / 2 + 0.06
        c.disc(polar(23, 0, 20, turn)[0], polar(0, 23, 7, turn)[1], 2, ink)
    return c.picture


def governor(frame: int) -> Picture:
    c = Canvas(32, 48)
    c.post(15, 10, 30, "53")
    swing = (11, 8, 3, 8)[frame]
    for side in (-1, 1):
        c.line([(15, 12), (15 + side * swing, 25), (15, 32)], "4")
        c.disc(15 + side * swing, 25, 3, "B")
        c.sketch(14 + side * swing, 23, "Tt t.")
    c.post(9, 38, 10, "tBBBBbbbbbbb11")
    c.sketch(13, 8, ".tB. tBBb")
    return c.picture


def spare_lens(frame: int) -> Picture:
    c = Canvas(32, 48)
    for row in range(8, 38, 3):
        half = round(12 * sin((row - 2) / 13.5))
        c.beam(15 - half, row, 2 * half + 1, "cNn" if row // 3 % 4 == frame else "Nnn")
    for radius, ink in ((7, "B"), (6, "N"), (4, "c"), (2, "C")):
        c.disc(15, 22, radius, ink)
    c.sketch(11, 4, "....t.... ...tBb... .ttBBBbb. tBBBBbbbb")
    c.post(8, 38, 3, "tBBBBBBBbbbbbb1")
    c.post(12, 41, 7, "tBBbbb1")
    c.beam(6, 46, 19, "Bb")
    return c.picture


def weights() -> Picture:
    c = Canvas(32, 48)
    for x, length in ((8, 24), (22, 8)):
        chain(c, x, 0, length, "43")
        c.post(x - 3, length, 17, "BtBBbb1")
        c.beam(x - 2, length + 17, 5, "b")
    return c.picture


def hanger() -> Picture:
    """Repeated downward, it holds a switch in mid-air."""
    c = Canvas(16, 16)
    chain(c, 8, 0, 16, "tB")
    return c.picture


def bell() -> Picture:
    c = Canvas(32, 32)
    c.post(14, 0, 8, "432")
    c.disc(15, 26, 2, "3")
    c.arch(15, 6, 7, 16, "B")
    c.shape([(8, 18), (22, 18), (26, 24), (4, 24)], "B")
    c.line([(13, 8), (10, 12), (10, 19), (7, 23)], "t", 2)
    c.line([(19, 9), (21, 13), (21, 19), (24, 23)], "b", 2)
    c.beam(4, 24, 23, "b")
    return c.picture


def great_lamp(frame: int) -> Picture:
    """What the whole tower is for."""
    c = Canvas(80, 112)
    c.post(38, 0, 12, "TtB")
    c.oval(39, 20, 17, 10, "B")
    c.oval(37, 18, 13, 7, "t")
    for row in range(20, 88, 4):
        half = round(32 * sin((row - 6) / 29.5))
        c.beam(39 - half, row, 2 * half + 1, "YyTt" if row // 4 % 4 == frame else "yTtB")
        for rib in (-half, -half * 2 // 3, half * 2 // 3, half):
            c.box(39 + rib, row, 1, 4, "B")
    for radius, ink in ((19, "B"), (18, "y"), (15, "T"), (14, "Y"), (11, "y"), (10, "Y"),
                        (6 + frame % 2, "7")):
        c.disc(39, 52, radius, ink)
    c.post(30, 88, 20, "tTttBBBBBBBBbbbbbb1")
    for y, half in ((88, 21), (96, 14), (107, 26)):
        c.beam(39 - half, y, 2 * half + 1, "TtBBb")
    lit = Canvas(240, 112)
    for y in range(112):
        for x in range(240):
            reach = abs(x - 119)
            strength = (1 - reach / 120) * min(1, (6 + reach * 0.28 - abs(y - 52)) / 6)
            if threshold(x, y) < strength:
                lit.dot(x, y, "Y" if threshold(x, y) < strength * 2 - 0.8 else "T")
    lit.put(80, 0, outlined(c.picture, "1"))
    return lit.picture


def panelling() -> Picture:
    """Tall panels of verdigris, dark enough for brass to shine against."""
    c = Canvas(96, 96, wrap_x=True, wrap_y=True)
    c.box(0, 0, 96, 96, "1")
    for x, y in ((15, 4), (47, 52), (79, 4)):
        c.arch(x, y, 13, 90, "g")
        c.arch(x, y + 4, 9, 82, "1")
        c.arch(x, y + 5, 8, 80, "g")
        c.sketch(x - 2, y + 40, "..1.. .1.1. 1.G.1 .1.1. ..1..")
        c.post(x + 16, 0, 96, "b")
    return c.picture


def place() -> Place:
    parts = read_parts("beacon")
    props = [landmark(animated(Spot.FLOOR, orrery, 420)), animated(Spot.FLOOR, governor, 110),
             landmark(animated(Spot.FLOOR, spare_lens, 240)), animated(Spot.WALL, gear_train, 150),
             landmark(animated(Spot.WALL, clock, 300)), animated(Spot.WALL, gauge, 220),
             still(Spot.WALL, window), still(Spot.CEILING, weights),
             still(Spot.CEILING, bell), animated(Spot.INLAY, sunk_gear, 200),
             by_hand(still(Spot.WALL, hanger)), *typed_props(parts)]
    props = [*edged(props, "1", Spot.FLOOR, Spot.CEILING), *LANDMARKS,
             by_hand(animated(Spot.FLOOR, great_lamp, 180))]
    return Place("beacon", BRASS, panelling(), "1bBb1", parts, props, BACKDROPS)
