"""First light, seen from inside the lighthouse through its clockwork and its glazing."""

from functools import partial
from math import hypot
from random import Random

from canvas import Canvas, threshold
from clouds import cloud_bank, swell
from ironwork import chain, gear
from pixels import Picture
from place import SCREEN_HEIGHT, SCREEN_WIDTH, Backdrop

LAMP = (440, -24)  # far overhead


def in_beam(spread: float, x: int, y: int) -> bool:
    across, down = x - LAMP[0], y - LAMP[1]
    return abs(down + across * 0.26) < 3 + abs(across) * spread + 9 * threshold(x, y)


def sky() -> Picture:
    c = Canvas(SCREEN_WIDTH, SCREEN_HEIGHT)
    c.wash("1nn34PkK", lambda x, y: 0.3 + y / 42 + (y / 170) ** 4
           + 2.2 * max(0.0, 1 - hypot((x - 70) / 260, (y - 156) / 80)))
    rng = Random(4)
    for _ in range(70):
        c.dot(rng.randrange(c.width), int(rng.triangular(0, 110, 0)), rng.choice("N4556"))
    c.sketch(58, 104, ".5. 565 .5.")  # the morning star
    c.tint("1n34", "nN45", partial(in_beam, 0.05))
    moon = Canvas(32, 32)
    moon.disc(15, 15, 13, "5")
    moon.disc(16, 14, 12, "4")
    moon.disc(20, 11, 12, ".")
    c.put(286, 44, moon.picture)
    return c.picture


def wheels() -> Picture:
    c = Canvas(640, 384, wrap_x=True, wrap_y=True)
    for x in (96, 452):
        c.post(x - 3, 0, 384, "322221")
    for x, y, radius in ((96, 250, 62), (177, 296, 36), (96, 60, 30), (40, 33, 36), (452, 130, 74),
                         (540, 192, 40), (452, 330, 26), (404, 352, 30)):
        gear(c, (x, y), radius, radius // 3 + 4, 0, "421")
    chain(c, 572, 0, 384, "32")
    return c.picture


def glazing() -> Picture:
    """The diamond panes of a lantern room, between cast iron columns."""
    c = Canvas(384, 256, wrap_x=True, wrap_y=True)
    for x in range(-128, 512, 128):
        for lean in (-128, 128):
            c.line([(x, 0), (x + lean, 256)], "1")
    for x in range(0, 384, 64):
        for y in range(x // 64 % 2 * 128, 256, 256):
            c.sketch(x - 2, y - 2, "..B.. .Btb. Btbb1 .bb1. ..1..")
    c.post(119, 0, 256, "132221221221211111")
    for y in (20, 148):
        c.post(116, y, 14, "143322222222222222111111")
        for band in (y - 2, y + 13):
            c.beam(115, band, 26, "321")
        c.sketch(125, y + 4, ".43. 4332 3321 .21.")
    return c.picture


def motes() -> Picture:
    c = Canvas(512, 256)
    rng = Random(9)
    for _ in range(30):
        c.dot(rng.randrange(512), rng.randrange(256), rng.choice("tT5"))
    return c.picture


BACKDROPS = [
    Backdrop("sky", sky, 0),
    Backdrop("clouds", partial(cloud_bank, 2, swell(158, (2, 5), (7, 3)), 8, 44, "334PPk"), 0.05,
             drift=-3),
    Backdrop("wheels", wheels, 0.22, repeats_upward=True),
    Backdrop("glazing", glazing, 0.5, repeats_upward=True),
    Backdrop("motes", motes, 0.7, drift=5, repeats_upward=True)]
