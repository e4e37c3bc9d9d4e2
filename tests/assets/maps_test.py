"""Levels typed as text become the Tiled maps that maps.py describes."""

import sys
import tempfile
import unittest
import xml.etree.ElementTree as xml
from pathlib import Path

ASSETS = Path(__file__).resolve().parents[2] / "assets"
sys.dont_write_bytecode = True
sys.path.insert(0, str(ASSETS / "source"))

from maps import build  # noqa: E402
from plan import read_plan  # noqa: E402
from tiles import PLACES, find_place  # noqa: E402


def made(*lines: str, place: str = "core") -> xml.Element:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "level.txt"
        path.write_text("\n".join((f"place: {place}", "title: 1", *lines)))
        return build(read_plan(path))


def objects(level: xml.Element, kind: str) -> list[xml.Element]:
    return level.findall(f".//object[@type='{kind}']")


def values(element: xml.Element, names: str) -> list[int]:
    return [int(element.attrib[name]) for name in names.split()]


def points(element: xml.Element, path: str) -> str:
    return element.findall(path)[0].attrib["points"]


def properties(element: xml.Element) -> dict[str, tuple[str, str]]:
    return {each.attrib["name"]: (each.get("type", "string"), each.attrib["value"])
            for each in element.findall("properties/property")}


def tiles_of(level: xml.Element, layer: str) -> list[list[int]]:
    rows = level.findtext(f"layer[@name='{layer}']/data", "").split()
    return [[int(gid) for gid in row.rstrip(",").split(",")] for row in rows]


class Maps(unittest.TestCase):
    def test_every_place_has_slopes_and_ladders(self) -> None:
        for place in PLACES:
            ground = made("/\\//\\\\H", place=place).findtext("layer[@name='ground']/data", "")
            tileset = xml.parse(ASSETS / f"tiles/{place}.tsx")
            tiles = [tileset.findall(f"tile[@id='{int(gid) - 1}']")[0] for gid in ground.split(",")]
            self.assertEqual([tile.get("type") for tile in tiles], ["solid"] * 6 + ["ladder"])
            self.assertEqual([points(tile, ".//polygon") for tile in tiles[:6]],
                             ["0,16 16,0 16,16", "0,0 16,16 0,16", "0,16 16,8 16,16",
                              "0,8 16,0 16,16 0,16", "0,0 16,8 16,16 0,16", "0,8 16,16 0,16"])

    def test_a_fixture_is_a_rectangle_with_typed_properties_and_a_path(self) -> None:
        level = made("L: lift path=3,0/3,-1.5 speed=40 one_way", ".LLL", ".LLL")
        lift, = objects(level, "lift")
        self.assertEqual(values(lift, "x y width height"), [16, 0, 48, 32])
        self.assertEqual(properties(lift), {"path": ("object", "2"), "speed": ("float", "40"),
                                            "one_way": ("bool", "true")})
        self.assertEqual(points(level, ".//object[@id='2']/polyline"), "0,0 48,0 48,-24")

    def test_a_switch_works_the_nearest_of_its_letter(self) -> None:
        level = made("!: switch target=D", "D....!.D")
        self.assertEqual(properties(objects(level, "switch")[0])["target"],
                         ("object", objects(level, "door")[1].get("id")))

    def test_parcels_keep_their_ids_when_things_are_added_before_them(self) -> None:
        for row in ("..*.*", "ww*w*"):
            self.assertEqual([each.get("id") for each in objects(made(row), "parcel")], ["1", "2"])
        level = made("parcels: 3 1 2", "*w*w*")
        self.assertEqual([each.get("id") for each in level.iter("object")], list("34152"))

    def test_a_block_goes_where_it_is_told_and_the_map_grows(self) -> None:
        level = made("abilities: slide", "@.", "", "at +3 -2", "E")
        self.assertEqual(values(level, "width height"), [4, 3])
        self.assertEqual(values(objects(level, "start")[0], "x y"), [8, 48])
        self.assertEqual(values(objects(level, "exit")[0], "x y"), [56, 16])
        self.assertEqual(properties(level), {"title": ("string", "1"),
                                             "abilities": ("string", "slide")})

    def test_a_fill_can_carry_ground_down_and_sky_up(self) -> None:
        level = made("fill: |", "..", "#.", "", "at +2 -1", "#", "#", "#", "#")
        ground = level.findtext("layer[@name='ground']/data", "").split(",")
        self.assertEqual("".join("#" if int(gid) else "." for gid in ground),
                         "..#" "..#" "#.#" "#.#")

    def test_a_post_goes_on_behind_the_slope_that_it_stands_on(self) -> None:
        props = tiles_of(made("...", ".=.", "...", "#\\.", "###"), "props")
        self.assertNotEqual(props[2][1], 0)
        self.assertEqual(props[3][1], props[2][1])

    def test_ground_under_a_belt_has_no_edge(self) -> None:
        self.assertEqual(tiles_of(made(">>>", "###"), "ground")[1],
                         tiles_of(made("###", "###"), "ground")[1])

    def test_no_prop_stands_in_a_crushers_stroke(self) -> None:
        level = made("V: crusher travel=64", "V" * 40, *[":" * 40] * 4, "#" * 40)
        self.assertFalse(any(map(any, tiles_of(level, "props"))))

    def test_a_line_places_a_prop_and_leaves_the_ground_whole(self) -> None:
        rows = ["#" * 8] * 6
        level = made(*rows, "prop turbine at 2 1", place="spillway")
        self.assertEqual([x for x, gid in enumerate(tiles_of(level, "inlays")[3]) if gid],
                         [2, 3, 4, 5, 6])
        self.assertEqual(tiles_of(level, "ground"),
                         tiles_of(made(*rows, place="spillway"), "ground"))

    def test_a_prop_over_another_cuts_no_tile_out_of_it(self) -> None:
        lines = ["::::"] * 4 + ["prop gargoyle at 0 0"]
        both = made(*lines, "prop waterfall at 1 2", place="spillway")
        self.assertEqual(tiles_of(both, "chosen props 1"),
                         tiles_of(made(*lines, place="spillway"), "chosen props 1"))
        self.assertNotEqual(tiles_of(both, "chosen props 2")[2][1], 0)

    def test_a_prop_may_not_float_or_be_cut_by_the_ground(self) -> None:
        rows = ["#..."] + ["...."] * 5 + ["####"]
        made(*rows, "prop lock_house at 0 5", place="spillway")
        for line in ("lock_house at 0 4", "harbour_light at 0 5", "fossil at 0 5"):
            with self.assertRaisesRegex(SystemExit, "the ground at 0, . does not hold"):
                made(*rows, f"prop {line}", place="spillway")

    def test_only_sparse_backdrops_move_fast_enough_to_flash(self) -> None:
        for place in PLACES:
            for backdrop in find_place(place).backdrops:
                if abs(backdrop.drift) > 30:
                    picture = backdrop.paint()
                    clear = picture.getchannel("A").histogram()[0]
                    self.assertGreater(clear / (picture.width * picture.height), 0.95, place)

    def test_mistakes_are_named(self) -> None:
        for lines, message in ((["..Q"], "level.txt:3: 'Q' is not defined"),
                               (["T: prop teapot", "T"], "unknown prop 'teapot'"),
                               (["!: switch target=D", "!"], "refers to 'D'"),
                               (["parcels: 1 1", "**"], "needs 2 different ids")):
            with self.assertRaisesRegex(SystemExit, message):
                made(*lines)
