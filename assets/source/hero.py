"""The hero's two sheets: the parts in drawings/hero_*.txt, put together by hero_*_poses.txt.

A poses file has three kinds of line:

    NAME = PARTS                    makes a new part out of others
    == TAG [large] [once]           starts an animation
    MILLISECONDS POINTS | LAYERS    adds a frame to it

Parts and points are written NAME:X,Y. A part's place is its top left corner, 0,0 if left out.
Layers are lists of parts, back to front, with `|` between them. Each gets its own outline,
unless it starts with `*`, as light and seams do. A large cell has a margin above and at both
sides, so a place in it may be negative.
A list of parts may hold the words in EFFECTS, which change everything before them.
The points are `waist`, where the sheets join, `neck`, for the scarf, and `belt`, drawn last.

The rival's two sheets are the same poses in other colours.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import product

from PIL import Image

from output import SOURCE
from pixels import (PALETTE, Animation, Frame, Picture, Point, blank, outlined, read_drawings,
                    recoloured, save_sheet, stamp)

CELL = 32
LARGE_MARGIN = 12
DRAWINGS = SOURCE / "drawings"
RIVAL = "CK cm NP np Y5 y3 o2 eH Rh 7Y 6y 5o 4B"
SHADOWS = {PALETTE[lit]: PALETTE[dim] for lit, dim in zip("765TtBYyoc", "654tBbyoBN")}


def shaded(picture: Picture) -> Picture:
    result = blank(*picture.size)
    for place in product(range(picture.width), range(picture.height)):
        colour = picture.getpixel(place)
        result.putpixel(place, SHADOWS.get(colour, colour))
    return result


def turned(picture: Picture) -> Picture:
    """Makes a quarter turn anticlockwise, and moves the result to the top left corner."""
    result = picture.transpose(Image.Transpose.ROTATE_90)
    return result.crop(result.getbbox())


EFFECTS: dict[str, Callable[[Picture], Picture]] = {"shaded": shaded, "turned": turned}


def cell(margin: int) -> Picture:
    return blank(CELL + 2 * margin, CELL + margin)


def placed(word: str, margin: int) -> tuple[str, Point]:
    name, _, place = word.partition(":")
    x, y = map(int, (place or "0,0").split(","))
    return name, (x + margin, y + margin)


def assembled(words: str, parts: dict[str, Picture], margin: int = 0) -> Picture:
    picture = cell(margin)
    for name, place in (placed(word, margin) for word in words.split()):
        if name in EFFECTS:
            picture = EFFECTS[name](picture)
        else:
            stamp(picture, parts[name], place)
    return picture


def read_frame(line: str, parts: dict[str, Picture], margin: int) -> Frame:
    heading, *layers = line.split("|")
    milliseconds, *words = heading.split()
    points = dict(placed(word, margin) for word in words)
    picture = cell(margin)
    for layer in layers:
        drawn = assembled(layer.removeprefix(" *"), parts, margin)
        stamp(picture, drawn if layer.startswith(" *") else outlined(drawn), (0, 0))
    # The belt covers the outline under the jacket, which would cut the hero in two on dark ground.
    if "belt" in points:
        stamp(picture, parts["belt"], points.pop("belt"))
    return Frame(picture, int(milliseconds), points)


def read_animations(name: str) -> list[Animation]:
    parts = read_drawings(DRAWINGS / f"{name}.txt")
    animations: list[Animation] = []
    for line in (DRAWINGS / f"{name}_poses.txt").read_text().splitlines():
        if not line or line.startswith("#"):
            continue
        if line.startswith("=="):
            _, tag, *options = line.split()
            animations.append(Animation(tag, [], loops="once" not in options))
            margin = LARGE_MARGIN if "large" in options else 0
        elif " = " in line:
            part, words = line.split(" = ")
            parts[part] = assembled(words, parts)
        else:
            animations[-1].frames.append(read_frame(line, parts, margin))
    return animations


def in_rival_colours(animation: Animation) -> Animation:
    return replace(animation, frames=[replace(frame, picture=recoloured(frame.picture, RIVAL))
                                      for frame in animation.frames])


if __name__ == "__main__":
    for sheet in ("legs", "torso"):
        animations = read_animations(f"hero_{sheet}")
        save_sheet(f"hero_{sheet}", animations)
        save_sheet(f"rival_{sheet}", [in_rival_colours(each) for each in animations])
