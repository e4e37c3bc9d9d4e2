"""A storm above the clouds, and the cranes and cable cars that work through it."""

from functools import partial
from math import pi, sin
from random import Random

from PIL import ImageOps

from canvas import Canvas, sag, threshold
from clouds import cloud_bank, swell
from ironwork import lattice, truss
from pixels import Picture
from place import SCREEN_HEIGHT, SCREEN_WIDTH, Backdrop

CABLE = 104  # the height on the screen of the far cableway


def sky() -> Picture:
    c = Canvas(SCREEN_WIDTH, SCREEN_HEIGHT)
    c.wash("01nn3", lambda x, y: y / 30 + 0.06 * sin(x / 37 + y / 5), 0.6)
    rng = Random(2)
    for _ in range(50):
        c.dot(rng.randrange(c.width), rng.randrange(110), rng.choice("N45"))
    return c.picture


def aurora() -> Picture:
    """Curtains of light, through a gap in the storm. They only drift: a flash can harm."""
    c = Canvas(512, 224)
    for x in range(512):
        turn = 2 * pi * x / 512
        for hem, fold, phase in ((68, 3, 2.0), (96, 2, 0.0)):
            foot = hem + 13 * sin(fold * turn + phase) + 4 * sin(7 * turn + phase)
            power = 0.75 + 0.3 * sin(3 * turn + 2 * phase + 1) - 0.15 * phase
            rays = 44 + 9 * sin(37 * turn) + 7 * sin(83 * turn + phase)
            for y in range(round(foot - rays), round(foot) + 10):
                level = 4 * power * min(1 - (foot - y) / rays, 1 - (y - foot) / 10)
                if (step := level - threshold(x, y)) > 0.3:
                    c.dot(x, y, "gGhH"[min(3, int(step))])
    return c.picture


def thunderheads() -> Picture:
    c = Canvas(512, 224)
    c.put(0, 0, cloud_bank(3, swell(126, (2, 18), (3, 10)), 17, 80, "33445"))
    c.put(0, 0, ImageOps.flip(cloud_bank(8, swell(196, (3, 6), (5, 4)), 13, 36, "0012")))
    return c.picture


def pylons() -> Picture:
    c = Canvas(512, 224, wrap_x=True)
    for x in (70, 326):
        for side in (-1, 1):
            c.line([(x + 2 * side, CABLE - 10), (x + 15 * side, 223)], "3", 2)
        c.line([(x + (-1) ** step * (3 + step * 12 // 13), CABLE + step * 9)
                for step in range(14)], "3")
        truss(c, x - 15, CABLE - 7, 30, 5, "33")
        c.sketch(x - 1, CABLE - 16, ".e. .3. .3. .3. 333 333")
    return c.picture


def cable_cars() -> Picture:
    c = Canvas(512, 224, wrap_x=True)
    c.beam(0, CABLE, 512, "3")
    for x in (30, 200, 372):
        c.sketch(x, CABLE - 1, "....22222.... ....2.2.2.... ......2...... .......2..... "
                 ".......2..... ......2...... ..444222222.. .42222222222. 42yy2TT2tt222 "
                 "42TT2tt2tt222 4222222222222 2222222222222 .22222222222. ..222222222..")
    return c.picture


def crane(c: Canvas, x: int, top: int, jib: int, drop: int) -> None:
    """A tower crane with a net of freight on its hook. A negative jib points left."""
    way = 1 if jib > 0 else -1
    tail, hook = x + 4 - way * 34, x + 4 + jib * 3 // 4
    lattice(c, x, top, 224, 8, "22")
    truss(c, min(tail, x + 4 + jib), top, abs(jib) + 34, 6, "22")
    c.shape([(x + 1, top), (x + 4, top - 20), (x + 7, top)], "2")
    c.line([(tail, top), (x + 4, top - 20), (hook, top)], "2")
    c.box(tail - 4, top + 3, 13, 11, "2")
    c.sketch(x + way * 9, top + 7, "422222222 4yT2Tt222 4Tt2tt222 422222222 .2222222.")
    c.sketch(x + 3, top - 23, ".R. ReR .R.")
    c.post(hook - 1, top + 6, drop, "2 2")
    c.shape([(hook - 7, top + drop + 15), (hook, top + drop + 5), (hook + 7, top + drop + 15)], "2")
    c.oval(hook, top + drop + 18, 8, 6, "2")


def cranes() -> Picture:
    c = Canvas(512, 224, wrap_x=True)
    for x, top, jib, drop in ((40, 70, 98, 22), (400, 108, -74, 8)):
        crane(c, x, top, jib, drop)
    return c.picture


def masts() -> Picture:
    c = Canvas(768, 288, wrap_x=True, wrap_y=True)
    lattice(c, 210, 0, 288, 24, "n1")
    for y, reach in ((48, 1), (192, -1)):
        c.line([(221, y + 20), (221 + reach * 19, y)], "1", 2)
        c.sketch(220 + reach * 19, y - 4, ".R. RkR RRR 111")
    c.line(sag((236, 48), (976, 192), 70), "2")
    return c.picture


def rain() -> Picture:
    c = Canvas(512, 256, wrap_x=True, wrap_y=True)
    rng = Random(7)
    for _ in range(36):
        x, y, length = rng.randrange(512), rng.randrange(256), rng.randint(2, 4)
        c.line([(x, y), (x - 4 * length, y + length)], rng.choice("55c"))
    return c.picture


BACKDROPS = [
    Backdrop("sky", sky, 0), Backdrop("aurora", aurora, 0.03, drift=4),
    Backdrop("storm", thunderheads, 0.03, drift=-3),
    Backdrop("pylons", pylons, 0.1), Backdrop("cars", cable_cars, 0.1, drift=9),
    Backdrop("cranes", cranes, 0.22),
    Backdrop("clouds", partial(cloud_bank, 5, swell(172, (2, 7), (5, 5)), 11, 52, "34455"), 0.3,
             drift=-14),
    Backdrop("masts", masts, 0.5, repeats_upward=True),
    Backdrop("rain", rain, 0.8, drift=-280, repeats_upward=True)]
