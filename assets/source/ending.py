"""The ending's parts: sunrise on the summit, the landing pad, and the mail ship."""

from functools import partial
from math import hypot, sqrt

from canvas import Canvas, polar, sag, threshold
from clouds import cloud_bank, in_ray, swell
from ironwork import lattice, truss
from pixels import Animation, Frame, Picture, blank, from_rows, outlined, save_sheet, stamp

WIDTH, HEIGHT, DECK = 384, 216, 178
SUN = (247, 130)  # Once it has risen.
PARCEL = from_rows("""...ee.ee... ....eRe.... 7YYYYeRYYYy YyyyyeRyyyo keeeeeeRRRr YyyyyeRyyoo
                      yyyyyeRyyoo yyyyyeRyooo .ooooRrooB.""".split())


def sky() -> Picture:
    def glow(x: int, y: int) -> float:
        return 0.5 + y / 34 + 3.4 * max(0.0, 1 - hypot((x - SUN[0]) / 270, (y - SUN[1]) / 120))

    c = Canvas(WIDTH, HEIGHT)
    c.wash("nn3pPkKy", glow, 0.6)
    c.tint("n3pPkKy", "3pPkKyY", partial(in_ray, SUN))
    for x, y in ((14, 22), (40, 8), (66, 34), (97, 12), (23, 52), (128, 5), (371, 9)):
        c.dot(x, y, "6" if x % 2 else "5")
    for x, y, length, inks in ((8, 92, 84, "Pk"), (120, 108, 60, "KY"), (306, 84, 70, "kK")):
        for strand in range(3):
            ends = (x + strand * 14, y + strand * 3), (x + length - strand * 4, y + strand * 3)
            c.shape(sag(*ends, -2), inks[0])
            c.line(ends, inks[1])
    return c.picture


def sun() -> Picture:
    c = Canvas(80, 80)
    c.disc(40, 40, 38, "y")
    c.tint("y", ".", lambda x, y: hypot(x - 40, y - 40) > 28 + 9 * threshold(x, y))
    c.disc(40, 40, 27, "Y")
    c.disc(40, 40, 23, "7")
    return c.picture


def pad(frame: int) -> Picture:
    """Against the light, so dark, with a bright edge."""
    c = Canvas(WIDTH, HEIGHT)
    end = 304
    lattice(c, 34, 74, DECK - 74, 8, "k2")
    c.beam(28, 72, 22, "K21")
    c.post(38, 56, 16, "2k")
    c.sketch(36, 51, ".eee. eeYee eYYYe eeeee .222." if frame else ".rrr. rrRrr rRRRr rrrrr .222.")
    for start, stop in (((44, 80), (150, DECK - 26)), ((-30, 120), (32, 80))):
        wire = sag(start, stop, 12)
        c.line(wire, "2")
        for index, (x, y) in enumerate(wire[7::11]):
            c.shape([(x - 3, y - 1), (x + 3, y + 2), (x - 1 - (frame + index) % 3, y + 8)],
                    "eyC7"[index % 4])
    c.post(149, DECK - 28, 28, "2k")
    c.beam(0, DECK - 13, 150, "P2")
    for x in range(5, 150, 16):
        c.post(x, DECK - 12, 12, "2")
    for x, y, size in ((52, 18, 18), (71, 13, 13), (56, 29, 11)):
        c.box(x, DECK - y, size, size, "b")
        c.box(x + 2, DECK - y + 2, size - 4, size - 4, "B")
        c.line([(x + 2, DECK - y + 2), (x + size - 3, DECK - y + size - 3)], "b")
        c.line([(x, DECK - y), (x + size - 1, DECK - y), (x + size - 1, DECK - y + size - 1)], "T")

    c.shape([(0, DECK), (end, DECK), (end - 8, DECK + 10), (0, DECK + 10)], "1")
    truss(c, -4, DECK + 11, end - 24, 10, "11")
    for x in (96, 208):
        c.line([(x, HEIGHT), (x + 48, DECK + 20)], "1", 4)
    c.box(0, DECK + 10, 112, HEIGHT, "1")
    c.post(112, DECK + 22, 20, "2p")
    for x in range(10, 100, 22):
        c.box(x, DECK + 22, 8, 10, "y" if x == 54 else "2")
    c.beam(0, DECK, end, "K43")
    c.box(196, DECK, 104, 1, "Y")
    for x in range(160, end - 12, 10):
        c.shape([(x + 3, DECK + 4), (x + 7, DECK + 4), (x + 4, DECK + 7), (x, DECK + 7)], "t")
    for index, x in enumerate(range(170, end, 42)):
        c.sketch(x, DECK - 4, ".H7H. .HHH. 22222 22222" if (frame - index) % 3 == 0
                 else ".GhG. .GGG. 22222 22222")
    return c.picture


def ship(frame: int) -> Picture:
    """Bound to the right, with its winch 35 pixels under the middle."""
    c = Canvas(144, 76)
    x, y, long, tall = 78, 30, 58, 21
    for way in (-1, 1):
        c.shape([(x - 34, y), (x - 56, y + 24 * way), (x - 70, y + 24 * way), (x - 62, y)], "R")
        c.line([(x - 47, y + 15 * way), (x - 56, y + 24 * way), (x - 70, y + 24 * way)], "e")
        c.line([(x - 66, y + 22 * way), (x - 60, y + 6 * way)], "r")
    for strut in (-22, -6, 10):
        c.line([(x + strut * 3 // 2, y + 16), (x + strut, y + 30)], "2")
    c.oval(x, y, long, tall, "6")

    def depth(px: int, py: int) -> float:
        """From -1 at the top of the envelope to 1 at its bottom."""
        return (py - y) / (tall * sqrt(max(0.02, 1 - ((px - x) / (long + 1)) ** 2)))

    c.tint("6", "e", lambda px, py: abs(px - x - 41 + 4 * depth(px, py) ** 2) < 3)
    c.tint("6e", "5R", lambda px, py: depth(px, py) < -0.35 + 0.15 * threshold(px, py))
    c.tint("5R", "4r", lambda px, py: depth(px, py) < -0.82)
    c.tint("6e", "Ko", lambda px, py: depth(px, py) > 0.35 + 0.15 * threshold(px, py))
    c.tint("Ko", "Yy", lambda px, py: depth(px, py) > 0.82)
    for seam in (-30, -14, 14, 29):
        c.tint("456KY", "345kK", lambda px, py: round(
            x + seam * (1.12 - 0.12 * depth(px, py) ** 2)) == px)
    c.box(x - 11, y - 7, 23, 15, "R")
    c.box(x - 10, y - 6, 21, 13, "7")
    c.line([(x - 10, y - 6), (x, y + 2), (x + 10, y - 6)], "R")
    c.disc(x, y + 2, 2, "e")

    top = y + 27
    c.shape([(x - 27, top), (x + 17, top), (x + 22, top + 5), (x + 14, top + 13),
             (x - 23, top + 13), (x - 27, top + 8)], "B")
    c.beam(x - 28, top, 46, "Tb")
    c.beam(x - 23, top + 12, 38, "tT")
    for window in range(x - 21, x + 12, 8):
        c.sketch(window, top + 4, ".yyy. yYYYy yYYYy .yyy.")
    c.beam(x - 33, top + 5, 6, "42")
    blade = (7, 4, 1, 4)[frame]
    c.post(x - 35, top + 6 - blade, 2 * blade, "6")
    c.sketch(x - 9, top + 14, "2444442 .24y42.")
    return outlined(c.picture, "1")


def basket(full: bool) -> Picture:
    c = Canvas(24, 22)
    c.line([(4, 13), (12, 0), (20, 13)], "1")
    if full:
        c.put(7, 5, PARCEL)
    body = Canvas(24, 22)
    body.shape([(3, 13), (21, 13), (19, 20), (5, 20)], "t")
    body.tint("t", "B", lambda x, y: (x // 2 + y // 2) % 2 == 0)
    body.beam(3, 13, 19, "Tb")
    c.put(0, 0, outlined(body.picture))
    return c.picture


def burst(frame: int, frames: int) -> Picture:
    """Confetti, which is gone by the last frame."""
    c = Canvas(96, 96)
    part = frame / (frames - 1)
    for index in range(18):
        if part < 1 - index % 4 * 0.12:
            reach = (26 + index * 7 % 18) * (1 - (1 - part) ** 3) + 4
            x, y = polar(48, 42 + 16 * part ** 2, reach, index / 18)
            c.box(x, y, 2, 1 + (frame + index) % 2, "7eCR"[index % 4])
    return c.picture


def still(tag: str, picture: Picture) -> Animation:
    return Animation(tag, [Frame(picture)])


if __name__ == "__main__":
    parcel = blank(PARCEL.width + 2, PARCEL.height + 2)
    stamp(parcel, PARCEL, (1, 1))
    save_sheet("ending", [
        still("sky", sky()), still("sun", sun()),
        still("far_clouds", cloud_bank(2, swell(150, (3, 2), (7, 2)), 6, 26, "kKsY")),
        still("near_clouds", cloud_bank(7, swell(176, (2, 5), (5, 3)), 12, 46, "pPkK")),
        Animation("pad", [Frame(pad(frame), 160) for frame in range(3)]),
        Animation("ship", [Frame(ship(frame), 50) for frame in range(4)]),
        still("basket", basket(False)), still("basket_full", basket(True)),
        Animation("burst", [Frame(burst(frame, 14), 60) for frame in range(14)], loops=False),
        still("parcel", outlined(parcel))], width=1024)
