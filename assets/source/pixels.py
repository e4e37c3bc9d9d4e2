"""The palette, pictures typed as text, and sprite sheets in Aseprite's format."""

import io
import json
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor

from output import ASSETS, save

Picture = Image.Image
Colour = tuple[int, int, int, int]
Point = tuple[int, int]

# One letter for each colour, a ramp to a line, dark to light. A dot is transparent.
RAMPS = """
0=0d0b1a 1=1d1833 2=2f2750 3=463c6e 4=655a8f 5=8e85b0 6=bfb9d4 7=f6f1ea
r=5a1a3c R=a3243f e=e5403f o=f57d3d y=fcb94d Y=fdeb9a
p=6b3572 P=a84c7d k=e0737f K=f7a88f
b=3d2530 B=6e4238 t=a56a45 T=d9a066 s=f5cfa6
g=14323a G=1f5c48 h=3f9150 H=8fcb5a
n=1c2f66 N=2a5aa8 c=3a9fd6 C=7fe6e6
m=e04fd0
"""


def _opaque(code: str) -> Colour:
    red, green, blue = ImageColor.getrgb("#" + code)[:3]
    return red, green, blue, 255


PALETTE: dict[str, Colour] = {".": (0, 0, 0, 0)} | {
    entry[0]: _opaque(entry[2:]) for entry in RAMPS.split()
}


def blank(width: int, height: int) -> Picture:
    return Image.new("RGBA", (width, height))


def from_rows(rows: list[str]) -> Picture:
    picture = blank(max(map(len, rows)), len(rows))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            picture.putpixel((x, y), PALETTE[letter])
    return picture


def read_drawings(path: Path) -> dict[str, Picture]:
    """Reads `== name` lines, each followed by its rows of palette letters. `#` starts a comment."""
    drawings: dict[str, list[str]] = {}
    for line in path.read_text().splitlines():
        if line.startswith("=="):
            rows = drawings[line[2:].strip()] = []
        elif line.strip() and not line.startswith("#"):
            rows.append(line.strip())
    return {name: from_rows(rows) for name, rows in drawings.items()}


def png(picture: Picture) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", optimize=True)
    return file.getvalue()


def indexed(picture: Picture) -> Picture:
    """The same pixels, as a file of half the size, where a palette can hold them."""
    colours, places = np.unique(np.array(picture).view("<u4"), return_inverse=True)
    if len(colours) > 256:
        return picture
    result = Image.frombytes("P", picture.size, places.astype(np.uint8).tobytes())
    result.putpalette(colours.tobytes(), "RGBA")
    return result


def stamp(onto: Picture, part: Picture, at: Point) -> None:
    onto.paste(part, at, part)


def recoloured(picture: Picture, pairs: str) -> Picture:
    """Each pair is a palette letter, and the letter that takes its place."""
    before, after = np.array(picture), np.array(picture)
    for pair in pairs.split():
        after[(before == PALETTE[pair[0]]).all(axis=2)] = PALETTE[pair[1]]
    return Image.fromarray(after)


def outlined(picture: Picture, letter: str = "0") -> Picture:
    """Adds a one-pixel outline, inside the picture's own bounds."""
    result = blank(*picture.size)
    for offset in ((-1, 0), (1, 0), (0, -1), (0, 1)):
        result.paste(PALETTE[letter], offset, picture)
    stamp(result, picture, (0, 0))
    return result


@dataclass
class Frame:
    picture: Picture
    milliseconds: int = 100
    points: dict[str, Point] = field(default_factory=dict)  # saved as one-pixel slices


@dataclass
class Animation:
    tag: str
    frames: list[Frame]
    loops: bool = True


def _rect(x: int, y: int, w: int, h: int) -> dict[str, int]:
    return {"x": x, "y": y, "w": w, "h": h}


def _ink(picture: Picture) -> tuple[int, int, int, int]:
    """Letters and boxes, which are small, keep their margins: their size is their measure."""
    if picture.height < 16:
        return 0, 0, picture.width, picture.height
    return picture.getchannel("A").getbbox() or (0, 0, 1, 1)


def _pack(pictures: list[Picture], width: int) -> tuple[Picture, list[Point]]:
    """Lays pictures on shelves, tallest first. Those that are alike share a place."""
    places: dict[tuple[Point, bytes], Point] = {}
    x = y = right = bottom = 0
    for picture in sorted(pictures, key=lambda each: -each.height):
        if (picture.size, picture.tobytes()) not in places:
            if x + picture.width > width:
                x, y = 0, bottom
            places[picture.size, picture.tobytes()] = x, y
            x, bottom = x + picture.width, max(bottom, y + picture.height)
            right = max(right, x)
    sheet = blank(right, bottom)
    for (size, pixels), place in places.items():
        sheet.paste(Image.frombytes("RGBA", size, pixels), place)
    return sheet, [places[picture.size, picture.tobytes()] for picture in pictures]


def save_sheet(name: str, animations: list[Animation], width: int = 512) -> None:
    """Writes assets/sprites/NAME.png and NAME.json, trimmed and packed to save memory."""
    frames = [frame for animation in animations for frame in animation.frames]
    inks = [frame.picture.crop(_ink(frame.picture)) for frame in frames]
    sheet, places = _pack(inks, width)

    entries = []
    slices: dict[str, list[object]] = {}
    for index, (frame, ink, place) in enumerate(zip(frames, inks, places)):
        w, h = frame.picture.size
        entries.append({"filename": f"{name} {index}", "frame": _rect(*place, *ink.size),
                        "rotated": False, "trimmed": ink.size != (w, h),
                        "spriteSourceSize": _rect(*_ink(frame.picture)[:2], *ink.size),
                        "sourceSize": {"w": w, "h": h}, "duration": frame.milliseconds})
        for label, point in frame.points.items():
            slices.setdefault(label, []).append({"frame": index, "bounds": _rect(*point, 1, 1)})

    tags = []
    first = 0
    for animation in animations:
        last = first + len(animation.frames) - 1
        tags.append({"name": animation.tag, "from": first, "to": last, "direction": "forward"}
                    | ({} if animation.loops else {"repeat": "1"}))
        first = last + 1

    def lines(items: list[dict[str, object]]) -> str:
        return "[\n" + ",\n".join(json.dumps(item) for item in items) + "\n]"

    text = (
        f'{{"frames": {lines(entries)},\n"meta": {{"image": "{name}.png", "format": "RGBA8888", '
        f'"size": {{"w": {sheet.width}, "h": {sheet.height}}}, "scale": "1",\n'
        f'"frameTags": {lines(tags)},\n'
        f'"slices": {lines([{"name": n, "keys": k} for n, k in slices.items()])}}}}}\n')
    folder = ASSETS / "sprites"
    save({folder / f"{name}.png": png(indexed(sheet)),
          folder / f"{name}.json": text.encode()})
