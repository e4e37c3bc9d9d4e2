"""Makes each place's tileset and backdrops in assets/tiles/. Run maps.py afterwards.

Usage: tiles.py [PLACE...] (default: all).
"""

import xml.etree.ElementTree as xml
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from ground import (AROUND, LEFT, RIGHT, SHAPES, UP, VARIANTS, WALL_SHAPES, Shape, edge_tile,
                    pattern, wall_edge)
from output import ASSETS, COMMAND_LINE, SOURCE, save
from pixels import Picture, Point, blank, indexed, png
from place import TILE, Place, Prop
from slopes import SLOPES, Slope, slope_strip

PLACES = sorted(path.stem for path in SOURCE.glob("*.py")
                if "\ndef place()" in path.read_text("utf-8"))
COLUMNS = 32


def find_place(name: str) -> Place:
    if name not in PLACES:
        raise SystemExit(f"unknown place {name!r}: the places are {', '.join(PLACES)}")
    place: Place = import_module(name).place()
    return place


def add(parent: xml.Element, tag: str, /, **attributes: object) -> xml.Element:
    return xml.SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def document(root: xml.Element) -> bytes:
    xml.indent(root, " ")
    content: bytes = xml.tostring(root, "UTF-8", xml_declaration=True)
    return content + b"\n"


@dataclass
class Patch:
    """A rectangle of tiles in the tileset. Looking beyond it repeats it."""
    first: int
    width: int
    height: int

    def at(self, x: int = 0, y: int = 0) -> int:
        return self.first + y % self.height * COLUMNS + x % self.width

    def cells(self) -> list[Point]:
        return [(x, y) for y in range(self.height) for x in range(self.width)]


class Tileset:
    """Pictures stay whole in the sheet, so that they can be picked up as stamps in Tiled."""

    def __init__(self, place: Place):
        self.place = place
        self.pictures: dict[int, Picture] = {}
        self.types: dict[int, str] = {}
        self.animations: dict[int, tuple[list[int], int]] = {}
        self.polygons: dict[int, list[Point]] = {}
        self._used: set[int] = set()

        self.ground: dict[Shape, Patch] = {}
        for shape in SHAPES:
            strip = blank(TILE * VARIANTS, TILE)
            for variant in range(VARIANTS):
                strip.paste(edge_tile(place, shape, variant), (variant * TILE, 0))
            self.ground[shape] = self._pack(strip, "solid")
        core = place.core or pattern(place.masonry, 8 * TILE, 5 * TILE, place.masonry.shades[-2:])
        self.ground[()] = self._pack(core, "solid")
        self.platform = self._pack(place.parts["platform"], "platform")  # left, middle, right, lone
        self.spikes = self._pack(place.parts["spikes"], "spikes")
        self.breakable = self._pack(place.parts["breakable"], "breakable")
        self.brackets = self._pack(place.parts["brackets"])  # from the left, from the right
        self.post = self._pack(place.parts["post"])
        self.chain = self._pack(place.parts["chain"])
        self.wall_edges = {shape: self._pack(wall_edge(place, shape)) for shape in WALL_SHAPES}
        self.wall = self._pack(place.wall)
        self.props = [(prop, self._pack_prop(prop)) for prop in place.props]
        # New kinds of tile go last, since users' maps refer to the others by number.
        self.ladder = self._pack(place.parts["ladder"], "ladder")  # its top, then the rest
        self.slopes = {(slope, bare): self._pack_slope(slope, bare)
                       for run in SLOPES.values() for slope in run for bare in (False, True)}
        self.turned_spikes = {root: self._pack(place.parts["spikes"].rotate(angle), "spikes")
                              for root, angle in ((UP, 180), (LEFT, 270), (RIGHT, 90))}

    def _pack_slope(self, slope: Slope, bare: bool) -> Patch:
        patch = self._pack(slope_strip(self.place, slope, bare))
        for x in range(patch.width):
            self.types[patch.at(x)] = "solid"
            self.polygons[patch.at(x)] = slope.polygon()
        return patch

    def _pack(self, picture: Picture, tile_type: str = "") -> Patch:
        patch = Patch(0, -(-picture.width // TILE), -(-picture.height // TILE))
        while (patch.first % COLUMNS + patch.width > COLUMNS
               or any(patch.at(*cell) in self._used for cell in patch.cells())):
            patch.first += 1
        for x, y in patch.cells():
            self._used.add(patch.at(x, y))
            tile = cut(picture, x, y)
            if tile.getbbox():
                self.pictures[patch.at(x, y)] = tile
            if tile_type:
                self.types[patch.at(x, y)] = tile_type
        return patch

    def _pack_prop(self, prop: Prop) -> Patch:
        patch = self._pack(prop.frames[0])
        for cell in patch.cells():
            tiles = [cut(frame, *cell) for frame in prop.frames]
            ids = {tiles[0].tobytes(): patch.at(*cell)}
            for tile in tiles:
                if tile.tobytes() not in ids:
                    ids[tile.tobytes()] = self._pack(tile).first
            if len(ids) > 1:
                frames = [ids[tile.tobytes()] for tile in tiles]
                self.animations[patch.at(*cell)] = frames, prop.milliseconds
        return patch

    def shows(self, tile: int) -> bool:
        return tile in self.pictures or tile in self.animations

    def save(self, folder: Path) -> None:
        name, rows = self.place.name, max(self._used) // COLUMNS + 1
        sheet = blank(COLUMNS * TILE, rows * TILE)
        for tile, picture in self.pictures.items():
            sheet.paste(picture, (tile % COLUMNS * TILE, tile // COLUMNS * TILE))

        root = add(xml.Element(""), "tileset", version="1.8", name=name, tilewidth=TILE,
                   tileheight=TILE, tilecount=rows * COLUMNS, columns=COLUMNS)
        add(root, "image", source=f"{name}.png", width=sheet.width, height=sheet.height)
        for tile, tile_type in sorted(self.types.items()):
            element = add(root, "tile", id=tile, type=tile_type)
            if tile in self.polygons:
                outline = add(add(element, "objectgroup"), "object", id=1, x=0, y=0)
                add(outline, "polygon", points=" ".join(f"{x},{y}" for x, y in self.polygons[tile]))
        for tile, (frames, milliseconds) in sorted(self.animations.items()):
            animation = add(add(root, "tile", id=tile), "animation")
            for frame in frames:
                add(animation, "frame", tileid=frame, duration=milliseconds)
        terrain = add(add(root, "wangsets"), "wangset", name="Ground", type="mixed", tile=-1)
        add(terrain, "wangcolor", name="Ground", color="#f57d3d", tile=-1, probability=1)
        for shape, patch in self.ground.items():
            wangid = ",".join("0" if side in shape else "1" for side in AROUND)
            for cell in patch.cells() if "1" in wangid else ():
                add(terrain, "wangtile", tileid=patch.at(*cell), wangid=wangid)
        save({folder / f"{name}.png": png(indexed(sheet)),
              folder / f"{name}.tsx": document(root)})


def cut(picture: Picture, x: int, y: int) -> Picture:
    return picture.crop((x * TILE, y * TILE, (x + 1) * TILE, (y + 1) * TILE))


def main() -> None:
    folder = ASSETS / "tiles"
    COMMAND_LINE.add_argument("places", nargs="*", help="which to make (default: all)")
    for name in COMMAND_LINE.parse_args().places or PLACES:
        place = find_place(name)
        Tileset(place).save(folder)
        for backdrop in place.backdrops:
            save({folder / f"{place.name}_{backdrop.name}.png": png(indexed(backdrop.paint()))})


if __name__ == "__main__":
    main()
