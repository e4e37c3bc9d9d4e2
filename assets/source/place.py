"""What a place is made of. Each script with a place() function, such as core.py, describes one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from math import pi, sin

from output import SOURCE
from pixels import Picture, blank, outlined, read_drawings, stamp

TILE = 16
SCREEN_WIDTH, SCREEN_HEIGHT = 384, 216


class Spot(Enum):
    """Where the map builder may put a prop."""
    ROOF = "roof"  # on the ground, with plenty of room overhead
    FLOOR = "floor"
    CEILING = "ceiling"
    WALL = "wall"  # on the back wall
    INLAY = "inlay"  # set into deep ground
    TUFT = "tuft"  # low growth on the ground, in front of the characters
    DRIP = "drip"  # short growth under the ground


@dataclass
class Prop:
    spot: Spot
    frames: list[Picture]  # whole tiles wide and high
    milliseconds: int = 160
    landmark: bool = False  # it catches the eye, so it is rare and keeps away from the action
    name: str = ""  # by which a map can place it
    scattered: bool = True  # otherwise it is only where a map places it


@dataclass
class Masonry:
    """Ground is courses of blocks that darken with depth."""
    courses: tuple[int, ...]  # heights that add up to a tile
    lengths: tuple[int, ...]
    shades: tuple[str, ...]  # a block's light, face and joint inks, from the surface inward
    left: str  # the inks of each bare side, from the outside in
    right: str
    under: str
    rivets: bool = False


@dataclass
class Backdrop:
    name: str
    paint: Callable[[], Picture]
    parallax: float
    drift: float = 0
    repeats_upward: bool = False  # otherwise it stands on the bottom of the screen
    spans: bool = False  # a tall picture, whose top comes into view as the map's top does


@dataclass
class Place:
    name: str
    masonry: Masonry
    wall: Picture  # repeats both ways
    wall_trim: str
    parts: dict[str, Picture]
    props: list[Prop]
    backdrops: list[Backdrop]
    core: Picture | None = None  # deep ground, in place of masonry; it repeats both ways


def read_parts(name: str) -> dict[str, Picture]:
    folder = SOURCE / "drawings"
    return read_drawings(folder / "places.txt") | read_drawings(folder / f"{name}.txt")


def still(spot: Spot, paint: Callable[[], Picture]) -> Prop:
    return Prop(spot, [paint()], name=paint.__name__)


def animated(spot: Spot, paint: Callable[[int], Picture], milliseconds: int = 160) -> Prop:
    painter = getattr(paint, "func", paint)  # a partial has its function's name
    return Prop(spot, [paint(frame) for frame in range(4)], milliseconds, name=painter.__name__)


def landmark(prop: Prop) -> Prop:
    return replace(prop, landmark=True)


def by_hand(prop: Prop) -> Prop:
    return replace(prop, scattered=False)


def swayed(picture: Picture, frame: int, hangs: bool) -> Picture:
    """Bends a picture in the wind, more the further it is from its root."""
    result = blank(*picture.size)
    for y in range(picture.height):
        reach = y if hangs else picture.height - 1 - y
        shift = round(min(reach / 9, 1.2) * sin(frame * pi / 2 - reach / 12))
        stamp(result, picture.crop((0, y, picture.width, y + 1)), (shift, y))
    return result


def edged(props: list[Prop], ink: str, *spots: Spot) -> list[Prop]:
    """Outlines the props for those spots, where they would be lost against the backdrop."""
    return [replace(prop, frames=[outlined(frame, ink) for frame in prop.frames])
            if prop.spot in spots else prop for prop in props]


def typed_props(parts: dict[str, Picture]) -> list[Prop]:
    """Every drawing named `SPOT name`, or `SPOT name swaying`, centred on whole tiles."""
    props = []
    for name, drawing in parts.items():
        if " " not in name:
            continue
        spot = Spot(name.split()[0])
        hangs = spot in (Spot.CEILING, Spot.DRIP)
        spare_x, spare_y = -drawing.width % TILE, -drawing.height % TILE
        picture = blank(drawing.width + spare_x, drawing.height + spare_y)
        top = 0 if hangs else spare_y // 2 if spot in (Spot.WALL, Spot.INLAY) else spare_y
        stamp(picture, drawing, (spare_x // 2, top))
        sways = name.endswith(" swaying")
        frames = [swayed(picture, frame, hangs) for frame in range(4)] if sways else [picture]
        props.append(Prop(spot, frames, 320, name=name.split()[1]))
    return props
