"""The cableway: blue steel stations on the Stack's shoulder, and the gear that hauls freight."""

from random import Random

from cableway_backdrops import BACKDROPS
from cableway_landmarks import LANDMARKS, steel_frame
from canvas import Canvas, polar, recoloured
from ironwork import lattice, truss
from pixels import Picture
from place import (Masonry, Place, Spot, animated, by_hand, edged, landmark, read_parts, still,
                   typed_props)

STEEL = Masonry(courses=(8, 8), lengths=(12, 16, 20),
                shades=("cNn", "cNn", "Nn1", "nn1", "110", "000"),
                left="06cNn", right="0nNN1", under="0nNN1", rivets=True)


def wheel(c: Canvas, x: int, y: int, radius: int, frame: int) -> None:
    for spoke in range(6):
        c.line([(x, y), polar(x, y, radius - 2, (spoke + frame / 4) / 6)], "B", 2)
    for inset, ink in ((0, "b"), (1, "t"), (2, "B")):
        c.line([polar(x, y, radius - inset, step / 40) for step in range(41)], ink, 2)
    c.line([polar(x, y, radius - 1, step / 40) for step in range(21, 30)], "T")
    c.disc(x, y, 3, "2")
    c.sketch(x - 1, y - 1, "54 43")


def bull_wheel(frame: int) -> Picture:
    c = Canvas(48, 64)
    wheel(c, 23, 24, 20, frame)
    for foot in (9, 37):
        c.line([(23, 24), (foot, 62)], "2", 4)
        c.line([(22, 24), (foot - 1, 62)], "4")
    c.beam(14, 47, 19, "42")
    c.disc(23, 24, 4, "3")
    c.sketch(22, 23, "65 54")
    c.beam(4, 60, 39, "4322")
    return c.picture


def winch(frame: int) -> Picture:
    c = Canvas(32, 32)
    c.post(17, 19, 11, "433333333222")
    for y in (21, 23, 25):
        c.box(22, y, 5, 1, "1")
    wheel(c, 11, 19, 9, frame)
    c.beam(2, 29, 28, "422")
    return c.picture


def wind_sock(frame: int) -> Picture:
    c = Canvas(32, 48)
    for x in range(24):
        lift = (0, 1, 0, -1)[(x // 4 + frame) % 4] * (x > 5)
        half = 4 - x // 7
        light, shade = tuple(("oR", "65")[x // 5 % 2])
        c.box(26 - x, 9 - half + lift + x // 9, 1, 2 * half, light)
        c.dot(26 - x, 8 + half + lift + x // 9, shade)
    c.post(28, 3, 45, "52")
    c.beam(26, 45, 5, "422")
    return c.picture


def lightning_rod(frame: int) -> Picture:
    c = Canvas(16, 64)
    lattice(c, 5, 34, 30, 5, "42")
    c.post(7, 9, 26, "53")
    for y in (20, 24, 28):
        c.beam(4, y, 8, "cn")
    rng = Random(frame)
    for turn in (0.6, 0.9):
        c.line([polar(7, 8, reach, turn + rng.uniform(-0.09, 0.09)) for reach in (1, 3, 5, 7)], "c")
    c.sketch(6, 7, ".65. 6554 .44.")
    return c.picture


def freight() -> Picture:
    """Sacks under a net: round, so that nobody takes them for a ledge."""
    c = Canvas(48, 32)
    for x, y in ((24, 16), (16, 21), (31, 21), (10, 27), (23, 27), (36, 27)):
        for shift, inset, ink in ((0, 0, "1"), (0, 1, "4"), (1, 2, "3")):
            c.oval(x + shift, y + shift, 8 - inset, 6 - inset, ink)
    for foot in (5, 17, 30, 42):
        c.line([(24, 11), ((24 + 3 * foot) // 4, 21), (foot, 31)], "b")
    return c.picture


def parked_car() -> Picture:
    c = Canvas(48, 64)
    lattice(c, 39, 8, 56, 6, "42")
    truss(c, 12, 5, 30, 5, "42")
    c.line([(19, 10), (22, 18), (18, 27)], "4", 2)
    c.shape([(8, 27), (29, 27), (34, 33), (34, 50), (30, 57), (7, 57), (3, 50), (3, 33)], "r")
    c.line([(28, 27), (8, 27), (3, 33), (3, 49)], "P")
    for x in (6, 15, 24):
        c.box(x, 33, 8, 11, "1")
        c.box(x + 1, 34, 6, 9, "t")
        c.shape([(x + 1, 34), (x + 6, 34), (x + 1, 40)], "T")
    c.beam(4, 47, 30, "54")
    return c.picture


def floodlight() -> Picture:
    c = Canvas(16, 64)
    c.post(7, 10, 54, "42")
    c.beam(5, 61, 6, "422")
    c.sketch(2, 3, "..44444333.. .4222222222. 42yyy22yyy21 42yYy22yYy21 42yyy22yyy21 .2111111111.")
    return c.picture


def porthole(frame: int) -> Picture:
    c = Canvas(32, 32)
    for shift, radius, ink in ((1, 12, "0"), (0, 12, "3"), (1, 11, "2"), (0, 9, "1"), (0, 8, "3")):
        c.disc(15 + shift, 15 + shift, radius, ink)
    c.oval(13, 20, 4, 2, "4")
    for drop in range(3):
        x, y = 19 - (frame * 3 + drop * 5) % 10, 10 + drop * 3 + frame % 2
        c.line([(x + 2, y), (x, y + 1)], "5")
    for bolt in range(8):
        c.dot(*polar(15, 15, 10.5, bolt / 8), "4")
    return c.picture


def sheave(frame: int) -> Picture:
    c = Canvas(32, 48)
    c.post(5, 14, 34, "3" + " " * 20 + "3")
    wheel(c, 15, 14, 10, frame)
    c.sketch(23, 38, "4433221 4322221 4322221 4111111 4322221 4322221 3221111")
    return recoloured(c.picture, "TtBb", "4431")


def hook() -> Picture:
    c = Canvas(16, 48)
    c.post(5, 0, 26, "3    2")
    c.sketch(3, 25, "..tttBBB.. .tTttBBBb. tTt11BBBbb tt1541BBbb tB1431Bbbb .BB11BBbb. ..BBBbbb.. "
             "....43.... ....43.... ....443... .....443.. ..4...43.. ..43.443.. ...4433...")
    return c.picture


def girder() -> Picture:
    """Repeated upward, it holds up what would otherwise float."""
    c = Canvas(32, 16, wrap_y=True)
    lattice(c, 8, 0, 16, 16, "31")
    return c.picture


def wheel_girder() -> Picture:
    """The same, under the middle of an odd number of tiles."""
    c = Canvas(48, 16)
    c.put(8, 0, girder())
    return c.picture


def great_wheel() -> Picture:
    """The frame that a ring of lifts goes round, thirteen tiles across."""
    c = Canvas(208, 208)
    rim = [(104 + 48 * x, 102 + 48 * y) for x, y in
           ((2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1), (2, 1))]
    inner = [(104 + (x - 104) * 6 // 7, 102 + (y - 102) * 6 // 7) for x, y in rim]
    for y in range(104, 208, 16):
        c.put(80, y, wheel_girder())
    for corner, (end, beyond) in enumerate(zip(rim, rim[1:])):
        c.rod([(104, 104), end], "135", 2)
        c.line([inner[corner], ((end[0] + beyond[0]) // 2, (end[1] + beyond[1]) // 2),
                inner[corner + 1], inner[corner]], "1")
    c.rod(rim, "123", 3)
    for x, y in inner:
        c.sketch(x - 1, y - 1, ".t. tyt .t.")
    return c.picture


def sheeting() -> Picture:
    """Corrugated sheets: upright lines, which nobody takes for ledges."""
    c = Canvas(96, 64, wrap_x=True, wrap_y=True)
    c.post(0, 0, 64, "222211" * 16)
    for x, y in ((0, 10), (24, 42), (48, 26), (72, 58)):
        c.box(x, y, 24, 1, "1")
        for rivet in range(x + 1, x + 24, 6):
            c.dot(rivet, y + 3, "3")
        c.post(x + 7, y + 4, 5 + x % 7, "b")
    return c.picture


def place() -> Place:
    parts = read_parts("cableway")
    props = [landmark(animated(Spot.ROOF, bull_wheel, 130)),
             by_hand(still(Spot.ROOF, parked_car)), animated(Spot.ROOF, wind_sock, 90),
             animated(Spot.ROOF, lightning_rod, 600), still(Spot.ROOF, floodlight),
             animated(Spot.FLOOR, winch, 120), animated(Spot.WALL, porthole, 110),
             animated(Spot.WALL, sheave, 140), still(Spot.CEILING, hook),
             still(Spot.ROOF, freight), by_hand(still(Spot.WALL, girder)),
             by_hand(still(Spot.WALL, great_wheel)), by_hand(still(Spot.WALL, wheel_girder)),
             *typed_props(parts)]
    props = edged(props, "1", Spot.ROOF, Spot.FLOOR) + LANDMARKS
    return Place("cableway", STEEL, sheeting(), "13321", parts, props, BACKDROPS, steel_frame())
