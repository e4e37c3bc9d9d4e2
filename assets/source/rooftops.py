"""The rooftops at dusk: brick, stone coping and everything that people keep on a roof."""

import rooftops_backdrops
from canvas import Canvas, polar, sag
from ground import pattern
from pixels import Picture
from place import (Masonry, Place, Prop, Spot, animated, landmark, read_parts, still,
                   typed_props)

BRICK = Masonry(courses=(4, 4, 4, 4), lengths=(8, 8, 9, 7),
                shades=("PRr", "Rr1", "Rr1", "rr1", "221", "111"),
                left="0P", right="0r", under="0r")


def water_tank() -> Picture:
    c = Canvas(48, 64)
    for y in (42, 53):
        c.line([(10, y), (35, y + 10)], "2")
        c.line([(35, y), (10, y + 10)], "2")
    for x in (8, 22, 35):
        c.post(x, 40, 24, "P21")
    c.post(7, 13, 26, "kKtttBttBtBBbBBBbBBbBbbb1bbb1b11")
    for y in (18, 27, 35):
        c.line(sag((7, y), (38, y), 2), "1")
        c.line(sag((7, y - 1), (38, y - 1), 2)[:13], "4")
    c.shape([(4, 13), (22, 2), (23, 2), (41, 13)], "2")
    c.shape([(4, 13), (22, 2), (19, 13)], "3")
    c.line([(22, 3), (12, 13)], "4")
    c.line([(4, 12), (22, 2), (22, 0)], "K")
    c.beam(7, 14, 32, "1")
    c.beam(6, 39, 34, "21")
    c.post(40, 16, 48, "2   2")
    for y in range(18, 64, 4):
        c.box(39, y, 5, 1, "2")
    return c.picture


def mast(frame: int) -> Picture:
    c = Canvas(16, 80)
    c.post(7, 4, 30, "32")
    c.line([(7 + (-1) ** i * (1 + i // 2), 30 + i * 5) for i in range(11)], "2")
    c.line([(6, 28), (2, 79)], "3")
    c.line([(9, 28), (13, 79)], "1")
    c.sketch(2, 13, "k2........ k22222222. k2......32 k2......32 ........32")
    c.sketch(8, 34, "..k3. .k432 2k432 .P332 ..22.")
    c.sketch(5, 0, "..kk.. .kYYk. .keek. ..kk.." if frame == 0 else "...... ..RR.. ..rr.. ..22..")
    return c.picture


def dish() -> Picture:
    c = Canvas(32, 32)
    c.shape([(17, 16), (20, 16), (23, 31), (13, 31)], "2")
    c.line([(17, 20), (13, 31)], "P")
    c.shape([(18, 25), (20, 31), (16, 31)], ".")
    c.disc(17, 12, 11, "2")
    c.disc(15, 11, 10, "5")
    c.disc(15, 10, 9, "4")
    c.disc(13, 8, 6, "3")
    c.shape([(0, 0), (21, 0), (3, 18), (0, 18)], ".")
    c.line([(21, 1), (5, 17)], "K")
    c.line([(8, 14), (7, 3), (18, 4)], "2")
    c.sketch(6, 2, "k3 32")
    return c.picture


def fan(c: Canvas, x: int, y: int, radius: int, frame: int) -> None:
    c.disc(x, y, radius + 1, "4")
    c.disc(x + 1, y + 1, radius, "2")
    c.disc(x, y, radius, "1")
    for blade in range(5):
        turn = (blade + frame / 4) / 5
        c.shape([(x, y), polar(x, y, radius - 1, turn), polar(x, y, radius - 1, turn + 0.08)], "3")
    c.dot(x, y, "5")


def cooler(frame: int) -> Picture:
    c = Canvas(32, 16)
    c.post(4, 2, 12, "P4" + "3" * 19 + "22")
    c.beam(5, 1, 21, "3")
    c.beam(4, 13, 23, "2")
    fan(c, 12, 7, 4, frame)
    for y in (4, 6, 8, 10):
        c.box(19, y, 5, 1, "1")
    c.sketch(6, 14, "21..............21 21..............21")
    c.line([(27, 9), (29, 10), (29, 15)], "2", 2)
    return c.picture


def wall_fan(frame: int) -> Picture:
    c = Canvas(32, 32)
    c.disc(16, 16, 12, "1")
    fan(c, 15, 15, 10, frame)
    return c.picture


def chimney(frame: int) -> Picture:
    c = Canvas(16, 64)
    for puff in range(4):
        age = puff * 4 + frame
        x, y = 6 + age // 4 + age // 4 % 2, 33 - age * 3 // 2
        radius = (1, 2, 3, 3, 2, 1)[age * 6 // 16]
        c.oval(x, y, radius + 1, radius, "5")
        c.oval(x + 1, y + 2, radius, max(1, radius - 1), "4")
    c.post(3, 42, 22, "Pppp222221")
    for y in range(45, 64, 3):
        c.box(4, y, 9, 1, "2")
        c.box(6 + y % 2 * 3, y + 1, 1, 2, "1")
    c.sketch(2, 34, "..kBBb...... ...tb....... ...tb..kBb.. ..ktBb.tBb.. ..ttBb.tBb.. "
                    ".P433333222. P33332222221 .1111111111.")
    return c.picture


def washing(frame: int) -> Picture:
    c = Canvas(64, 32)
    line = sag((2, 3), (61, 4), 5)
    c.line(line, "2")
    for index, (at, rows) in enumerate((
            (6, "655..554 65555554 65555544 ..5554.. ..5554.. ..5544.. ..5544.. ..4444.."),
            (18, "66555555544 " * 3 + "cNNNNNNNNnn " + "65555455544 " * 7 + "5544434443."),
            (33, "cNNNNn cNNNNn cNnNNn " + "cN..Nn " * 7 + "Nn..nn"),
            (43, "Tt.Tt Tt.Tt 65.65 Tt.Tt TttTtt"),
            (51, ".6..5. .6554. .6554. 665544 655544 655444"))):
        x, y = line[at + 2]
        for row, inks in enumerate(rows.split()):
            c.sketch(x - 2 + row * (0, 1, 2, 1)[(frame + index) % 4] // 7, y + row, inks)
    for x in (1, 61):
        c.post(x, 1, 31, "P1")
    return c.picture


def noodle_sign(frame: int) -> Picture:
    c = Canvas(48, 64)
    c.line([(11, 38), (35, 62), (35, 38), (11, 62)], "2")
    for x in (10, 35):
        c.post(x, 34, 30, "P21")
    for radius, ink in ((21, "2"), (20, "m"), (19, "p"), (17, "1")):
        c.disc(24, 21, radius, ink)
    bowl = sag((12, 22), (36, 22), 11)
    c.line(bowl + bowl[:1], "n", 3)
    c.line(bowl + bowl[:1], "C")
    c.line([(20, 34), (28, 34)], "C")
    c.line([(16 + i * 2, 25 + i % 2 * 2) for i in range(9)], "c")
    c.line([(27, 20), (36, 11)], "y")
    c.line([(30, 20), (38, 14)], "y")
    for wisp in range(3):
        c.sketch(16 + wisp * 4, 10 - wisp % 2 * 2,
                 ".x x. x. x. .x .x .x x. x.".replace("x", "K" if wisp < frame else "p"))
    return c.picture


def hotel_sign(frame: int) -> Picture:
    c = Canvas(16, 64)
    c.post(6, 40, 24, "P21")
    c.post(2, 4, 42, "Pp1111111p2")
    c.beam(3, 3, 9, "p")
    c.beam(3, 46, 9, "2")
    letters = ("x...x x...x xxxxx x...x x...x", ".xxx. x...x x...x x...x .xxx.",
               "xxxxx ..x.. ..x.. ..x.. ..x..", "xxxxx x.... xxxx. x.... xxxxx",
               "x.... x.... x.... x.... xxxxx")
    for index, letter in enumerate(letters):
        ink = "n" if index == 3 and frame == 2 else "C"
        c.sketch(5, 7 + index * 8, letter.replace("x", "N"))
        c.sketch(5, 6 + index * 8, letter.replace("x", ink))
    return c.picture


def string_lights(frame: int) -> Picture:
    c = Canvas(64, 48)
    line = sag((2, 8), (61, 12), 9)
    c.line(line, "2")
    for index, (x, y) in enumerate(line[5:-2:7]):
        c.sketch(x, y + 1, "2. oo kk" if (index + frame) % 4 == 0 else "2. YY yo")
    c.post(1, 6, 42, "P1")
    c.post(61, 10, 38, "P1")
    for x in range(6, 60, 6):
        c.post(x, 39, 9, "2")
    c.line(sag((3, 39), (60, 39), 0), "2")
    return c.picture


def skylight() -> Picture:
    c = Canvas(32, 16)
    c.shape([(1, 13), (15, 2), (16, 2), (30, 13)], "2")
    c.shape([(5, 12), (15, 4), (15, 12)], "k")
    c.shape([(10, 12), (15, 8), (15, 12)], "K")
    c.shape([(17, 5), (26, 12), (17, 12)], "P")
    for x in (10, 21):
        c.post(x, 7, 6, "2")
    c.line([(1, 12), (15, 1)], "4")
    c.beam(1, 13, 30, "321")
    return c.picture


def window(skyline: int) -> Picture:
    c = Canvas(32, 48)
    c.arch(15, 5, 12, 36, "1")
    c.arch(15, 5, 11, 35, "3")
    c.arch(15, 7, 9, 32, "p")
    for y, ink in ((15, "P"), (24, "k"), (31, "K")):
        c.box(6, y, 19, 39 - y, ink)
        c.box(6, y - 2, 19, 1, ink)
    for x in range(6, 24, 3):
        top = 28 + (x * skyline) % 7
        c.box(x, top, 4, 39 - top, "P")
    c.post(15, 7, 32, "2")
    for y in (17, 28):
        c.beam(6, y, 19, "2")
    c.beam(2, 39, 27, "321")
    return c.picture


def place() -> Place:
    parts = read_parts("rooftops")
    props = [landmark(still(Spot.ROOF, water_tank)), still(Spot.ROOF, dish),
             still(Spot.ROOF, skylight), animated(Spot.ROOF, mast, 400),
             animated(Spot.ROOF, chimney, 220), animated(Spot.ROOF, washing, 260),
             landmark(animated(Spot.ROOF, noodle_sign, 450)),
             landmark(animated(Spot.ROOF, hotel_sign, 350)),
             animated(Spot.ROOF, string_lights, 500), animated(Spot.FLOOR, cooler, 70),
             Prop(Spot.WALL, [window(3)]), Prop(Spot.WALL, [window(5)]),
             animated(Spot.WALL, wall_fan, 110), *typed_props(parts)]
    wall = pattern(BRICK, 96, 64, ("321", "221", "222"))
    return Place("rooftops", BRICK, wall, "13321", parts, props, rooftops_backdrops.BACKDROPS)
