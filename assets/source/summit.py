"""The summit: a landing pad on the very top of the Stack, at sunrise."""

from functools import partial
from math import hypot

from cableway import wind_sock
from canvas import Canvas, sag, threshold
from clouds import cloud_bank, in_ray, swell
from ground import pattern
from ironwork import lattice
from pixels import Picture
from place import (SCREEN_HEIGHT, SCREEN_WIDTH, Backdrop, Masonry, Place, Spot, animated,
                   by_hand, edged, read_parts, typed_props)

STONE = Masonry(courses=(8, 8), lengths=(14, 18, 24),
                shades=("s54", "654", "543", "432", "321", "221"),
                left="0Ys6", right="0345", under="0234")
SUN = (192, 104)


def sky() -> Picture:
    c = Canvas(SCREEN_WIDTH, SCREEN_HEIGHT)
    c.wash("nNN45KKK", lambda x, y: 0.7 + y / 30
           + 3.0 * max(0.0, 1 - hypot((x - SUN[0]) / 230, (y - SUN[1]) / 100)), 0.8)
    c.tint("nN45K", "N45KY", partial(in_ray, SUN))
    c.tint("K", "Y", lambda x, y: hypot(x - SUN[0], y - SUN[1]) < 27 + 7 * threshold(x, y))
    c.disc(*SUN, 22, "7")
    for x, y in ((22, 30), (70, 12), (330, 22), (364, 44), (296, 8)):
        c.dot(x, y, "6")
    return c.picture


def cirrus() -> Picture:
    c = Canvas(512, 224, wrap_x=True)
    for x, y, length, inks in ((20, 44, 110, "5K"), (250, 30, 90, "45"), (330, 70, 130, "Ks"),
                               (120, 84, 70, "sY"), (470, 92, 60, "Ks")):
        for strand in range(3):
            left, span = x + strand * 17, length - strand * 22
            c.shape(sag((left, y + strand * 3), (left + span, y + strand * 3 - 3), -3), inks[0])
            c.line([(left, y + strand * 3), (left + span, y + strand * 3 - 3)], inks[1])
    return c.picture


def mail_ship() -> Picture:
    """The morning's airship, which both couriers have come to meet."""
    c = Canvas(640, 224)
    x, y = 84, 58
    c.shape([(x - 26, y), (x - 42, y - 15), (x - 48, y - 15), (x - 43, y), (x - 48, y + 15),
             (x - 42, y + 15)], "P")
    for strut in (-10, 0, 12):
        c.line([(x + strut * 3 // 2, y + 10), (x + strut, y + 18)], "3")
    c.oval(x, y + 1, 37, 13, "s")
    c.oval(x - 1, y, 37, 13, "5")
    c.oval(x - 3, y - 3, 32, 9, "6")
    for slack in (-7, 1, 8):
        c.line(sag((x - 37, y), (x + 36, y), slack), "4" if slack > 0 else "5")
    c.sketch(x + 4, y - 5, "PPPPPPPPPPP PPsssssssPP PsPsssssPsP PssPsssPssP PsssPPPsssP "
             "PsssssssssP PPPPPPPPPPP")
    c.sketch(x - 12, y + 17, "3333333333333333333333333K 33y33y33y33y33y3333yyy33K. "
             ".3333333333333333333333K.. ...333333333333333333K....")
    for bird_x, bird_y in ((300, 66), (311, 60), (318, 70), (331, 64)):
        c.sketch(bird_x, bird_y, "33.33 ..3.." if bird_x % 2 else "3...3 .333.")
    return c.picture


def spires() -> Picture:
    """The tips of other towers, far below this one."""
    c = Canvas(512, 224, wrap_x=True)
    for x, top, half in ((28, 104, 5), (46, 118, 4), (112, 122, 3), (290, 120, 3), (338, 100, 6),
                         (358, 116, 4), (450, 112, 5)):
        c.post(x, top - 16, 16, "4")
        c.shape([(x, top - 7), (x + half, top), (x - half, top)], "4")
        c.post(x - half, top, 60, "K" + "4" * (2 * half))
        c.post(x - half - 2, top + 12, 60, "K" + "4" * (2 * half + 4))
        for y in range(top + 3, top + 30, 5):
            c.box(x - 1, y, 1, 2, "5")
    return c.picture


def mooring_mast(frame: int) -> Picture:
    c = Canvas(16, 80)
    lattice(c, 5, 20, 60, 6, "K3")
    c.post(7, 8, 12, "K3")
    c.beam(2, 18, 13, "K3")
    c.sketch(6, 4, ".ee. eYYe eeee .33." if frame < 2 else ".rr. rRRr rrrr .33.")
    return c.picture


def pad_light(frame: int) -> Picture:
    c = Canvas(16, 16)
    c.sketch(5, 11, ".xxx. xxoxx 44333 .432. 44332"
             .replace("x", "h" if frame else "H").replace("o", "H" if frame else "7"))
    return c.picture


def signal_mast(frame: int) -> Picture:
    """Its flags call the ship in."""
    c = Canvas(64, 112)
    line = sag((4, 111), (54, 8), 14)
    c.line(line, "3")
    for index, (x, y) in enumerate(line[14:48:6]):
        lift = (0, 1, 0, -1)[(frame + index) % 4]
        c.shape([(x, y), (x - 2, y + 6), (x - 10, y + 2 + lift)], "RN7"[index % 3])
    c.post(54, 4, 108, "K33")
    c.disc(55, 4, 2, "y")
    c.post(51, 104, 8, "K43333332")
    return c.picture


def place() -> Place:
    parts = read_parts("summit")
    props = [animated(Spot.ROOF, mooring_mast, 450), by_hand(animated(Spot.ROOF, wind_sock, 220)),
             by_hand(animated(Spot.ROOF, signal_mast, 200)),
             *edged([animated(Spot.FLOOR, pad_light, 300), *typed_props(parts)], "2", Spot.FLOOR)]
    backdrops = [
        Backdrop("sky", sky, 0), Backdrop("cirrus", cirrus, 0.02, drift=-2),
        Backdrop("far", partial(cloud_bank, 4, swell(116, (3, 2), (8, 2)), 7, 26, "KKKs"), 0.04,
                 drift=-2),
        Backdrop("ship", mail_ship, 0.06, drift=2), Backdrop("spires", spires, 0.08),
        Backdrop("middle", partial(cloud_bank, 6, swell(124, (2, 3), (5, 2)), 13, 90, "44555K"),
                 0.14, drift=-5),
        Backdrop("near", partial(cloud_bank, 9, swell(176, (3, 7), (4, 4)), 15, 70, "34455"), 0.26,
                 drift=-10)]
    wall = pattern(STONE, 96, 64, ("432", "332", "333"))
    return Place("summit", STONE, wall, "24432", parts, props, backdrops)
