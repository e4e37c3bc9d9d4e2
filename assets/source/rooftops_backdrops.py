"""The sunset and the city behind the rooftops."""

from math import hypot, pi, pow, sin
from random import Random

from canvas import Canvas, sag, threshold
from pixels import Picture
from place import SCREEN_HEIGHT, SCREEN_WIDTH, Backdrop

SUN = (128, 88)


def sky() -> Picture:
    c = Canvas(SCREEN_WIDTH, SCREEN_HEIGHT)

    def glow(x: int, y: int) -> float:
        near_sun = max(0.0, 1 - hypot((x - SUN[0]) / 250, (y - SUN[1] - 8) / 95))
        return 0.5 + y / 28 + 2.8 * pow(near_sun, 1.6) + 0.05 * sin(y * 1.1 + sin(x / 40) * 2)

    c.wash("23pPkK", glow)
    rng = Random(2)
    for _ in range(90):
        x, y = rng.randrange(c.width), rng.randrange(50)
        if glow(x, y) < 1.8:
            c.dot(x, y, rng.choice("4456"))
    c.sketch(318, 12, "..5.. ..6.. 56765 ..6.. ..5..")
    c.tint("K", "y", lambda x, y: hypot(x - SUN[0], y - SUN[1]) < 28 + 8 * threshold(x, y))
    c.disc(*SUN, 25, "Y")
    for dy, left, length, inks in ((7, -46, 92, "y"), (13, -38, 90, "yy"), (19, -54, 92, "yyy")):
        c.beam(SUN[0] + left, SUN[1] + dy, length, inks)
    return c.picture


def cloud(rng: Random, length: int, height: int, inks: str) -> Picture:
    """Flat below and heaped above. The low sun lights it from underneath."""
    light, body, shade = tuple(inks)
    c = Canvas(length + 40, height * 2 + 8)
    base = height + 3
    puffs = []
    for x in range(20, length + 20, 6):
        swell = sin(pi * ((x - 20) / length) ** 0.8) ** 2
        ry = 1 + round(swell * height * rng.uniform(0.2, 0.5))
        puffs.append((x, base - ry + rng.randrange(3), ry + rng.randint(5, 11), ry))
    for x, y, rx, ry in puffs:
        c.oval(x, y, rx, ry, body)
    for x, y, rx, ry in puffs:
        if ry > 3:
            c.oval(x + 2, y, rx - 2, ry - 2, shade)
    for x, y, rx, ry in puffs[::2]:
        c.oval(x, base - 1, rx, 1 + ry // 3, body)
    c.rim(body + shade, light * 2, 1, -2)
    for _ in range(3):
        c.box(rng.randrange(length // 2), base + rng.randint(2, 5), length // 2, 1, light)
    return c.picture


def high_clouds() -> Picture:
    c = Canvas(512, 224, wrap_x=True)
    rng = Random(5)
    for x, y, length, height, inks in (
            (-30, 8, 130, 18, "kPp"), (190, 16, 150, 22, "kPp"), (380, 4, 80, 10, "Ppp"),
            (120, 54, 70, 8, "YKK"), (300, 52, 110, 14, "Kkk"), (440, 48, 70, 9, "Kkk")):
        c.put(x, y, cloud(rng, length, height, inks))
    return c.picture


def airship() -> Picture:
    c = Canvas(512, 224)
    c.shape([(268, 72), (278, 65), (280, 65), (278, 72), (280, 79), (278, 79)], "p")
    c.oval(258, 73, 18, 6, "K")
    c.oval(259, 72, 18, 6, "p")
    c.line(sag((243, 72), (275, 72), 2), "P")
    c.sketch(252, 79, ".p......p. pppppppppp pKpKpKpppp .pppppppp.")
    for x, y in ((60, 80), (69, 76), (74, 84), (84, 79)):
        c.sketch(x, y, "pp.pp ..p.." if x % 4 else "p...p .ppp.")
    return c.picture


def tower(c: Canvas, rng: Random, x: int, top: int, width: int, inks: str, pane: int) -> None:
    """A stepped tower. The inks are its sunlit side, body, dark windows, then lit windows."""
    light, body, unlit, *lit = tuple(inks)
    middle, style = x + width // 2, rng.randrange(5)
    if style == 0:
        c.disc(middle, top, width // 4, light)
        c.disc(middle + 1, top + 1, width // 4, body)
    elif style == 1:
        c.shape([(middle - width // 4, top), (middle, top - width // 2),
                 (middle + width // 4, top)], body)
        c.line([(middle - width // 4, top), (middle, top - width // 2)], light)
    elif style == 2 and pane > 1:
        c.sketch(middle - 8, top - 9, "...x... .xxxxx. oxxxxxx .oxxxx. .oxxxx. .oxxxx. .x.x.x. "
                 ".x...x. .x...x.".replace("x", body).replace("o", light))
    spire = rng.randint(6, 12) + width // 3
    c.post(middle, top - spire, spire, body)
    c.box(middle - 1, top - spire + 4, 3, 1, body)
    for inset in (width // 5, width // 10, 0):
        left, span = x + inset, width - 2 * inset
        c.post(left, top, c.height, light * (1 + pane // 2) + body * (span - 1 - pane // 2))
        c.box(left - 1, top + 1, span + 2, 1, body)
        c.box(left, top, span // 2, 1, light)
        bottom = top + rng.randint(5, 8 + 5 * pane) if inset else c.height
        for y in range(top + 4, bottom - 1, 2 * pane + 2):
            busy = rng.choice((0, 0.1, 0.2, 0.6))
            for column in range(left + 2 + pane, left + span - pane - 1, pane + 1 + pane // 2):
                ink = rng.choice(lit) if rng.random() < busy else unlit
                c.box(column, y, pane, pane + 1, ink)
        top = bottom


def far_city() -> Picture:
    c = Canvas(512, 224, wrap_x=True)
    rng = Random(8)
    for x in range(0, 512, 16):
        tower(c, rng, x, rng.randint(118, 140), rng.randint(10, 18), "kkkk", 1)
    for y in (112, 128):
        c.beam(262, y, 50, "PP")
        c.line(sag((262, y + 8), (312, y + 8), -6), "P")
    for x, top, width in ((6, 104, 20), (38, 92, 18), (62, 122, 24), (104, 132, 18), (150, 128, 22),
                          (186, 108, 16), (212, 122, 22), (244, 88, 24), (300, 78, 30),
                          (340, 98, 20), (372, 118, 24), (410, 96, 20), (440, 126, 26),
                          (478, 112, 18)):
        tower(c, rng, x, top, width, "kPPkkK", 1)
    return c.picture


def cloud_sea() -> Picture:
    c = Canvas(512, 224, wrap_x=True)
    rng = Random(3)
    for base, light, body in ((156, "K", "k"), (174, "k", "P")):
        puffs = [(x, base + round(6 * sin(x * 6 * pi / 512 + base)) + rng.randrange(5),
                  rng.randint(5, 11)) for x in range(0, 512, 11)]
        for x, y, radius in puffs:
            c.oval(x, y, radius + 4, radius, light)
        for x, y, radius in puffs:
            c.oval(x + 2, y + 3, radius + 4, radius, body)
        c.box(0, base + 8, 512, 80, body)
    return c.picture


def middle_city() -> Picture:
    c = Canvas(512, 224, wrap_x=True)
    rng = Random(11)
    c.beam(0, 176, 512, "Pppp")
    for x in range(0, 512, 32):
        c.shape([(x, 179), *sag((x, 194), (x + 32, 194), -12), (x + 32, 179)], "p")
        c.post(x - 1, 180, 44, "ppp")
    for x, top, width in ((-6, 118, 34), (34, 146, 28), (96, 158, 30), (168, 138, 30),
                          (204, 112, 36), (276, 150, 32), (330, 124, 30), (364, 100, 38),
                          (440, 144, 34)):
        tower(c, rng, x, top, width, "PppPPPk", 2)
    return c.picture


def near_city() -> Picture:
    c = Canvas(512, 224, wrap_x=True)
    rng = Random(14)
    for start, end in (((50, 170), (130, 196)), ((280, 176), (350, 190)), ((400, 190), (470, 168))):
        c.line(sag(start, end, 8), "3")
    for x, top, width in ((10, 150, 48), (64, 196, 44), (124, 180, 52), (190, 200, 44),
                          (240, 158, 46), (296, 204, 44), (346, 176, 56), (412, 200, 40),
                          (462, 160, 42)):
        tower(c, rng, x, top, width, "p32pPPk", 3)
    return c.picture


BACKDROPS = [Backdrop("sky", sky, 0), Backdrop("clouds", high_clouds, 0.04, drift=-3),
             Backdrop("airship", airship, 0.07, drift=-5),
             Backdrop("far", far_city, 0.1), Backdrop("mist", cloud_sea, 0.16, drift=-6),
             Backdrop("middle", middle_city, 0.25), Backdrop("near", near_city, 0.45)]
