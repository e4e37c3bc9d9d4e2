"""Lifts, doors, switches, crumbling blocks, crushers and conveyors.

A body is 32 pixels square. The game keeps 8 pixels at each side and repeats the 16 between, so a
body fits any rectangle. Each has a dark outline round a light rim, to read on any backdrop.
"""

from PIL import Image, ImageOps

from canvas import Canvas, polar, recoloured
from interface import animation
from pixels import Animation, Frame, Picture, blank, from_rows, outlined, save_sheet, stamp

SIDE = 32
SHADED = str.maketrans("7654", "5443")


def drawing(rows: str, size: int = 0) -> Picture:
    """Outlined, and in the middle of a square if that has a size."""
    part = from_rows(rows.split())
    cell = blank(size or part.width + 2, size or part.height + 2)
    stamp(cell, part, ((cell.width - part.width) // 2, (cell.height - part.height) // 2))
    return outlined(cell)


def slab(inks: str) -> Canvas:
    """A bevelled block with clipped corners. Its inks run from shadow to light."""
    shadow, face, light = tuple(inks)
    c = Canvas(SIDE, SIDE)
    c.box(1, 0, SIDE - 2, SIDE, "0")
    c.box(0, 1, SIDE, SIDE - 2, "0")
    c.box(1, 1, SIDE - 2, SIDE - 2, shadow)
    c.box(1, 1, SIDE - 3, SIDE - 3, light)
    c.box(2, 2, SIDE - 4, SIDE - 4, face)
    return c


def stripes(c: Canvas, x: int, y: int, width: int, height: int, inks: str = "y1") -> None:
    for dx in range(width):
        for dy in range(height):
            c.dot(x + dx, y + dy, inks[(x + dx + y + dy) // 4 % 2])


def rivets(c: Canvas, ys: tuple[int, ...], inks: str) -> None:
    for y in ys:
        for x in (3, 11, 19, 27):
            c.sketch(x, y, f"{inks[0]}. .{inks[1]}")


def deck(c: Canvas) -> None:
    c.beam(1, 0, SIDE - 2, "07")
    c.beam(1, 2, SIDE - 2, "6")
    stripes(c, 1, 3, SIDE - 2, 3)
    c.beam(1, 6, SIDE - 2, "0")


def lift() -> Picture:
    c = slab("nNc")
    c.box(4, 8, SIDE - 8, 16, "n")
    for x in range(0, SIDE, 16):
        c.line([(x + 8, 8), (x + 23, 23)], "N")
        c.line([(x + 7, 8), (x - 8, 23)], "N")
    c.post(0, 7, 18, "0cNN")
    c.post(28, 7, 18, "NNn0")
    c.beam(2, 24, SIDE - 4, "c")
    rivets(c, (26,), "Cn")
    deck(c)
    return c.picture


def one_way_lift() -> Picture:
    """A deck on an open truss: it can be seen through, so it can be jumped through."""
    c = Canvas(SIDE, 12)
    for x in range(0, SIDE, 8):
        c.line([(x, 6), (x + 4, 10), (x + 8, 6)], "c")
    c.beam(0, 10, SIDE, "N")  # without it, the truss is a row of teeth
    c.box(0, 6, 2, 6, ".")
    c.box(SIDE - 2, 6, 2, 6, ".")
    c.picture.paste(outlined(c.picture))
    c.box(0, 1, SIDE, 5, "0")
    deck(c)
    return c.picture


def spiked_lift() -> Picture:
    c = slab("rRe")
    for x in (8, 24):
        for y in (8, 24):
            c.disc(x, y, 4, "r")
            c.sketch(x - 2, y - 2, ".bbb. boyob byYyb boyob .bbb.")
    for at in (0, 16):
        c.box(at + 15, 2, 1, SIDE - 4, "r")
        c.box(2, at + 15, SIDE - 4, 1, "r")
    c.post(31, 1, 30, "0")
    c.beam(1, 31, 30, "0")
    return c.picture


def lamp(inks: str) -> Picture:
    return recoloured(drawing(".666. 6ccc5 6cCc5 6ccc4 .544.", 8), "cC", inks)


def door() -> Picture:
    """One steel plate. It has no level lines, which would make a narrow door a ladder."""
    c = slab("356")
    for x in (4, 12, 20, 26):
        c.post(x, 3, 22, "36")
    c.post(6, 3, 22, "44")
    c.post(24, 3, 22, "44")
    stripes(c, 1, 26, SIDE - 2, 4)
    c.beam(1, 25, SIDE - 2, "0")
    c.beam(1, 30, SIDE - 2, "6")
    return c.picture


def switch(on: bool) -> Picture:
    """The game puts its target's badge in the ring."""
    c = Canvas(20, 26)
    c.post(8, 16, 7, "6543")
    c.beam(4, 22, 12, "653")
    c.disc(10, 11, 7, "y" if on else "6")
    c.tint("y6", "Y7", lambda x, y: x + y < 17)
    c.tint("y6", "o5", lambda x, y: x + y > 25)
    c.disc(10, 11, 5, "1")
    picture = outlined(c.picture)
    return outlined(picture, "Y") if on else picture


def cage() -> Picture:
    """Over a switch that only a slash can work. It is ice blue, as the slash's arc is."""
    c = Canvas(26, 28)
    c.arch(12, 1, 10, 24, "C")
    c.arch(12, 2, 9, 23, ".")
    for x in (7, 12, 17):
        c.post(x, 3, 22, "c")
    c.beam(1, 23, 23, "Cc")
    c.line([(22, 3), (3, 20)], "7")
    c.line([(19, 7), (7, 18)], "C")
    return outlined(c.picture)


def cut_cage() -> Picture:
    """Its halves have fallen apart, and show the lit switch."""
    c = Canvas(38, 28)
    shut = recoloured(cage(), "7Cc", "ccN")
    for y in range(8, 26):
        lean = (26 - y) // 3
        c.put(6 - lean, y, shut.crop((0, y, 5, y + 1)))
        c.put(26 + lean, y, shut.crop((20, y, 26, y + 1)))
    c.put(6, 22, shut.crop((0, 22, 26, 28)))
    return c.picture


def crumble(stage: int) -> Picture:
    """Loose stones, whose joints open and glow as it gives way."""
    c = slab("BTs")
    joint = "tBbr"[stage]
    for y in (0, 8, 16, 24):
        for x in range(-16, SIDE, 16):
            at = x + (9 if y % 16 == 0 else 5)
            c.line([(at, y + 1), (at - 1, y + 4), (at + 1, y + 7)], "B" if stage == 0 else "b")
            c.line([(at + 1, y + 1), (at, y + 4)], "s")
            c.sketch(at + 4, y + 3, "t.. ..t")
            if stage > 0:
                c.line([(at + 1, y + 4), (at + 3 * stage, y + 3), (at + 4 * stage, y + 6)], joint)
            if stage > 1:
                c.dot(at, y + 5, "o")
        c.line([(1, y + 7), (5, y + 7), (7, y + 6), (12, y + 7), (21, y + 7), (23, y + 6),
                (28, y + 7), (30, y + 7)], "B" if stage < 2 else "b")
    frame = slab("BTs").picture
    frame.paste(c.picture.crop((2, 2, SIDE - 2, SIDE - 2)), (2, 2))
    for x in (6, 13, 22, 29):
        frame.paste((0, 0, 0, 0), (x, SIDE - 1, x + 2, SIDE))
    return frame


def fallen(ink: str) -> Picture:
    """Where it will come back."""
    c = Canvas(SIDE, SIDE)
    for at in range(SIDE):
        for x, y in ((at, 0), (at, SIDE - 1), (0, at), (SIDE - 1, at)):
            c.dot(x, y, ink if at % 4 in (0, 3) else "1")
    return c.picture


def crusher(hot: bool) -> Picture:
    c = slab("246")
    c.box(5, 5, 22, 22, "2")
    c.box(6, 6, 21, 21, "5")
    c.box(6, 6, 20, 20, "r" if hot else "3")
    for x in (3, 27):
        for y in (3, 11, 19, 27):
            c.sketch(x, y, "7. .2")
            c.sketch(y, x, "7. .2")
    return recoloured(c.picture, "6", "K") if hot else c.picture


def eye(lid: int, inks: str) -> Picture:
    c = Canvas(14, 14)
    c.disc(7, 7, 5, "1")
    c.disc(7, 7, 4, inks[0])
    c.disc(7, 7, 2, inks[1])
    c.dot(6, 6, inks[2])
    c.tint("1" + inks, "4555", lambda x, y: y < 2 + lid)
    c.tint(inks, "111", lambda x, y: y == 2 + lid)
    return outlined(c.picture)


def edge(rows: str, left: int) -> Picture:
    """It points right, and the side of the body runs down the middle of its cell."""
    cell = blank(16, 8)
    stamp(cell, from_rows(rows.split()), (left, 0))
    return cell


def piston() -> Picture:
    c = Canvas(10, SIDE)
    c.post(0, 0, SIDE, "0576654320")
    for y in (0, 14, 29):
        c.beam(0, y, 10, "030")
    return c.picture


def conveyor(shift: int) -> Picture:
    """Its tread and arrows have gone `shift` pixels to the right."""
    c = slab("123")
    c.box(2, 12, SIDE - 4, 12, "2")
    for x in range(-8, SIDE, 8):
        for dx, inks in enumerate(("75", "65", "65", "65", "65", "54", "11", "21")):
            c.beam(x + shift + dx, 1, 1, inks + "0")
            c.beam(x - shift + dx + 8, 28, 1, "0" + inks.translate(SHADED))
        c.sketch(x + shift, 4, "YY.. .yy. ..yy ..oo")
        c.sketch(x + shift, 24, "..yy .oo. oo..")
    c.box(0, 8, SIDE, 16, "2")
    for x in range(0, SIDE, 8):
        c.beam(x + 2, 8, 4, "1" * 16)
    c.post(0, 1, 30, "05")
    c.post(30, 1, 30, "30")
    for x, y in ((0, 0), (31, 0), (0, 31), (31, 31)):
        c.dot(x, y, ".")
    return c.picture


def pulley(frame: int) -> Picture:
    c = Canvas(10, 10)
    c.disc(5, 5, 3, "5")
    c.disc(5, 5, 2, "2")
    for spoke in (0, 0.5):
        c.dot(*polar(5, 5, 2, frame / 8 + spoke), "7")
    c.dot(5, 5, "y")
    return outlined(c.picture)


# Each has its own shape as well as its own colour.
BADGES = {
    "ring": "..CCC.. .C7CCc. CC...cc CC...cc CC...cN .ccccN. ..cNN..",
    "peak": "...Y... ...Yy.. ..YYy.. ..Yyyo. .Yyyyo. Yyyyyoo ooooooo",
    "gem": "...H... ..H7H.. .H7HHh. HHHHhhh .HHhhG. ..hhG.. ...G...",
    "cross": "..K7m.. ..Kmm.. KKmmmmm 7mmmmmP mmmmmPP ..mmP.. ..mPP..",
}


def turned(picture: Picture) -> Picture:
    """Over its diagonal, which keeps the light at the upper left."""
    return picture.transpose(Image.TRANSPOSE)


def once(tag: str, pictures: list[Picture]) -> Animation:
    """The game spreads it over its state's time."""
    return Animation(tag, [Frame(picture) for picture in pictures], False)


def main() -> None:
    belts = [conveyor(shift) for shift in range(8)]
    save_sheet("fixtures", [
        animation("lift", [lift()]),
        animation("lift_one_way", [one_way_lift()]),
        animation("lift_spiked", [spiked_lift()]),
        animation("lift_mark", [lamp("HY")]),
        animation("lift_mark_waiting", [lamp("cC"), lamp("Nc")], 500),
        animation("lift_mark_arrived", [lamp("23")]),
        *(animation("lift_mark_" + state, [lamp("eo"), lamp("y7")], 90)
          for state in ("ready", "turning")),
        animation("spikes", [edge("000..... 07700... 0677700. 06667770 0555540. 04440... "
                                  "0300.... 00......", 6)]),
        animation("chain", [from_rows([".11.", "1541", "1431", ".11."])]),
        animation("pulley", [pulley(frame) for frame in range(4)], 120),
        animation("door", [door()]),
        animation("hatch", [turned(door())]),
        animation("switch", [switch(False)]),
        animation("switch_on", [switch(True)]),
        animation("cage", [cage()]),
        animation("cage_on", [cut_cage()]),
        *(animation("badge_" + name, [drawing(rows, 10)]) for name, rows in BADGES.items()),
        animation("crumble", [crumble(0)]),
        once("crumble_shaking", [crumble(stage) for stage in (1, 2, 3)]),
        once("crumble_fallen", [fallen(ink) for ink in "tttttTTs"]),
        animation("crusher", [crusher(False)]),
        animation("crusher_wind_up", [crusher(True), crusher(False)], 170),
        animation("crusher_slam", [crusher(True)]),
        animation("crusher_mark", [eye(6, "NcC")]),
        once("crusher_mark_wind_up", [eye(lid, "eyY") for lid in (4, 2, 0, 0)]),
        *(animation("crusher_mark_" + state, [eye(0, "oY7")]) for state in ("slam", "hold")),
        animation("teeth", [edge("0yy000 0y1760 011770 011660 01y550 0yy440 0yy000 0y10..", 2)]),
        animation("piston", [piston()]),
        animation("piston_level", [turned(piston())]),
        animation("conveyor", belts),
        animation("conveyor_left", [ImageOps.mirror(belt) for belt in belts]),
    ], 256)


if __name__ == "__main__":
    main()
