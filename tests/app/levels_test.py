"""Making and checking levels from the command line."""
import base64
import json
import resource
import shutil
import subprocess
import unittest
import zlib

from PIL import Image

from scratch import PROGRAM, ROOT, Scratch


class Levels(Scratch):
    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(ROOT / "assets/tiles", self.assets / "tiles")
        shutil.copy(ROOT / "assets/levels/new.tmx", self.levels)

    def test_a_new_level_plays_without_the_games_own_tiles(self) -> None:
        (self.folder / "work").mkdir()
        self.output("new-level", "work/mine")
        shutil.rmtree(self.assets / "tiles")
        self.assertIn("ok: a level", self.output("check", "work/mine.tmx"))
        self.assertEqual(self.sim("60\n", "--level", "work/mine.tmx")[-1]["y"], 192)

    def test_the_project_declares_the_classes_and_plays_with_this_program(self) -> None:
        self.output("new-level", "mine.tmx")
        project = json.loads((self.folder / "pushdown.tiled-project").read_text("utf-8"))
        types = {each["name"]: each for each in project["propertyTypes"]}
        self.assertLessEqual({"start", "exit", "solid", "scenery", "boss"}, types.keys())
        self.assertEqual(types["facing"]["values"], ["left", "right"])
        self.assertLessEqual({("facing", "string"), ("patrol", "float"), ("route", "object")},
                             {(each["name"], each["type"]) for each in types["walker"]["members"]})
        self.assertTrue(PROGRAM.samefile(project["commands"][0]["command"]))

    def test_a_new_level_overwrites_nothing(self) -> None:
        self.output("new-level", "one.tmx")
        kept = [self.write(name, "mine") for name in (
            "one.tmx", "pushdown.tiled-project", "pushdown-tiles/rooftops.tsx")]
        self.assertIn("the file exists", self.refusal("new-level", "one.tmx"))
        self.assertIn(".tmx", self.refusal("new-level", "two.png"))
        self.output("new-level", "two.tmx")
        self.assertEqual([file.read_text() for file in kept], ["mine"] * 3)

    def test_a_json_map_with_no_start_and_no_ground_is_checked_with_warnings(self) -> None:
        self.write("map.json", json.dumps({"orientation": "orthogonal", "width": 3, "height": 2,
                                           "tilewidth": 32, "tileheight": 8}))
        result = self.pushdown("check", "map.json")
        self.assertIn("ok: a level of 3 x 2 tiles", result.stdout)
        self.assertRegex(result.stderr, '(?s)"start" is missing.*no ground below the start')

    def test_a_picture_shows_every_fixture_and_its_path_far_beyond_the_first_screen(self) -> None:
        def drawn(objects: str) -> Image.Image:
            self.write("map.tmx", '<map orientation="orthogonal" width="60" height="50" '
                       f'tilewidth="16" tileheight="16"><objectgroup>{objects}</objectgroup></map>')
            self.assertIn("ok", self.pushdown("check", "map.tmx", "--picture", "map.png").stdout)
            return Image.open(self.folder / "map.png").convert("RGBA")

        place = 'x="800" y="640" width="32" height="32"'
        for kind in ("lift", "door", "crumble", "crusher", "conveyor"):
            picture = drawn(f'<object id="1" type="{kind}" {place}/>')
            self.assertTrue(picture.crop((800, 640, 832, 672)).getbbox(), kind)
        self.assertTrue(drawn('<object id="1" type="switch" x="800" y="640"/>').getbbox())
        self.assertFalse(drawn(f'<object id="1" type="switch" {place}/>').getbbox())  # Unseen.
        picture = drawn(f'<object id="1" type="lift" {place}><properties><property name="path" '
                        'type="object" value="2"/></properties></object><object id="2" x="816" '
                        'y="656"><polyline points="0,0 0,-200"/></object>')
        self.assertTrue(picture.crop((800, 520, 832, 560)).getbbox())

    def test_every_kind_of_png_keeps_its_shades_and_its_transparent_one(self) -> None:
        grey = Image.frombytes("L", (16, 16), bytes([7, 0, 128, 255]) * 64)
        self.write("grey.tmx", '<map orientation="orthogonal" width="1" height="1" tilewidth="16" '
                               'tileheight="16"><imagelayer><image source="grey.png"/>'
                               '</imagelayer></map>')
        for mode, clear in (("L", 7), ("P", 7), ("RGB", (7, 7, 7))):
            with self.subTest(mode):
                grey.convert(mode).save(self.folder / "grey.png", transparency=clear)
                self.pushdown("check", "grey.tmx", "--picture", "out.png")
                shown = Image.open(self.folder / "out.png").convert("LA").tobytes()
                self.assertEqual(shown[1:8], bytes([0, 0, 255, 128, 255, 255, 255]))

    @unittest.skipIf(b"__asan_init" in PROGRAM.read_bytes(), "the sanitizer needs terabytes")
    def test_a_lack_of_memory_is_put_in_words(self) -> None:
        def capped(side: int, layers: str, *words: str) -> str:
            self.write("huge.tmx", f'<map orientation="orthogonal" width="{side}" height="{side}" '
                                   f'tilewidth="16" tileheight="16">{layers}</map>')
            result = subprocess.run(
                self.command("check", "huge.tmx", *words), env=self.env, cwd=self.folder, text=True,
                capture_output=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (100 << 20, 100 << 20)))
            self.assertEqual(result.returncode, 1)
            return result.stderr

        self.assertIn("huge.tmx: there is not enough memory for a picture of 16000 x 16000 pixels",
                      capped(1000, "", "--picture", "huge.png"))
        self.assertIn("too large for a picture", capped(1025, "", "--picture", "huge.png"))
        tiles = base64.b64encode(zlib.compress(b"\1\0\0\0" * 2000 * 2000)).decode()
        tileset = ('<tileset firstgid="1" tilewidth="16" tileheight="16">'
                   f'<image source="{ROOT}/assets/tiles/core.png"/></tileset>')
        layer = ('<layer width="2000" height="2000">'
                 f'<data encoding="base64" compression="zlib">{tiles}</data></layer>')
        self.assertIn("huge.tmx: there is not enough memory to read this map",
                      capped(2000, tileset + layer * 8))
