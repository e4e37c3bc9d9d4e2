"""The fonts, the HUD, the button glyphs, the logo and the icon."""

import io

from PIL import Image, ImageDraw, ImageOps

from output import ASSETS, SOURCE, save
from pixels import (PALETTE, Animation, Frame, Picture, Point, blank, from_rows, outlined, png,
                    save_sheet, stamp)

Font = dict[str, Picture]

ASCII = [chr(code) for code in range(32, 127)]
TURNS = {"right": 0, "up": 90, "left": 180, "down": 270}
FACES = ["south", "east", "west", "north"]
EDGES = ["left_shoulder", "right_shoulder", "left_trigger", "right_trigger"]
EDGE_NAMES = {"xbox": "LB RB LT RT", "playstation": "L1 R1 L2 R2", "nintendo": "L R ZL ZR"}
TOUCH_RAMPS = {"gold": "oyY", "red": "PkK", "blue": "NcC", "green": "hHY"}  # Dark to light.
START_AND_BACK = {"xbox": "menu view", "playstation": "menu share", "nintendo": "plus minus"}

LOGO_SIZE = (256, 68)
# Each letter's top edge, then its outline and any hole as "x,y" corners. The boot dents DOWN.
LOGO_LETTERS = [
    (8, "0,0 21,0 26,5 26,16 21,21 9,21 9,26 6,29 0,29", "10,7 15,7 17,9 17,12 15,14 10,14"),
    (8, "0,0 9,0 9,20 10,21 16,21 17,20 17,0 26,0 26,23 20,29 6,29 0,23", ""),
    (8, "5,0 25,0 25,4 22,7 10,7 9,8 9,10 10,11 20,11 25,16 25,24 20,29 0,29 0,25 3,22 15,22 "
        "16,21 16,19 15,18 5,18 0,13 0,5", ""),
    (8, "0,0 9,0 9,11 17,11 17,0 26,0 26,29 17,29 17,18 9,18 9,29 0,29", ""),
    (22, "0,0 18,0 26,8 26,21 18,29 0,29", "10,8 14,8 17,11 17,18 14,21 10,21"),
    (31, "6,0 24,0 30,6 30,23 24,29 6,29 0,23 0,6", "12,6 18,6 18,14 24,14 15,23 6,14 12,14"),
    (25, "0,0 8,0 8,21 14,21 14,6 22,6 22,21 28,21 28,0 36,0 36,23 30,29 21,29 18,26 15,29 6,29 "
         "0,23", ""),
    (21, "0,0 9,0 18,12 18,0 27,0 27,29 18,29 9,17 9,29 0,29", ""),
]
# The scarf's (y, half its width) at even steps. A negative width shows its shaded back.
SCARF = [(53, 4.5), (57, 4.7), (51, 4.2), (54, 0), (57, -3.7), (47, -4.5), (22, -3), (14, -4.5),
         (16, -4), (13, 0), (8, 3.7), (13, 4.5), (9, 4.5)]
SCARF_LEFT, SCARF_STEP = 19, 18
BURST = "168,36 146,20 157,23 151,9 160,15 163,2 169,11 178,3 178,15 191,11 183,23 194,23"


def read_strips(name: str) -> dict[str, list[Picture]]:
    """Reads drawings whose frames stand side by side, with spaces between them."""
    blocks = ("\n" + (SOURCE / "drawings" / f"{name}.txt").read_text()).split("\n== ")[1:]
    strips = {}
    for heading, *lines in map(str.splitlines, blocks):
        rows = [line.split() for line in lines if line and not line.startswith("#")]
        strips[heading] = [from_rows(list(frame)) for frame in zip(*rows, strict=True)]
    return strips


def recoloured(picture: Picture, old: str, new: str) -> Picture:
    swaps = {PALETTE[before]: PALETTE[after] for before, after in zip(old, new, strict=True)}
    colours = b"".join(bytes(swaps.get(colour, colour)) for colour in picture.getdata())
    return Image.frombytes("RGBA", picture.size, colours)


def animation(tag: str, pictures: list[Picture], milliseconds: int = 100,
              loops: bool = True) -> Animation:
    return Animation(tag, [Frame(picture, milliseconds) for picture in pictures], loops)


def read_font(name: str) -> Font:
    font = {character: glyph for characters, glyphs in read_strips(name).items()
            for character, glyph in zip(characters, glyphs, strict=True)}
    font[" "] = blank(3, font["A"].height)
    return {character: font.get(character) or font[character.upper()] for character in ASCII}


def lettering(font: Font, text: str) -> Picture:
    result = blank(sum(font[character].width + 1 for character in text), font["A"].height)
    x = 0
    for character in text:
        stamp(result, font[character], (x, 0))
        x += font[character].width + 1
    return result.crop(result.getbbox())


def stretched(picture: Picture, width: int) -> Picture:
    middle = picture.width // 2
    result = picture.crop((middle, 0, middle + 1, picture.height)).resize(
        (width, picture.height), Image.Resampling.NEAREST)
    result.paste(picture.crop((0, 0, middle, picture.height)), (0, 0))
    result.paste(picture.crop((middle + 1, 0, picture.width, picture.height)), (width - middle, 0))
    return result


def marked(button: Picture, mark: Picture, lift: int = 0) -> Picture:
    result = button.copy()
    stamp(result, mark, ((button.width - mark.width) // 2,
                         (button.height - mark.height) // 2 - lift))
    return result


def glyphs(font: Font) -> dict[str, Picture]:
    strips = read_strips("glyphs")
    art = {name: frames[0] for name, frames in strips.items()}
    button = art["button"]
    a, b, x, y = strips["ABXY"]
    faces = {
        "xbox": [marked(recoloured(button, "2345", ramp), recoloured(letter, "7", ink))
                 for letter, ramp, ink in ((a, "GhHH", "7"), (b, "RekK", "7"),
                                           (x, "nNcc", "7"), (y, "oyYY", "b"))],
        "playstation": [marked(recoloured(button, "234", "224"), mark)
                        for mark in strips["shapes"]],
        "nintendo": [marked(button, letter) for letter in (b, a, y, x)],
    }
    result: dict[str, Picture] = {}
    for family, pictures in faces.items():
        result |= {f"{family}_{face}": picture for face, picture in zip(FACES, pictures)}
        for name, mark in zip(("start", "back"), START_AND_BACK[family].split()):
            result[f"{family}_{name}"] = marked(button, art[mark])
        for edge, text in zip(EDGES, EDGE_NAMES[family].split()):
            label = lettering(font, text)
            result[f"{family}_{edge}"] = marked(stretched(art[edge.split("_")[1]], 15), label)
    for direction, angle in TURNS.items():
        result[f"dpad_{direction}"] = art["dpad"].rotate(angle)
        result[f"key_{direction}"] = marked(stretched(art["key"], 11),
                                            art["arrow"].rotate(angle), lift=1)
        result[f"touch_{direction}"] = marked(recoloured(art["cap"], "235", "567"),
                                              art["arrow"].rotate(angle), lift=1)
    for side in ("left", "right"):
        initial = recoloured(lettering(font, side[0]), "7", "1")
        result[f"{side}_stick"] = marked(art["stick"], initial, lift=1)
    for name, ramp in TOUCH_RAMPS.items():
        result[f"touch_{name}"] = recoloured(art["cap"], "235", ramp)
    for name, blank_cap in (("accept", result["touch_gold"]), ("back", result["touch_red"]),
                            ("pause", button)):
        result[f"touch_{name}"] = marked(blank_cap, art[name], lift=name != "pause")
    return result | {"pad_other": marked(button, art["other"]), "key": art["key"]}


def corners(text: str) -> list[Point]:
    return [(int(x), int(y)) for x, y in (pair.split(",") for pair in text.split())]


def block_letter(outline: str, hole: str, ramp: str) -> Picture:
    """A letter stacked from three slabs, with a lit edge and a deep underside."""
    shape = blank(40, 30)
    ImageDraw.Draw(shape).polygon(corners(outline), PALETTE["7"])
    if hole:
        ImageDraw.Draw(shape).polygon(corners(hole), PALETTE["."])
    shape = shape.crop(shape.getbbox())
    letter = blank(shape.width + 2, shape.height + 6)
    for depth in range(4, 0, -1):
        letter.paste(PALETTE[ramp[5 if depth > 2 else 4]], (1, 1 + depth), shape)
    if hole:
        ImageDraw.Draw(letter).polygon([(x + 1, y + 1) for x, y in corners(hole)], PALETTE["0"])
    for y in range(shape.height):
        for x in range(shape.width):
            if shape.getpixel((x, y))[3]:
                lit = x == 0 or y % 10 == 0 or not all(
                    shape.getpixel(beside)[3] for beside in ((x - 1, y), (x, y - 1)))
                shade = y // 10 + (0 if lit else 1) + (y in (9, 19) and not lit)
                letter.putpixel((x + 1, y + 1), PALETTE[ramp[shade]])
    return outlined(letter)


def scarf(fringe: Picture) -> Picture:
    """A ribbon on a Catmull-Rom curve through SCARF, with a fringe at each end."""
    picture = blank(*LOGO_SIZE)
    keys = [SCARF[0], *SCARF, SCARF[-1]]
    length = SCARF_STEP * (len(SCARF) - 1)
    for along in range(length):
        index, t = along // SCARF_STEP, along % SCARF_STEP / SCARF_STEP
        y, half = (b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
                   for a, b, c, d in zip(*keys[index:index + 4]))
        top, bottom = int(y - abs(half)), int(y + abs(half))
        light, cloth, shadow = tuple("eRr" if half < 0 else "keR")
        fold = int(y + abs(half) * .6)
        for row in range(top, bottom + 1):
            ink = light if row == top else shadow if row >= fold else cloth
            picture.putpixel((SCARF_LEFT + along, row), PALETTE[ink])
    stamp(picture, ImageOps.mirror(fringe), (SCARF_LEFT - fringe.width + 1, SCARF[0][0] - 6))
    stamp(picture, fringe, (SCARF_LEFT + length - 1, SCARF[-1][0] - 6))
    return outlined(picture)


def burst() -> Picture:
    picture = blank(*LOGO_SIZE)
    (x0, y0), *_ = points = corners(BURST)
    for scale, ink in ((1, "c"), (.92, "C"), (.78, "7")):
        ImageDraw.Draw(picture).polygon(
            [(x0 + (x - x0) * scale, y0 + (y - y0) * scale) for x, y in points], PALETTE[ink])
    return outlined(picture)


def with_margin(picture: Picture) -> Picture:
    return outlined(picture.crop((-1, -1, picture.width + 1, picture.height + 1)))


def logo(art: dict[str, Picture]) -> Picture:
    picture = scarf(art["fringe"])
    stamp(picture, burst(), (0, 0))
    x = 5
    for index, (y, outline, hole) in enumerate(LOGO_LETTERS):
        letter = block_letter(outline, hole, "77CcNn" if index < 4 else "7YyoRr")
        stamp(picture, letter, (x, y))
        x += letter.width + (3 if index == 3 else 0)
    stamp(picture, with_margin(art["boot"]), (157, 14))
    return outlined(picture, "1")


def icon(art: dict[str, Picture]) -> Picture:
    picture = blank(32, 32)
    stamp(picture, with_margin(art["stack"]), (1, 19))
    stamp(picture, with_margin(art["scarf"]), (0, 0))
    stamp(picture, with_margin(art["boot"]), (8, 1))
    return picture.resize((64, 64), Image.Resampling.NEAREST)


def main() -> None:
    fonts = {name: read_font(name) for name in ("font", "font_small")}
    for name, font in fonts.items():
        save_sheet(name, [animation("ascii", list(font.values()))], 128)
    save_sheet("hud", [animation(tag, frames, 120) for tag, frames in read_strips("hud").items()])
    save_sheet("glyphs", [animation(tag, [picture])
                          for tag, picture in glyphs(fonts["font_small"]).items()], 128)
    art = {name: frames[0] for name, frames in read_strips("logo").items()}
    save_sheet("logo", [animation("logo", [logo(art)])])
    save({ASSETS / "icon.png": png(icon(art))})
    ico = io.BytesIO()
    icon(art).save(ico, "ICO", sizes=[(64, 64)])
    save({ASSETS.parent / "packaging/windows/pushdown.ico": ico.getvalue()})


if __name__ == "__main__":
    main()
