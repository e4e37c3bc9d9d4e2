"""A storm above the clouds, and the cranes and cable cars that work through it."""

from functools import partial
from random import Random

from PIL import ImageOps

from canvas import Canvas, sag
from clouds import cloud_bank, swell
from ironwork import lattice, truss
from pixels import Picture
from place import SCREEN_HEIGHT, SCREEN_WIDTH, Backdrop

CABLE = 104  # the height on the screen of the far cableway


def sky_bands(c: Canvas, bottom: int) -> None:
    """Level bands only, so that the shutter can slide over them unseen."""
    for top, ink in ((0, "1"), (16, "2"), (30, "3"), (72, "4"), (118, "5")):
        c.box(0, top, c.width, bottom - top, ink)
        for above in (2, 5, 10):
            c.box(0, top - above, c.width, 1, ink)


def bolt(c: Canvas, rng: Random, x: int, y: int, bottom: int, inks: str) -> None:
    points = [(x, y)]
    lean = rng.choice((-3, 3))
    while y < bottom:
        x, y = x + lean * (len(inks) == 1) + rng.randint(-7, 7), min(bottom, y + rng.randint(4, 11))
        points.append((x, y))
        if len(inks) > 1 and rng.random() < 0.3:
            bolt(c, rng, x, y, min(bottom, y + 30), "6")
    for index, ink in enumerate(inks):
        c.line(points, ink, 2 * (len(inks) - index) - 1)


def lightning() -> Picture:
    c = Canvas(SCREEN_WIDTH, SCREEN_HEIGHT)
    sky_bands(c, SCREEN_HEIGHT)
    bolt(c, Random(12), 286, 14, 150, "c7")
    return c.picture


def shutter() -> Picture:
    """Plain sky that hides the lightning, but for two gaps that race past every few seconds."""
    c = Canvas(4096, SCREEN_HEIGHT)
    sky_bands(c, 156)
    c.box(2000, 0, 150, SCREEN_HEIGHT, ".")
    c.box(2210, 0, 90, SCREEN_HEIGHT, ".")
    return c.picture


def thunderheads() -> Picture:
    c = Canvas(512, 224)
    c.put(0, 0, cloud_bank(3, swell(116, (2, 26), (3, 14)), 19, 80, "33445"))
    c.put(0, 0, ImageOps.flip(cloud_bank(8, swell(184, (3, 7), (5, 5)), 15, 44, "11n2")))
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
    """A tower crane with a container on its hook. A negative jib points left."""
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
    c.line([(hook - 11, top + drop + 12), (hook, top + drop + 5), (hook + 11, top + drop + 12)],
           "2")
    c.post(hook - 14, top + drop + 12, 12, "3" + "222n" * 7)


def cranes() -> Picture:
    c = Canvas(512, 224, wrap_x=True)
    for x, top, jib, drop in ((40, 70, 98, 22), (400, 108, -74, 8)):
        crane(c, x, top, jib, drop)
    return c.picture


def masts() -> Picture:
    c = Canvas(768, 288, wrap_x=True, wrap_y=True)
    lattice(c, 210, 0, 288, 24, "n1")
    for y, reach in ((48, 1), (192, -1)):
        c.beam(203, y, 39, "3111")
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
    Backdrop("lightning", lightning, 0), Backdrop("shutter", shutter, 0, drift=-700),
    Backdrop("storm", thunderheads, 0.03, drift=-3),
    Backdrop("pylons", pylons, 0.1), Backdrop("cars", cable_cars, 0.1, drift=9),
    Backdrop("cranes", cranes, 0.22),
    Backdrop("clouds", partial(cloud_bank, 5, swell(172, (2, 7), (5, 5)), 11, 52, "3456"), 0.3,
             drift=-14),
    Backdrop("masts", masts, 0.5, repeats_upward=True),
    Backdrop("rain", rain, 0.8, drift=-280, repeats_upward=True)]
