"""The fonts, the HUD and the button glyphs."""

from PIL import Image

from pixels import (PALETTE, SOURCE, Animation, Frame, Picture, blank, from_rows, save_sheet,
                    stamp)

Font = dict[str, Picture]

ASCII = [chr(code) for code in range(32, 127)]
TURNS = {"right": 0, "up": 90, "left": 180, "down": 270}
FACES = ["south", "east", "west", "north"]
EDGES = ["left_shoulder", "right_shoulder", "left_trigger", "right_trigger"]
EDGE_NAMES = {"xbox": "LB RB LT RT", "playstation": "L1 R1 L2 R2", "nintendo": "L R ZL ZR"}
START_AND_BACK = {"xbox": "menu view", "playstation": "menu share", "nintendo": "plus minus"}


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
    result = picture.copy()
    result.putdata([swaps.get(colour, colour) for colour in picture.getdata()])
    return result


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
    result = {}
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
    for side in ("left", "right"):
        initial = recoloured(lettering(font, side[0]), "7", "1")
        result[f"{side}_stick"] = marked(art["stick"], initial, lift=1)
    return result | {"pad_other": marked(button, art["other"]), "key": art["key"]}


def main() -> None:
    fonts = {name: read_font(name) for name in ("font", "font_small")}
    for name, font in fonts.items():
        save_sheet(name, [animation("ascii", list(font.values()))], 128)
    save_sheet("hud", [animation(tag, frames, 120) for tag, frames in read_strips("hud").items()])
    save_sheet("glyphs", [animation(tag, [picture])
                          for tag, picture in glyphs(fonts["font_small"]).items()], 128)


if __name__ == "__main__":
    main()
