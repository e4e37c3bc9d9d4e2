"""The Stack's flank under repair, in violet fog, with lanterns on every storey."""

from functools import partial
from math import hypot, pi, sin
from random import Random

from canvas import Canvas, sag, threshold
from pixels import Picture
from place import SCREEN_HEIGHT, SCREEN_WIDTH, Backdrop

MOON = (96, 58)


def below(level: int, x: int, y: int) -> bool:
    return y + 5 * sin(x / 41) > level + 22 * threshold(x, y)


def sky() -> Picture:
    c = Canvas(SCREEN_WIDTH, SCREEN_HEIGHT)

    def glow(x: int, y: int) -> float:
        near_moon = max(0.0, 1 - hypot(x - MOON[0], (y - MOON[1]) * 1.2) / 130)
        return 0.6 + y / 62 + 2.4 * near_moon ** 2 + 0.09 * sin(y / 3 + sin(x / 45) * 2)

    c.wash("1234", glow, 0.4)
    for level, old, new in ((128, "34", "pp"), (168, "p", "P")):  # the city's lanterns, far below
        c.tint(old, new, partial(below, level))
    rng = Random(4)
    for _ in range(90):
        x, y = rng.randrange(c.width), rng.randrange(60)
        if glow(x, y) < 1.6:
            c.dot(x, y, rng.choice("3445"))
    c.halo(*MOON, 36, "45")
    c.disc(*MOON, 18, "6")
    for dx, dy, radius in ((-6, -6, 3), (6, 1, 4), (-7, 6, 1)):
        c.halo(MOON[0] + dx, MOON[1] + dy, radius + 2, "5")
    for dy, left, length, inks in ((8, -34, 60, "5"), (12, -20, 64, "55"), (17, -44, 76, "444")):
        c.beam(MOON[0] + left, MOON[1] + dy, length, inks)
    return c.picture


def eaves(c: Canvas, x: int, y: int, half: int, inks: str) -> None:
    """A tiled roof that turns up at its corners. The inks are its lit edge and its body."""
    ridge = half * 2 // 3
    edge = sag((x - half - 5, y - 3), (x + half + 5, y - 3), 4)
    c.shape([*edge, (x + half, y - 3), (x + ridge, y - 8), (x - ridge, y - 8), (x - half, y - 3)],
            inks[1])
    c.line([edge[0], (x - half, y - 3), (x - ridge, y - 8), (x + ridge // 2, y - 8)], inks[0])


def staging(c: Canvas, x: int, top: int, bays: int, storeys: int, size: int, ink: str) -> None:
    for bay in range(bays + 1):
        c.post(x + bay * size, top - size // 3, storeys * size + size // 3, ink * (1 + size // 24))
    for storey in range(storeys):
        y = top + storey * size
        c.beam(x - size // 5, y, bays * size + size // 2, ink * (1 + size // 14))
        for bay in range(storey % 2, bays, 2):
            ends = (y, y + size) if (bay + storey // 2) % 2 else (y + size, y)
            c.line([(x + bay * size, ends[0]), (x + bay * size + size, ends[1])], ink)


def spires() -> Picture:
    c = Canvas(512, 300, wrap_x=True)
    rng = Random(2)
    for x, top, half in ((20, 150, 10), (70, 196, 12), (150, 130, 9), (196, 84, 13), (250, 160, 11),
                         (330, 110, 12), (384, 176, 10), (446, 60, 14)):
        c.post(x, top - 24, 20, "2")
        for storey, y in enumerate(range(top, 300, 20)):
            wide = half + min(storey, 4) * 2
            c.box(x - wide + 3, y, 2 * wide - 5, 20, "2")
            eaves(c, x, y, wide, "42")
            for dx in range(-wide + 6, wide - 4, 4):
                c.box(x + dx, y + 5, 1, 3, rng.choice("1111pPk"))
    return c.picture


def fog(seed: int, height: int, banks: tuple[int, ...], inks: str) -> Picture:
    """Long ribbons that thin out at their edges. The inks are their tops and bodies."""
    c = Canvas(512, height, wrap_x=True, wrap_y=True)
    for number, level in enumerate(banks, seed):
        for x in range(512):
            turn = 2 * pi * x / 512
            middle = level + 5 * sin(2 * turn + number) + 2 * sin(7 * turn)
            half = 7 + 9 * sin(turn + number * 2.4) + 2.5 * sin(9 * turn + number)
            for y in range(round(middle - half), round(middle + half * 1.4)):
                thickness = 1 - (middle - y if y < middle else (y - middle) / 1.4) / half
                if threshold(x, y) < thickness * (2.2 if y < middle else 1.1):
                    c.dot(x, y, inks[y > middle - half * 0.45])
    return c.picture


def flank() -> Picture:
    """It repeats upward for as far as a level climbs."""
    c = Canvas(512, 288, wrap_x=True, wrap_y=True)
    rng = Random(5)
    c.post(250, 0, 288, "43" + "2" * 136 + "1" * 12)
    for y in range(0, 288, 72):
        for _ in range(36):
            c.box(rng.randint(254, 384), y + rng.randrange(18) * 4, rng.randint(3, 7), 1,
                  rng.choice("113"))
        for x in range(270, 390, 27):
            lit = rng.random() < 0.4
            c.arch(x, y + 20, 7, 30, "1")
            c.arch(x, y + 22, 5, 26, "p" if lit else "1")
            c.box(x - 5, y + 36, 11, 12, "P" if lit else "1")
            c.post(x, y + 22, 26, "2")
            c.beam(x - 5, y + 33, 11, "2")
            c.beam(x - 8, y + 49, 17, "31")
        c.beam(246, y + 8, 158, "11")
        eaves(c, 325, y + 6, 80, "41")
    staging(c, 214, 0, 3, 16, 18, "1")
    staging(c, 376, 0, 3, 16, 18, "1")
    for x, y, width in ((215, 38, 35), (377, 128, 53), (233, 200, 35)):
        c.shape([(x, y), (x + width, y), *sag((x, y + 30), (x + width, y + 33), -5)[::-1]], "p")
        for fold in range(4, width, 7):
            c.line([(x + fold, y), (x + fold - 2, y + 14 + fold % 11)], "2")
    for y in (70, 214):
        line = sag((430, y), (726, y + 20), 34)
        c.line(line, "2")
        for x, hook in line[12::19]:
            c.sketch(x - 1, hook + 1, ".2. PkP kKk PkP")
    for _ in range(12):
        x, y = rng.choice((220, 240, 402, 420)), rng.randrange(16) * 18 + 6
        c.halo(x, y + 1, 7, "p")
        c.sketch(x - 1, y - 2, ".1. PkP kKk PkP")
    return c.picture


def poles() -> Picture:
    """So near, anything level would be taken for a ledge."""
    c = Canvas(512, 320, wrap_x=True, wrap_y=True)
    for x in (20, 60):
        c.post(x, 0, 320, "11")
    for y in range(0, 320, 80):
        c.line([(14, y - 6), (66, y + 46)], "1")
        c.line([(66, y + 34), (14, y + 86)], "1")
    return c.picture


def sky_lanterns() -> Picture:
    c = Canvas(512, 320)
    rng = Random(8)
    for _ in range(24):
        c.sketch(rng.randrange(506), rng.randrange(312),
                 rng.choice(("P k", "PP kk", "k K", ".PP. PkkP PkkP .KK.")))
    return c.picture


BACKDROPS = [Backdrop("sky", sky, 0), Backdrop("spires", spires, 0.08, spans=True),
             Backdrop("haze", lambda: fog(1, 256, (70, 170, 225), "43"), 0.12, 3, True),
             Backdrop("lanterns", sky_lanterns, 0.16, drift=4, repeats_upward=True),
             Backdrop("flank", flank, 0.28, repeats_upward=True),
             Backdrop("fog", lambda: fog(4, 320, (110, 270), "43"), 0.38, -7, True),
             Backdrop("poles", poles, 0.55, repeats_upward=True)]
