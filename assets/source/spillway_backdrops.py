"""The foot of the Stack by moonlight: the dam, its falls and the aqueduct."""

from math import hypot, sin
from random import Random

from canvas import Canvas, sag, threshold
from pixels import Picture
from place import SCREEN_HEIGHT, SCREEN_WIDTH, Backdrop
from rooftops_backdrops import cloud

MOON = (268, 44)
CREST, SHORE = 118, 166  # of the dam, in its picture


def sky() -> Picture:
    c = Canvas(SCREEN_WIDTH, SCREEN_HEIGHT)

    def glow(x: int, y: int) -> float:
        near_moon = max(0.0, 1 - hypot(x - MOON[0], y - MOON[1]) / 105)
        return 0.55 + y / 48 + 2.6 * near_moon ** 2 + 0.05 * sin(y * 0.9 + sin(x / 50) * 2)

    c.wash("01nN", glow, 0.45)
    rng = Random(6)
    for _ in range(200):
        x, y = rng.randrange(c.width), rng.randrange(90)
        if glow(x, y) < 2.2:
            c.dot(x, y, rng.choice("33N456"))
    for x, y in ((38, 30), (150, 14), (356, 20)):
        c.sketch(x, y, "..N.. ..c.. Nc7cN ..c.. ..N..")
    c.halo(*MOON, 34, "NN")
    c.disc(*MOON, 22, "c")
    c.disc(*MOON, 21, "6")
    c.disc(MOON[0] - 2, MOON[1] - 2, 18, "7")
    for dx, dy, rx, ry in ((-7, -7, 5, 4), (-2, -3, 4, 3), (7, 3, 6, 5), (3, 9, 3, 2),
                           (-10, 7, 2, 2), (7, -11, 2, 1), (-3, 13, 1, 1)):
        c.oval(MOON[0] + dx, MOON[1] + dy, rx, ry, "6")
    return c.picture


def clouds() -> Picture:
    c = Canvas(512, 224, wrap_x=True)
    rng = Random(9)
    for x, y, length, height, inks in ((10, 18, 110, 12, "n11"), (215, 46, 120, 9, "Nnn"),
                                       (370, 8, 90, 12, "n11"), (400, 62, 100, 10, "Nnn")):
        c.put(x, y, cloud(rng, length, height, inks))
    return c.picture


def cascade(c: Canvas, rng: Random, x: int, top: int, width: int, bottom: int, inks: str) -> None:
    """The inks are its body, its streaks and its foam."""
    body, streak, foam = tuple(inks)
    c.box(x, top, width, bottom - top, body)
    for _ in range(width * (bottom - top) // 40):
        y = rng.randrange(top, bottom - 4)
        c.post(x + rng.randrange(width), y, min(rng.randint(4, 14), bottom - y), streak)
    c.beam(x, top, width, foam + streak)
    for dx in range(-3, width + 4, 3):
        c.disc(x + dx, bottom - rng.randrange(3), rng.randint(2, 3), streak)
        c.dot(x + dx, bottom - rng.randint(2, 5), foam)


def stack(c: Canvas, rng: Random, middle: int) -> None:
    """The city's lowest storeys, which flare out to meet the dam."""
    for top, height, half in ((0, 40, 40), (40, 30, 46), (70, 26, 55), (96, 24, 68)):
        c.post(middle - half, top, height, "1" * (2 * half - 14) + "n" * 12 + "NN")
        for x in range(middle - half + 4, middle + half - 5, 11):
            c.post(x, top, height, "0" if x < middle + half - 16 else "1")
            for y in range(top + 7, top + height - 3, 5):
                for dx in (3, 6):
                    c.box(x + dx, y, 1, 2, rng.choice("nnnnnnnnNBto" if top < 90 else "nnN"))
        c.beam(middle - half - 3, top, 2 * half + 6, "nn10")
        c.beam(middle + 8, top, half - 5, "N")
    for side in (-1, 1):
        for reach, top in ((96, 52), (124, 84)):
            start, end = sorted([(middle + side * 48, top), (middle + side * reach, CREST)])
            c.line(sag(start, end, -11), "1", 3)


def dam() -> Picture:
    c = Canvas(512, 256, wrap_x=True)
    rng = Random(3)
    stack(c, rng, 104)
    for x, top in ((330, 92), (452, 82), (476, 98)):
        c.post(x, top, 40, "0111111111nnN")
        c.shape([(x - 2, top), (x + 6, top - 8), (x + 14, top)], "0")
        c.line([(x + 6, top - 8), (x + 14, top)], "N")
        c.post(x + 6, top - 16, 9, "0")
        c.dot(x + 6, top - 17, "e")
        c.box(x + 3, top + 4, 2, 3, "o")
    c.box(0, CREST, 512, SHORE - CREST, "n")
    c.beam(0, CREST - 2, 512, "N1111")
    c.box(0, SHORE, 512, 90, "n")
    c.beam(0, SHORE, 512, "111")
    for bay, x in enumerate(range(0, 512, 32)):
        c.arch(x + 19, CREST + 8, 8, 20, "1")
        c.shape([(x, CREST), (x + 5, CREST), (x + 8, SHORE), (x - 3, SHORE)], "1")
        c.line([(x + 5, CREST + 3), (x + 8, SHORE - 1)], "N")
        c.post(x + 2, CREST - 9, 8, "1")
        c.sketch(x + 1, CREST - 11, ".B. oyo .B.")
        for y in range(SHORE + 3, SHORE + 26, 3):
            c.box(x + rng.randint(-1, 3), y, rng.randint(1, 4), 1, "t" if y < SHORE + 10 else "B")
        if bay % 5 != 3:
            cascade(c, rng, x + 13, CREST + 20, 13, SHORE, "nNN")
            for y in range(SHORE + 4, SHORE + 40, 3):
                c.box(x + rng.randint(8, 22), y, rng.randint(3, 10), 1, rng.choice("NN1"))
    for _ in range(120):
        c.box(rng.randrange(512), rng.randrange(SHORE + 8, 256), rng.randint(4, 16), 1,
              rng.choice("N11"))
    return c.picture


def spray() -> Picture:
    c = Canvas(512, 224)
    for x in range(512):
        for y in range(116, 152):
            swell = 0.3 + 0.14 * sin(x * 0.0245) + 0.1 * sin(x * 0.0614 + y / 5)
            if threshold(x, y) < swell * (1 - abs(y - 134) / 15):
                c.dot(x, y, "N")
    return c.picture


def aqueduct() -> Picture:
    """It is broken in the middle, where it pours into the harbour."""
    c = Canvas(512, 224, wrap_x=True)
    rng = Random(7)
    c.box(300, 104, 256, 120, "1")
    c.shape([(300, 104), (290, 106), (296, 114), (292, 120), (300, 130)], "1")
    for x in range(332, 556, 64):
        c.arch(x, 122, 25, 110, "2")
        c.arch(x, 125, 22, 110, ".")
        c.beam(x + 22, 150, 21, "21")
        for _ in range(9):
            c.box(x + rng.randint(24, 36), rng.randrange(22, 44) * 5, rng.randint(3, 6), 1, "2")
    c.beam(296, 102, 262, "n211")
    c.beam(298, 113, 258, "0")
    # Growth breaks its top edge, which would pass for a floor behind a gap.
    for middle in (322, 366, 398, 452, 484, 536):
        for ink in "1" * 24 + "g" * 30:
            across = rng.triangular(-22, 22)
            x, y = round(middle + across), round(103 - rng.random() * (10 - abs(across) / 2.4))
            c.oval(x, y, *((4, 3) if ink == "1" else (2, 1)), ink)
            c.post(x, y, rng.choice((0, 0, 6, 12, 18)), ink)
    c.rim("1", "n", -1, 0)
    cascade(c, rng, 280, 107, 12, 204, "nNN")
    for x in (316, 412, 508):
        c.halo(x + 7, 80, 13, "bB")
        c.line([(x, 102), (x, 79), (x + 3, 76), (x + 8, 76)], "0")
        c.sketch(x + 4, 76, ".0000. 000000 .yYYy. ..oo..")
        c.beam(x - 2, 102, 20, "b")
    for x, top in ((120, 150), (196, 166)):
        c.arch(x, top, 20, 80, "n")
        c.arch(x - 2, top + 1, 19, 80, "1")
        c.post(x - 2, top - 14, 16, "11n")
        for y in range(top + 20, 224, 12):
            c.beam(x - 22, y, 44, "20")
    c.box(0, 204, 512, 20, "1")
    for _ in range(50):
        c.box(rng.randrange(512), rng.randrange(204, 224), rng.randint(5, 20), 1, "n")
    return c.picture


def mains() -> Picture:
    """Tight bends, since a level pipe behind a gap passes for a bridge."""
    c = Canvas(512, 224, wrap_x=True)
    for x, top in ((30, 150), (250, 172)):
        c.arch(x + 46, top - 5, 24, 90, "0")
        c.arch(x + 46, top + 6, 13, 90, ".")
        for dx in (20, 58):
            c.box(x + dx, top + 24, 15, 3, "0")
        c.post(x + 45, top - 16, 12, "000")
        c.beam(x + 41, top - 18, 11, "00")
    for x, top in ((170, 176), (182, 184), (410, 168), (424, 180), (470, 188)):
        c.box(x, top, 7, 60, "0")
    c.rim("0", "n", -1, 1)
    c.line(sag((186, 190), (246, 186), 12), "0")
    c.line(sag((342, 186), (412, 174), 14), "0")
    return c.picture


BACKDROPS = [Backdrop("sky", sky, 0), Backdrop("clouds", clouds, 0.03, drift=-2),
             Backdrop("dam", dam, 0.09), Backdrop("spray", spray, 0.1, drift=6),
             Backdrop("aqueduct", aqueduct, 0.24), Backdrop("mains", mains, 0.45)]
