"""The Warden's vault of undelivered mail: a gantry before a great door, over a burning shaft.

It is drawn for the one room of maps/boss.txt. Deep ground is left clear, so that the shaft shows
under the floor, and `steelwork` paints what holds the room up.
"""

from functools import partial
from math import hypot
from random import Random

from canvas import Canvas, polar, sag, threshold
from ground import pattern
from ironwork import chain
from pixels import Picture
from place import (SCREEN_WIDTH, TILE, Backdrop, Masonry, Place, Spot, by_hand, read_parts, still,
                   typed_props)

IRON = Masonry(courses=(8, 8), lengths=(16, 16, 16),
               shades=("321", "321", "321", "210", "210", "210", "...", "..."),
               left="0tB21", right="0BB21", under="0BB21", rivets=True)
HALL = 324  # the far wall's height: the camera sees the top of it first, and then the door
DOOR = (192, 184)


def pigeonholes(c: Canvas) -> None:
    """The wall of a round shaft: its bays narrow to the sides, and its rows bow away from us."""
    rng = Random(3)
    edges = [polar(192, 0, 200, 0.5 + bay / 60)[0] for bay in range(31)]
    for left, right in zip(edges, edges[1:]):
        bow = 1 + 0.45 * ((left + right - 384) / 400) ** 2
        for row in range(-18, 11):
            top, width = round(210 + row * 12 * bow), right - left
            height = round(210 + (row + 1) * 12 * bow) - top
            c.box(left, top, width, height, "2")
            c.box(left + 1, top + 1, width - 2, height - 2, "1")
            c.box(left + 1, top + 1, width - 2, 2, "0")
            if width > 8 and rng.random() < 0.4:
                size, tall = rng.randint(5, width - 4), rng.randint(4, 7)
                x, y = left + 2 + rng.randrange(width - 3 - size), top + height - 1 - tall
                c.box(x, y, size, tall, rng.choice("bbb2"))
                c.box(x + size // 2, y, 1, tall, "B")


def door(c: Canvas) -> None:
    x, y = DOOR
    for shift, radius, ink in ((3, 88, "0"), (-1, 86, "4"), (0, 86, "2"), (0, 76, "0"),
                               (-1, 72, "4"), (0, 72, "3"), (0, 60, "2")):
        c.shape([polar(x + shift, y + shift, radius, (side + 0.5) / 8) for side in range(8)], ink)
    for bolt in range(8):
        for shift, ink, width in ((2, "1", 8), (0, "B", 7), (-2, "t", 1)):
            c.line([polar(x + shift, y + shift, reach, bolt / 8) for reach in (34, 77)], ink, width)
        c.line([polar(x, y, reach, bolt / 8) for reach in (56, 64)], "3", 13)
        for reach in (66, 81):
            rivet = polar(x, y, reach, (bolt + 0.5) / 8)
            c.sketch(rivet[0] - 1, rivet[1] - 1, "54. 431 .11")
    for shift, radius, ink in ((2, 38, "1"), (-1, 37, "t"), (0, 37, "B"), (0, 33, "1"),
                               (0, 31, "3"), (0, 23, "1"), (1, 21, "2")):
        c.disc(x + shift, y + shift, radius, ink)
    for mark in range(32):
        c.line([polar(x, y, reach, mark / 32) for reach in (28 if mark % 4 else 25, 30)], "5")
    for grow, ink in ((2, "r"), (0, "R"), (-3, "e")):  # a keyhole, with the fire behind it
        c.disc(x, y - 6, 7 + grow, ink)
        c.shape([(x, y - 10), (x + 6 + grow, y + 13 + grow), (x - 6 - grow, y + 13 + grow)], ink)


def in_glow(reach: int, x: int, y: int) -> bool:
    return hypot((x - 192) / 3.2, y - 332) < reach + 9 * threshold(x, y)


def hall() -> Picture:
    c = Canvas(SCREEN_WIDTH, HALL)
    pigeonholes(c)
    door(c)
    for reach, old, new in ((84, "23b", "rpr"), (58, "012rpB", "rrRRRR"), (38, "rR", "Re"),
                            (24, "Re", "eo"), (16, "eo", "oy")):
        c.tint(old, new, partial(in_glow, reach))
    return c.picture


def cages() -> Picture:
    """Seized mail, hung out of reach."""
    c = Canvas(SCREEN_WIDTH, 320)
    for x, top in ((44, 150), (86, 122), (304, 134), (344, 166), (120, 40), (262, 56)):
        chain(c, x, top % 8, top - top % 8, "31")
        c.arch(x, top, 11, 30, "0")
        c.sketch(x - 8, top + 17, "...tttBttt...... ...BBBtBBb...... ...BBBtBBb...... "
                 + "ttBtttb1tttBtttb " + "BBtBBBb1BBBtBBBb " * 6)
        for bar in (-11, -6, 0, 6, 11):
            c.line([(x, top), (x + bar * 3 // 4, top + 4), (x + bar, top + 11),
                    (x + bar, top + 29)], "4" if bar < 0 else "3")
        c.beam(x - 12, top + 28, 25, "321")
    return c.picture


def embers() -> Picture:
    c = Canvas(512, HALL)
    rng = Random(6)
    for _ in range(40):
        c.dot(rng.randrange(512), int(rng.triangular(260, HALL, HALL)), rng.choice("eoy"))
    return c.picture


def steelwork() -> Picture:
    """Fixed to the room: the ground's hidden parts, and the truss that carries the floor."""
    c = Canvas(SCREEN_WIDTH, 26 * TILE + 8)
    dark = pattern(IRON, SCREEN_WIDTH, TILE, ("210", "110"))
    c.put(0, 0, dark)
    c.put(0, 10 * TILE, dark.crop((0, 0, 18 * TILE, TILE)))
    c.put(23 * TILE, 10 * TILE, dark)
    deck = 23 * TILE
    arch = sag((0, deck + 44), (383, deck + 44), -36)
    c.line([(x, y if x % 48 else deck) for x, y in arch[::24]] + arch[-1:], "0", 3)
    for x, y in arch[24::48]:
        c.post(x - 1, deck, y - deck, "100")
    c.line([(x, y + 2) for x, y in arch], "R", 3)
    c.line(arch, "0", 5)
    for x, y in arch[24::48]:
        c.disc(x, y, 4, "0")
        c.dot(x, y, "B")
    c.beam(0, deck, SCREEN_WIDTH, "00")
    return c.picture


def lamp() -> Picture:
    c = Canvas(48, 64)
    c.halo(23, 40, 23, "bbB")
    chain(c, 23, 0, 32, "41")
    c.sketch(16, 30, "......000...... ....0043300.... ..00433333200.. .0433333332220. "
                     "000000000000000 ...0tyYYYyt0... ...0tyY7Yyt0... ...0tyYYYyt0... "
                     "....0tyyyt0.... .....00000.....")
    return c.picture


def counter() -> Picture:
    """Where the Warden's clerk sat. It is shut."""
    c = Canvas(64, 64)
    for inset, ink in ((0, "0"), (1, "t"), (2, "B"), (4, "0"), (5, "r")):
        c.arch(31, 4 + inset, 24 - inset, 60 - inset, ink)
    c.halo(31, 36, 17, "rRR")
    for x in range(16, 50, 5):
        c.post(x, 10 + abs(x - 31) ** 2 // 36, 40, "b")
    c.box(8, 44, 47, 20, "b")
    for x in (11, 25, 39):
        c.box(x, 50, 12, 11, "1")
    c.beam(5, 43, 53, "0Bb0")
    c.sketch(23, 26, ".......1.1....... .....11...11..... 11111111111111111 15555555555555551 "
                     "15R5RRR5R5RR5R551 15555555555555551 11111111111111111")
    return c.picture


def place() -> Place:
    parts = read_parts("vault")
    backdrops = [Backdrop("hall", hall, 0.5, spans=True),
                 Backdrop("embers", embers, 0.5, drift=7, spans=True),
                 Backdrop("cages", cages, 0.5, repeats_upward=True),
                 Backdrop("steelwork", steelwork, 1, repeats_upward=True)]
    props = [*typed_props(parts), by_hand(still(Spot.CEILING, lamp)),
             by_hand(still(Spot.FLOOR, counter))]
    return Place("vault", IRON, pattern(IRON, 96, 64, ("210", "110")), "02210", parts,
                 props, backdrops)
