"""What tells one screen of the scaffolds from the next, and the homes in its walls."""

from math import pi, sin

from canvas import Canvas, polar, sag
from ironwork import casing
from ornament import arrows, tree
from pixels import Picture, from_rows, outlined, recoloured
from place import Prop, Spot, animated, by_hand, still
from scaffolds_backdrops import eaves

# Shadows on paper screens.
TENANTS = {
    "cat": "..1...1...... ..11.11...... ..11111...... ..11111...... ...111......1 ..11111.....1 "
           "..111111...11 ..1111111..1. ..1111111.11. ..11111111... ",
    "tea": "....11................11... ...1111..............1111.. ...1111..............1111.. "
           "....11................11... ..11111.1..........111111.. .11111111...11....11111111. "
           ".111111...11111..11.111111. .111111....1111.....111111. .1111111.111111111.1111111. "
           "111111111.1.....1.111111111",
    "lute": "....11........1 ...1111......11 ...1111.....1.. ....11.....1... ..111111..1.... "
            ".1111111111.... .111111111..... .11111111...... .111111111..... 11111111111....",
    "pine": "......1111..... ....11111111... .......1....... .1111..1..111.. 111111.1.11111. "
            "....1111..1.... ......11111.... .......11...... ...111111111... ....1111111....",
}


def timber_frame() -> Picture:
    """Deep ground: boards in a braced frame."""
    c = Canvas(128, 96, wrap_x=True, wrap_y=True)
    c.box(0, 0, 128, 96, "0")
    for x, y in ((64, 0), (0, 48)):
        for board in range(x + 6, x + 60, 6):
            c.post(board, y + 4, 42, "11111")
    for x, y in ((0, 0), (64, 48)):
        for ends in (((x, y + 48), (x + 32, y)), ((x + 64, y + 48), (x + 32, y))):
            c.line(ends, "1", 4)
    for y in (0, 48):
        c.beam(0, y - 2, 128, "0b1110")
    for x in (0, 64):
        c.post(x - 3, 0, 96, "0b11110")
        for y in (0, 48):
            c.sketch(x - 1, y - 1, "b.b ... b.b")
    return c.picture


def home(tenant: str, inks: str) -> Prop:
    """A lit window under its own eaves. The inks are its paper, from dim to bright."""
    c = Canvas(48, 48)
    c.box(5, 11, 38, 31, "0")
    c.box(6, 12, 36, 29, "b")
    c.box(8, 14, 32, 25, inks[0])
    glow = Canvas(48, 48)
    glow.halo(24, 28, 21, inks)
    c.fill_over(inks[0], glow.picture)
    for x in (15, 32):
        c.post(x, 14, 25, "b")
    c.beam(8, 20, 32, "b")
    shadow = from_rows(TENANTS[tenant].split())
    c.put(24 - shadow.width // 2, 29, shadow)
    eaves(c, 23, 11, 18, "32")
    c.beam(4, 40, 40, "Bb0")
    return Prop(Spot.INLAY, [c.picture], name=f"home_{tenant}")


def treadwheel(frame: int) -> Picture:
    c = Canvas(80, 80)
    casing(c, "Bb1")
    c.halo(39, 48, 26, "rp")
    for spoke in range(8):
        c.line([(39, 39), polar(39, 39, 29, (spoke + frame / 4) / 8)], "b", 2)
    c.ring(39, 39, 32, "0", 6)
    c.ring(39, 39, 31, "B", 4)
    for tread in range(16):
        c.line([polar(39, 39, reach, (tread + frame / 2) / 16) for reach in (27, 31)], "b")
    c.disc(39, 39, 4, "B")
    c.post(43, 6, 33, "B")
    c.sketch(31, 50, "..000.... 0000000.. ..000.... ..0000... 00.0000.. ...0000.. ...0000.. "
             "...0000.. " + ("..00.00.. .00...00. .0.....00 00......0" if frame % 2 else
                             "...000... ...000... ...0.0... ..00.0..."))
    return c.picture


def temple_bell() -> Picture:
    c = Canvas(64, 80)
    for inset, ink in ((0, "0"), (1, "B"), (2, "b"), (5, "0"), (6, "r")):
        c.arch(31, 2 + inset, 29 - inset, 76 - 2 * inset, ink)
    c.halo(31, 46, 23, "rp")
    c.post(30, 8, 14, "Bb")
    for shift, radius, ink in ((0, 15, "0"), (0, 14, "G"), (2, 12, "g")):
        c.arch(31 + shift, 20 + shift, radius, 40 - shift, ink)
    for y in (30, 34, 38):
        for x in range(21, 44, 4):
            c.dot(x, y, "G" if x > 22 else "h")
    for y in (43, 55):
        c.beam(17, y, 29, "G0")
    c.disc(31, 50, 3, "B")
    c.beam(15, 59, 33, "Gg0")
    return c.picture


def drummer(frame: int) -> Picture:
    """He keeps time for the hoists."""
    c = Canvas(80, 64)
    casing(c, "Bb1")
    c.halo(36, 32, 26, "nnN")
    for foot in (38, 66):
        c.line([(52, 38), (foot, 57)], "b", 3)
    for x, radius, ink in ((56, 17, "0"), (56, 16, "r"), (48, 16, "0"), (48, 15, "B"),
                           (48, 12, "t")):
        c.oval(x, 29, radius * 2 // 3, radius, ink)
    c.oval(48, 29, 3, 5, "r")
    c.disc(20, 29, 3, "0")
    for limb in (((20, 33), (19, 45), (13, 57)), ((19, 45), (26, 49), (26, 57))):
        c.line(limb, "0", 4)
    hand = ((24, 24), (29, 30), (31, 35), (29, 30))[frame]
    c.line([(20, 35), hand], "0", 2)
    c.line([hand, polar(*hand, 11, (-0.3, -0.15, -0.06, -0.15)[frame])], "T")
    return c.picture


def shrine() -> Picture:
    c = Canvas(80, 80)
    c.box(12, 18, 56, 58, "0")
    c.halo(39, 48, 27, "brB")
    for x in (12, 63):
        c.post(x, 16, 60, "0Rrr0")
    for shift, ink in ((-1, "4"), (0, "2")):
        c.disc(39 + shift, 38 + shift, 5, ink)
        c.arch(39 + shift, 43 + shift, 9, 18, ink)
        c.oval(39 + shift, 61 + shift, 14, 4, ink)
    c.shape([(34, 45), (44, 45), (39, 53)], "R")
    for x in (21, 26, 52, 57):
        c.sketch(x, 58 + x % 2 * 3, "y o . 5 4 4 4 4 4")
    for y, half in ((66, 22), (71, 30)):
        c.beam(39 - half, y, 2 * half + 1, "Bbbb0")
    eaves(c, 39, 18, 33, "32")
    eaves(c, 39, 9, 18, "32")
    return c.picture


def bamboo() -> Picture:
    """It repeats both ways, behind blocks that would float. None of it is level."""
    c = Canvas(32, 64, wrap_y=True)
    c.line([(4, 8), (27, 36)], "b", 2)
    c.line([(27, 40), (4, 68)], "b", 2)
    for x, lash in ((3, 6), (26, 36)):
        c.post(x - 1, 0, 64, "1Bb1")
        for y in range(x, x + 64, 16):
            c.beam(x, y, 2, "1")
        c.sketch(x - 1, lash, "rRRr .rr. rRRr")
    return c.picture


def lantern_string() -> Picture:
    """It repeats downward, to light a shaft."""
    c = Canvas(32, 48)
    c.halo(15, 24, 15, "p")
    c.post(15, 0, 48, "1")
    c.sketch(11, 19, "..0bbb0.. .0pPPPp0. 0pPkkkPp0 0pPkKkPp0 0pPkKkPp0 0pPkkkPp0 .0pPPPp0. "
             "..0bbb0..")
    c.sketch(13, 40, "rr1.. rr144 rr144 ...44")
    return c.picture


def great_lantern() -> Picture:
    c = Canvas(80, 80)
    c.halo(39, 42, 37, "pp")
    c.post(38, 0, 18, "0B0")
    for rx, ry, ink in ((21, 26, "0"), (20, 25, "r"), (17, 24, "R"), (11, 20, "P")):
        c.oval(39, 42, rx, ry, ink)
    c.tint("RP", "rR", lambda x, y: y % 4 == 0)
    c.ring(39, 42, 10, "1", 2)
    c.sketch(34, 38, "11111111111 11.......11 1.11...11.1 1...1.1...1 1....1....1 1.........1 "
             "1.........1 11111111111")
    for y in (15, 65):
        c.beam(29, y, 21, "0tb10")
    c.post(38, 70, 9, "RrR")
    return c.picture


def dragon_kite() -> Picture:
    c = Canvas(128, 64)
    spine = [(x, round(36 + 10 * sin(x / 13))) for x in range(122, 26, -7)]
    for x, y in spine[1::5]:
        c.post(x, 0, y, "B")
    for index, (x, y) in enumerate(spine):
        radius = min(7, 2 + index // 2)
        c.post(x, y + radius, 5, "R")
        for inset, ink in ((-1, "1"), (0, "p"), (1, "P" if index % 2 else "B"), (4, "k")):
            c.oval(x, y, max(0, radius - inset - 1), max(0, radius - inset), ink)
    head = Canvas(128, 64)
    head.shape([(30, 36), (18, 35), (14, 40), (4, 40), (5, 45), (16, 47), (8, 52), (22, 53),
                (31, 48)], "P")
    head.tint("P", "p", lambda x, y: y > 45)
    c.post(20, 0, 36, "B")
    head.line([(22, 35), (27, 27), (34, 25)], "B", 2)
    head.sketch(16, 39, "KKK K0K")
    head.line(sag((1, 52), (8, 44), 4), "P")
    c.put(0, 0, outlined(head.picture, "1"))
    return c.picture


def carp_pole(frame: int) -> Picture:
    c = Canvas(64, 96)
    for top, length, inks in ((9, 50, "NnN"), (29, 42, "PpP"), (47, 32, "GgG")):
        for x in range(length):
            half = round(2 + 4 * sin(pi * min(1, (x + 9) / length))) + max(0, x + 6 - length) // 2
            y = top + 6 + x // 8 + round(x / 22 * sin(x / 6 - frame * pi / 2))
            c.box(9 + x, y - half, 1, 2 * half, inks[x > 10 and x % 4 == 0])
            c.dot(9 + x, y + half - 1, "5")
        c.sketch(12, top + 3, ".6. 606 .6.")
    c.post(6, 4, 92, "tB")
    c.disc(6, 4, 2, "t")
    return outlined(c.picture)


def blossom() -> Picture:
    return tree("0bB", "rpPk").picture


def stone_hand() -> Picture:
    """The guardian's, raised in greeting."""
    c = Canvas(64, 96)
    for finger in (((21, 52), (17, 24)), ((29, 50), (28, 10)), ((38, 50), (39, 14)),
                   ((45, 54), (50, 28)), ((22, 72), (10, 62), (7, 50))):
        c.rod(finger, "034", 8)
        c.disc(*finger[-1], 3, "3")
    c.oval(33, 60, 17, 17, "3")
    c.post(20, 72, 24, "044" + "3" * 18 + "22210")
    c.ring(34, 60, 7, "2", 2)
    c.beam(18, 80, 30, "0tBb0")
    c.line([(44, 48), (41, 55), (46, 63), (43, 74)], "t")
    return outlined(recoloured(c.picture, "02 23 34 45"))


LANDMARKS = [
    home("cat", "rpP"), home("tea", "rBt"), home("lute", "rpP"), home("pine", "1nN"),
    *map(by_hand, [animated(Spot.INLAY, treadwheel, 220), still(Spot.INLAY, temple_bell),
                   animated(Spot.INLAY, drummer, 160), still(Spot.INLAY, shrine),
                   still(Spot.WALL, bamboo), still(Spot.WALL, lantern_string),
                   still(Spot.CEILING, great_lantern), still(Spot.CEILING, dragon_kite),
                   animated(Spot.FLOOR, carp_pole, 180), still(Spot.FLOOR, blossom),
                   still(Spot.FLOOR, stone_hand)]),
    *arrows("4")]
