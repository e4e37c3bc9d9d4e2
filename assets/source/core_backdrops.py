"""The reactor, and the shaft of machinery round it."""

from functools import partial
from math import hypot
from random import Random

from canvas import Canvas, polar, sag, threshold
from pixels import Picture
from place import SCREEN_HEIGHT, SCREEN_WIDTH, Backdrop

HEART = (192, 84)


def segments(c: Canvas, inner: int, outer: int, count: int, fill: float, ink: str) -> None:
    """A broken ring round the reactor."""
    for segment in range(count):
        turns = [(segment + 0.5 + fill * (step / 12 - 0.5)) / count for step in range(13)]
        c.shape([polar(*HEART, inner, turn) for turn in turns]
                + [polar(*HEART, outer, turn) for turn in reversed(turns)], ink)


def below(horizon: int, x: int, y: int) -> bool:
    return y + 10 * threshold(x, y) > horizon


def reactor() -> Picture:
    c = Canvas(SCREEN_WIDTH, SCREEN_HEIGHT)
    x, y = HEART
    c.wash("NNnnn11", lambda px, py: hypot(px - x, (py - y) * 1.1) / 36, 0.45)
    segments(c, 126, 138, 16, 0.9, "1")
    segments(c, 100, 100, 24, 0.7, "N")
    for spoke in range(8):
        turn = (spoke + 0.5) / 8
        c.line([polar(x, y, 60, turn), polar(x, y, 260, turn)], "1", 9)
        c.line([polar(x, y, 60, turn), polar(x, y, 260, turn)], "n", 5)
        c.line([polar(x, y, 76, turn), polar(x, y, 120, turn)], "N")
    for old, new, horizon in (("1n", "23", 128), ("23N", "3pp", 146), ("3p", "pP", 190)):
        c.tint(old, new, partial(below, horizon))
    c.post(x - 9, 0, SCREEN_HEIGHT, "N  NNNNcccccNNNN  N")
    segments(c, 53, 72, 8, 0.9, "1")
    segments(c, 53, 69, 8, 0.86, "n")
    segments(c, 52, 53, 8, 0.86, "c")
    segments(c, 61, 63, 24, 0.35, "P")
    segments(c, 40, 44, 4, 0.7, "n")
    segments(c, 33, 33, 12, 0.6, "c")
    c.disc(x, y, 28, "c")
    c.tint("c", "C", lambda px, py: hypot(px - x, py - y) < 10 + (px + py) % 2 * 6)
    c.tint("C", "7", lambda px, py: hypot(px - x, py - y) < 3 + (px + py) % 2 * 2)
    return c.picture


def stack(c: Canvas, rng: Random, x: int, top: int, width: int, inks: str) -> None:
    """A tower of machine housings. The inks are its light, body and lamps."""
    light, body, lamp = tuple(inks)
    c.post(x + width // 2 - 1, top - 12, 12, body * 2)
    c.dot(x + width // 2 - 1, top - 13, lamp)
    c.box(x + 5, top, width - 10, c.height, body)
    while top < c.height:
        height, inset = rng.randint(12, 30), rng.randrange(4)
        left, right = x + inset, x + width - inset
        c.shape([(left + 4, top), (right - 4, top), (right, top + 4), (right, top + height),
                 (left, top + height), (left, top + 4)], body)
        c.line([(left + 8, top), (left + 4, top), (left, top + 4), (left, top + height)], light)
        if rng.random() < 0.5:
            for y in range(top + 5, top + height - 2, 3):
                c.box(left + 4, y, width // 3, 1, light)
        else:
            c.box(right - 6, top + 5, 1, height - 8, lamp)
        for led in range(rng.randrange(4)):
            c.dot(left + 5 + led * 3, top + 3, lamp)
        top += height + 3


def far_machines() -> Picture:
    c = Canvas(512, 224, wrap_x=True)
    rng = Random(3)
    for x in range(0, 512, 27):
        stack(c, rng, x, rng.randint(128, 176), rng.randint(18, 26), "nnc")
    return c.picture


def middle_machines() -> Picture:
    c = Canvas(512, 224, wrap_x=True)
    rng = Random(6)
    for x in range(0, 512, 64):
        c.line(sag((x + 20, 168), (x + 84, 176), 18), "1", 3)
    for index, top in enumerate((92, 164, 186, 170, 150, 104, 176, 140)):
        stack(c, rng, index * 64, top, rng.randint(30, 44), "n1" + "NP"[index % 2])
    return c.picture


def conduits() -> Picture:
    c = Canvas(512, 256, wrap_x=True, wrap_y=True)
    for start, end in (((84, 60), (170, 40)), ((84, 72), (170, 58)), ((400, 150), (570, 130)),
                       ((170, 190), (380, 200))):
        c.line(sag(start, end, 24), "1", 2)
    c.post(168, 0, 256, "n111")
    for x, glass in ((58, "rpPpr"), (378, "nNcNn")):
        c.post(x, 0, 256, "n11110" + glass + "011110  100")
        for y in range(0, 256, 64):
            c.post(x - 2, y, 20, "n21111111111111110000000")
            c.beam(x - 1, y, 18, "2")
            c.beam(x - 1, y + 19, 22, "0")
            for slot in (5, 9, 13):
                c.box(x + 3, y + slot, 11, 1, "0")
            c.box(x + 3, y + 42, 11, 2, "1")
    return c.picture


def sparks() -> Picture:
    c = Canvas(512, 256)
    rng = Random(5)
    for _ in range(44):
        c.box(rng.randrange(510), rng.randrange(256), rng.choice((1, 1, 2)), 1, rng.choice("NccP"))
    return c.picture


BACKDROPS = [Backdrop("reactor", reactor, 0), Backdrop("far", far_machines, 0.12),
             Backdrop("middle", middle_machines, 0.28),
             Backdrop("near", conduits, 0.5, repeats_upward=True),
             Backdrop("sparks", sparks, 0.7, drift=-9, repeats_upward=True)]
