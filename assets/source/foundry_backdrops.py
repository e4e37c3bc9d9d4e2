"""The foundry's great hall: daylight from high windows, and fire from below."""

from math import hypot, sin
from random import Random

from canvas import Canvas, polar, sag, threshold
from pixels import Picture
from place import Backdrop

BAY = 128  # from one window to the next


def gear(c: Canvas, x: int, y: int, radius: int, teeth: int, phase: float, ink: str) -> None:
    """A phase of 1 turns it by one tooth."""
    root = radius * 0.8
    c.shape([polar(x, y, reach, (tooth + phase + step) / teeth) for tooth in range(teeth)
             for reach, step in ((root, 0), (radius, 0.12), (radius, 0.45), (root, 0.57))], ink)
    c.disc(x, y, round(radius * 0.56), ".")
    for spoke in range(teeth):
        c.line([(x, y), polar(x, y, root, (spoke + phase + 0.3) / teeth)], ink, 1 + radius // 18)
    c.disc(x, y, radius // 4, ink)


def chain(c: Canvas, x: int, y: int, length: int, inks: str) -> None:
    link = ".ld. l..d l..d .ld. .ld. .ld.".translate(str.maketrans("ld", inks))
    for top in range(y, y + length, 6):
        c.sketch(x, top, link)


def leaves(c: Canvas, rng: Random, x: int, y: int, radius: int, inks: str) -> None:
    """A clump of foliage. The inks go from shade to light."""
    c.oval(x, y, radius, radius * 3 // 4, inks[0])
    for ink, shift, share in zip(inks, (0, 0.2, 0.45), (1, 0.75, 0.45)):
        for _ in range(round(radius * radius * share * 0.6)):
            px, py = polar(0, 0, radius * share * rng.random() ** 0.4, rng.random())
            c.sketch(x + px - round(radius * shift * 0.6) - 1,
                     y + py * 3 // 4 - round(radius * shift) - 1,
                     rng.choice((".xx xxx x..", "xx. xxx ..x", "xxx .x.")).replace("x", ink))


def vine(c: Canvas, rng: Random, x: int, y: int, length: int, ink: str) -> None:
    for step in range(length):
        at = x + round(1.4 * sin(step / 7 + x))
        c.dot(at, y + step, ink)
        if step % 4 == 0:
            c.box(at + rng.choice((-2, 1)), y + step, 2, 2, ink)


def hall() -> Picture:
    c = Canvas(512, 240, wrap_x=True)
    c.wash("gG", lambda x, y: y / 40 + 0.55, 0.5)
    rng = Random(1)
    for x in range(BAY // 2, 512, BAY):
        c.arch(x, 24, 33, 122, "g")
        c.arch(x, 26, 31, 120, "G")
        c.arch(x, 31, 26, 110, "h")
    c.tint("h", "H", lambda x, y: hypot((x % BAY - 54) / 30, (y - 38) / 44)
           < 1.15 - 0.85 * threshold(x, y))
    for x in range(BAY // 2, 512, BAY):
        for spoke in range(1, 6):
            c.line([polar(x, 57, 9, -spoke / 12), polar(x, 57, 27, -spoke / 12)], "G")
        c.line([polar(x, 57, 9, -step / 24) for step in range(13)], "G")
        for bar in (-18, -9, 0, 9, 18):
            c.post(x + bar, 57, 84, "GG" if abs(bar) == 9 else "G")
        for y in range(57, 141, 12):
            c.beam(x - 26, y, 53, "G")
        for _ in range(5):
            c.box(x - 27 + 9 * rng.randrange(6), 81 + 12 * rng.randrange(5), 9, 12, "G")
        c.beam(x - 35, 144, 71, "g")
        c.post(x + 57, 0, 240, "g" + " " * 11 + "gg")
        for _ in range(24):
            c.box(x + rng.randint(35, 86), rng.randrange(7, 40) * 5, rng.randint(4, 8), 1, "g")
        for _ in range(4):
            vine(c, rng, x + rng.randint(-26, 26), 24, rng.randint(16, 60), "G")
    c.tint("gG", "Gh", in_shaft)
    return c.picture


def in_shaft(x: int, y: int) -> bool:
    """Sunbeams slant down from each window, and thin out as they go."""
    across = (x - (y - 60) * 2 // 3 - BAY // 2 + 26) % BAY
    for start, width, end in ((0, 5, 190), (9, 14, 215), (27, 3, 170), (35, 12, 185)):
        if start <= across < start + width and y > 58:
            return threshold(x, y) < (0.5 if y < end - 40 else 0.25 if y < end else 0)
    return False


def truss(c: Canvas, x: int, y: int, length: int, slope: float, ink: str) -> None:
    for drop in (0, 8):
        c.line([(x, y + drop), (x + length, y + drop + round(length * slope))], ink, 2)
    c.line([(x + step, y + round(step * slope) + step // 8 % 2 * 8)
            for step in range(0, length + 1, 8)], ink)


def blast_furnaces() -> Picture:
    c = Canvas(512, 224, wrap_x=True)
    rng = Random(4)
    gear(c, 236, 156, 46, 14, 0, "g")
    gear(c, 291, 186, 26, 9, 0.4, "g")
    truss(c, 20, 96, 120, 0.6, "g")
    truss(c, 300, 160, 90, -0.7, "g")
    for x, top in ((14, 84), (392, 92)):
        c.shape([(x - 9, top), (x + 9, top), (x + 14, top + 30), (x + 27, top + 58), (x + 22, 224),
                 (x - 22, 224), (x - 27, top + 58), (x - 14, top + 30)], "g")
        c.line([(x - 4, top), (x - 4, top - 22), (x + 6, top - 30), (x + 42, top + 6),
                (x + 42, 224)], "g", 5)
        for y, half in ((top + 8, 14), (top + 30, 18), (top + 58, 30)):
            c.beam(x - half, y, 2 * half, "gg")
            c.beam(x - half + 4, y + 2, half, "G")
    for x, top, radius in ((96, 132, 13), (126, 140, 12), (456, 128, 15), (340, 150, 11)):
        c.arch(x, top, radius, 100, "g")
        c.post(x - radius + 3, top + radius, 30, "G")
        leaves(c, rng, x - 3, top + 2, 8, "ggG")
    for x, top in ((160, 70), (176, 104), (484, 58)):
        c.shape([(x - 3, top), (x + 3, top), (x + 7, 224), (x - 7, 224)], "g")
        c.beam(x - 5, top + 3, 11, "gg")
    for x in range(0, 512, 16):
        leaves(c, rng, x, 186 + rng.randrange(12), 15, "gg")
    c.box(0, 196, 512, 28, "g")
    return c.picture


def smelters() -> Picture:
    c = Canvas(512, 224, wrap_x=True)
    rng = Random(9)
    c.beam(0, 196, 512, "g11111")
    c.box(0, 208, 512, 16, "1")
    gear(c, 196, 204, 30, 11, 0, "1")
    for x, top in ((110, 112), (316, 126), (440, 104)):
        c.post(x + 6, top - 44, 60, "g1111111111")
        c.beam(x + 4, top - 42, 15, "111")
        c.shape([(x + 3, top - 47), (x + 11, top - 53), (x + 19, top - 47)], "1")
        c.post(x - 42, top + 20, 110, "g1111")
        c.beam(x - 41, top + 18, 20, "g1111")
        c.arch(x - 1, top - 1, 29, 130, "g")
        c.arch(x, top, 29, 130, "1")
        for y in range(top + 14, 224, 7):
            for _ in range(2):
                c.box(x + rng.randint(-24, 16), y, 6, 1, "g")
        for radius, drop, ink in ((16, 24, "b"), (12, 28, "r"), (9, 38, "R"), (6, 46, "o")):
            c.arch(x, top + drop, radius, 56 - drop, ink)
        for bar in (-8, -3, 2, 7):
            c.post(x + bar, top + 26, 30, "11")
        leaves(c, rng, x - 14, top + 5, 11, "1gG")
    for x in range(0, 512, 37):
        leaves(c, rng, x, 204 + rng.randrange(12), 13, "11g")
    return c.picture


def columns() -> Picture:
    c = Canvas(512, 288, wrap_x=True, wrap_y=True)
    rng = Random(12)
    for x in (40, 330):
        for y in range(0, 288, 24):
            c.line([(x + 3, y), (x + 19, y + 24)], "1", 2)
            c.line([(x + 19, y), (x + 3, y + 24)], "1", 2)
        c.post(x, 0, 288, "g111" + " " * 15 + "1111")
        for y in range(0, 288, 96):
            for step in range(0, 36, 5):
                leaves(c, rng, x + y % 5 * 5 + rng.randrange(5), y + step, 5 - step // 14, "1gg")
            vine(c, rng, x - 4, y + 4, 44, "g")
    for x in (150, 158, 452):
        chain(c, x, 0, 288, "11")
    for start, end in (((62, 70), (152, 84)), ((352, 100), (454, 80)), ((160, 230), (330, 210))):
        creeper = sag(start, end, 22)
        c.line(creeper, "1", 2)
        for x, y in creeper[6::13]:
            vine(c, rng, x, y, rng.randint(5, 26), "1")
    return c.picture


def spores() -> Picture:
    c = Canvas(512, 256)
    rng = Random(2)
    for _ in range(46):
        c.dot(rng.randrange(512), rng.randrange(256), rng.choice("hhHHo"))
    return c.picture


BACKDROPS = [Backdrop("hall", hall, 0.06), Backdrop("far", blast_furnaces, 0.16),
             Backdrop("middle", smelters, 0.3),
             Backdrop("near", columns, 0.5, repeats_upward=True),
             Backdrop("spores", spores, 0.7, drift=5, repeats_upward=True)]
