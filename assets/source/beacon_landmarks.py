"""What tells one floor of the beacon from the next."""

from random import Random

from canvas import Canvas, polar
from ironwork import bezel, casing, chain, gear
from pixels import Picture, outlined
from place import Spot, animated, by_hand, landmark, still


def movement(frame: int) -> Picture:
    """The clockwork that turns the lamp, behind glass."""
    c = Canvas(96, 80)
    casing(c, "Bb1")
    c.halo(47, 40, 34, "gg")
    turn = (frame + 0.5) / 4
    gear(c, (34, 40), 27, 14, turn, "tBb", "g")
    gear(c, (72, 26), 16, 9, -turn, "432", "1")
    gear(c, (76, 55), 15, 8, turn, "Bb0", "1")
    c.rod([(34, 40), (72, 26), (76, 55)], "0bB", 3)
    for x, y in ((34, 40), (72, 26), (76, 55)):
        c.disc(x, y, 3, "B")
        c.sketch(x - 1, y - 1, "kRr RRr .r.")
    return c.picture


def rose_window() -> Picture:
    c = Canvas(64, 64)
    bezel(c, 31, 31, 30, "Bb1")
    for count, reach, radius, inks in ((12, 19, 4, "nN"), (6, 10, 4, "pP"), (1, 0, 4, "Bt")):
        for pane in range(count):
            x, y = polar(31, 31, reach, pane / count)
            c.disc(x, y, radius, inks[0])
            c.disc(x - 1, y - 1, radius - 2, inks[1])
    return c.picture


def library() -> Picture:
    c = Canvas(48, 48)
    casing(c, "Bb0")
    rng = Random(3)
    for shelf in (17, 29, 41):
        for x in range(7, 40, 3):
            tall = rng.choice((0, 6, 7, 8, 9, 9))
            c.box(x, shelf - tall, 2, tall, rng.choice("rrnGp2"))
            c.box(x, shelf - 3, 2, min(tall, 1), "B")
        c.beam(6, shelf, 36, "b")
    return c.picture


def oil_glass() -> Picture:
    """It repeats downward: the lamp's oil, on its way up."""
    c = Canvas(32, 48)
    c.post(8, 0, 48, "0b0BtBBBBbbb0b0")
    for x, y in ((14, 12), (16, 22), (13, 33)):
        c.sketch(x, y, ".t. t.t .t.")
    c.post(6, 0, 4, "0tBBBBBBBBbbbbbbb10")
    c.post(6, 44, 4, "0Bbbbbbbbbbbbbb1110")
    return c.picture


def star_chart() -> Picture:
    c = Canvas(48, 48)
    bezel(c, 23, 23, 22, "Bbn")
    for figure in (((11, 22), (16, 15), (22, 17), (27, 11)), ((19, 33), (25, 26), (34, 24),
                                                              (31, 32), (25, 26))):
        c.line(figure, "N")
        for star in figure:
            c.dot(*star, "5")
    return c.picture


def sconce() -> Picture:
    c = Canvas(32, 32)
    c.halo(15, 13, 15, "bbB")
    c.sketch(10, 9, ".T...T...T. .y...y...y. ........... .5...5...5. .4...4...4. BtB.BtB.BtB "
             ".B...B...B. .BBBBtBBBB. .....B..... ....BBb.... .....b.....")
    return c.picture


def great_clock() -> Picture:
    """An open dial, seen from behind, and so back to front."""
    c = Canvas(112, 128)
    for x in (30, 80):
        chain(c, x, 0, 24, "Bb")
    for radius, width in ((53, 4), (38, 2)):
        c.ring(55, 71, radius, "1", width + 2)
        c.ring(55, 71, radius - 1, "B", width)
    for hour in range(12):
        for stroke in range(hour % 3 + 1):
            turn = hour / 12 + (stroke - hour % 3 / 2) / 80
            c.line([polar(55, 71, reach, turn) for reach in (38, 48)], "b", 2)
    for reach, turn in ((24, 0.3), (36, 0.62)):
        c.rod([polar(55, 71, -7, turn), polar(55, 71, reach, turn)], "1Bt", 3)
    bezel(c, 55, 71, 7, "tBb")
    return c.picture


def planets() -> Picture:
    c = Canvas(112, 64)
    for x, y, radius, inks in ((10, 22, 5, "pP"), (34, 40, 9, "nN"), (68, 30, 12, "Bt"),
                               (100, 48, 6, "gG")):
        c.post(x, 0, y, "1")
        for shift, inset, ink in ((0, -1, "1"), (0, 0, inks[0]), (-1, 2, inks[1])):
            c.disc(x + shift * radius // 5, y + shift * radius // 5, radius - inset, ink)
    c.tint("t", "B", lambda x, y: (y + x // 5) % 6 == 0)
    c.line([(56, 31), (47, 38), (68, 34), (89, 23), (79, 24)], "4")
    c.sketch(29, 35, ".GG... GGGG.. .GG..G ..G.GG")
    return c.picture


def great_telescope() -> Picture:
    c = Canvas(96, 80)
    for foot in (28, 46, 64):
        c.rod([(46, 44), (foot, 80)], "1bB", 3)
    for start, end, width in ((0, 14, 4), (14, 40, 9), (40, 74, 13), (72, 78, 17)):
        c.rod([polar(14, 58, reach, -0.095) for reach in (start, end)],
              "1Bt" if width != 13 else "1nN", width)
    gear(c, (46, 43), 9, 8, 0, "tBb", "b")
    return c.picture


def hourglass() -> Picture:
    c = Canvas(32, 64)
    c.shape([(7, 12), (24, 12), (23, 24), (17, 34), (23, 45), (24, 57), (7, 57), (8, 45), (14, 34),
             (8, 24)], "n")
    c.tint("n", "t", lambda x, y: 24 < y < 35 or y > 46 + abs(x - 15) or (x == 15 and y > 34))
    c.rim("n", "N", 1, 0)
    for x in (4, 26):
        c.post(x, 12, 46, "Bb")
    c.shape([(15, 3), (28, 11), (3, 11)], "B")
    c.beam(2, 58, 28, "tBBbbb")
    return outlined(c.picture, "1")


LANDMARKS = [
    landmark(still(Spot.INLAY, library)), still(Spot.INLAY, star_chart), still(Spot.WALL, sconce),
    *map(by_hand, [animated(Spot.INLAY, movement, 170), still(Spot.INLAY, rose_window),
                   still(Spot.INLAY, oil_glass), still(Spot.CEILING, great_clock),
                   still(Spot.CEILING, planets), still(Spot.FLOOR, great_telescope),
                   still(Spot.FLOOR, hourglass)])]
