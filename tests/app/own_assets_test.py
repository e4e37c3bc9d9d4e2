"""--assets FOLDER, which lies over the built-in assets, and a hero of one's own."""
import json
import shutil
from typing import Any

from PIL import Image

from scratch import ROOT, VERSION_1, Scratch

SPRITES = ROOT / "assets/sprites"
PLAY = "10\n20 right\n3 dash\n1 shoot\n"
POSES = ("stand", "run", "duck", "jump", "fall", "dive", "hurt", "dead", "slide", "dash",
         "wall_slide", "fire", "fire_up")


class Own(Scratch):
    def setUp(self) -> None:
        super().setUp()
        self.assets = self.folder / "mine"
        (self.assets / "sprites").mkdir(parents=True)
        self.level = self.levels / "able.tmx"
        text = self.field.read_text()
        self.level.write_text(text.replace("<tileset", """<properties>
            <property name="abilities" value="all"/></properties><tileset""", 1))

    def picture(self, script: str = PLAY) -> Image.Image:
        self.sim(script, "--level", self.level, "--last", "--screenshot", "shot.png")
        with Image.open(self.folder / "shot.png") as image:
            return image.convert("RGB")

    def colours(self, script: str = PLAY) -> set[tuple[int, int, int]]:
        return set(self.picture(script).getdata())

    def check(self) -> str:
        """The folder must lack only what the built-in assets do: in a fork, a new state's art."""
        mine, usual = (self.pushdown("check", folder) for folder in (self.assets, ROOT / "assets"))
        self.assertEqual((mine.returncode, mine.stderr.count("\n")),
                         (usual.returncode, usual.stderr.count("\n")), mine.stderr)
        return mine.stdout

    def keep_tags(self, sheet: str, keep: Any) -> None:
        data = json.loads((SPRITES / f"{sheet}.json").read_text())
        data["meta"]["frameTags"] = [tag for tag in data["meta"]["frameTags"] if keep(tag["name"])]
        self.write(f"mine/sprites/{sheet}.json", json.dumps(data))


class Folder(Own):
    def test_an_empty_folder_changes_nothing_and_a_missing_one_is_refused(self) -> None:
        self.check()
        self.assertIn("clearing the level", self.output("check", ROOT / "assets/attract.txt"))
        self.assets = self.folder / "mien"
        self.assertIn("mien", self.refusal("check", "rooftops"))

    def test_a_tuning_holds_only_what_differs_and_a_misspelt_key_is_an_error(self) -> None:
        usual = self.sim("20 right\n", "--level", self.level)[-1]
        self.write("mine/tuning.toml", "[run]\nspeed = 1\n")
        slow = self.sim("20 right\n", "--level", self.level)[-1]
        self.assertLess(slow["x"], usual["x"])
        self.assertEqual(slow["y"], usual["y"])
        self.write("mine/tuning.toml", "[run]\nsped = 1\n")
        self.assertRegex(self.refusal("sim", "--input", "script.txt"), r"mine.tuning.toml:2.*sped")

    def test_the_last_release_gets_the_new_tags_and_keys(self) -> None:
        whole = self.picture()
        for sheet in ("hero_legs", "hero_torso", "effects"):
            self.keep_tags(sheet, lambda tag: "dash" not in tag and "slash" not in tag)
        self.assertEqual(self.picture().tobytes(), whole.tobytes())
        shutil.copy(VERSION_1 / "tuning.toml", self.assets)
        self.assertRegex(self.check(), "hero_legs.json.*built-in.*dash")

    def test_a_variant_is_not_borrowed_over_the_users_plain_tag(self) -> None:
        self.keep_tags("hero_torso", lambda tag: tag != "fire_duck")
        self.assertNotIn("fire_duck", self.check())

    def test_an_export_without_tags_names_the_box(self) -> None:
        self.keep_tags("walker", lambda tag: False)
        self.assertRegex(self.refusal("check", self.assets), "walker.json.*tick Tags")

    def test_a_repainted_image_needs_no_json_or_tileset(self) -> None:
        for name in ("sprites/hero_legs.png", "tiles/rooftops.png"):
            (self.assets / name).parent.mkdir(exist_ok=True)
            with Image.open(ROOT / "assets" / name) as image:
                Image.new("RGB", image.size, (1, 2, len(name))).save(self.assets / name)
        self.level = ROOT / "assets/levels/rooftops.tmx"
        self.assertLessEqual({(1, 2, 21), (1, 2, 18)}, self.colours("60\n"))

    def test_a_character_with_no_glyph_is_named(self) -> None:
        self.level.write_text(self.level.read_text().replace(
            "<properties>", '<properties><property name="title" value="Fun 😀"/>'), "utf-8")
        self.assertIn('no glyph for "😀" (U+1F600)', self.pushdown("check", self.level).stderr)

    def test_a_character_with_no_glyph_in_a_text_object_is_named(self) -> None:
        self.level.write_text(self.level.read_text().replace(
            "</objectgroup>",
            '<object width="40" height="16"><text>Fun 😀</text></object></objectgroup>'), "utf-8")
        self.assertIn('no glyph for "😀" (U+1F600)', self.pushdown("check", self.level).stderr)


class OneSheet(Own):
    """Pose N is a cell of 40 x 40 in the colour (9, 9, N)."""

    def draw_hero(self, **slices: tuple[int, int, int, int]) -> None:
        image = Image.new("RGB", (40 * len(POSES), 40))
        for index in range(len(POSES)):
            image.paste((9, 9, index), (40 * index, 0, 40 * index + 40, 40))
        image.save(self.assets / "sprites/hero.png")
        self.write("mine/sprites/hero.json", json.dumps({
            "frames": [{"frame": {"x": 40 * index, "y": 0, "w": 40, "h": 40}, "duration": 100}
                       for index in range(len(POSES))],
            "meta": {
                "frameTags": [{"name": name, "from": index, "to": index}
                              for index, name in enumerate(POSES)],
                "slices": [{"name": name, "keys": [{"frame": 0, "bounds": dict(zip("xywh", area))}]}
                           for name, area in slices.items()]}}))

    def test_both_machines_pick_its_frame(self) -> None:
        self.draw_hero()
        for script, pose in (("9\n", "stand"), ("9 right\n", "run"), ("9 down right\n", "duck"),
                             ("9\n2 shoot\n", "fire"), ("9\n2 up shoot\n", "fire_up"),
                             ("9 right\n2 right shoot\n", "run")):
            shown = [POSES[blue] for red, green, blue in self.colours(script) if red == green == 9]
            self.assertEqual(shown, [pose], script)

    def test_it_has_a_scarf_only_if_it_has_a_neck(self) -> None:
        self.draw_hero()
        bare = self.colours("9 right\n")
        self.draw_hero(neck=(0, 10, 1, 1))
        self.assertLess(bare, self.colours("9 right\n"))

    def test_slices_play_as_the_same_numbers_in_the_tuning(self) -> None:
        script = "1 shoot\n30\n1 up shoot\n30\n9 down\n1 down shoot\n9 down\n200 left\n"

        def play() -> list[Any]:
            return self.sim(script, "--level", self.level, "--full-hash")

        usual = play()
        self.draw_hero(box=(12, 10, 16, 30), box_duck=(12, 30, 16, 10), muzzle=(39, 20, 1, 1),
                       muzzle_duck=(30, 35, 1, 1), muzzle_up=(22, 0, 1, 1))
        sliced = play()
        self.assertEqual(sliced[-1]["x"], 8)
        self.assertNotEqual(sliced, usual)
        self.draw_hero()
        aim_up = "muzzle_up_x = 2\nmuzzle_up_y = 40\n"
        self.write("mine/tuning.toml",
                   f"[stand]\nwidth = 16\nheight = 30\nmuzzle_x = 19\nmuzzle_y = 20\n{aim_up}"
                   f"[duck]\nheight = 10\nmuzzle_x = 10\nmuzzle_y = 5\n{aim_up}")
        self.assertEqual(play(), sliced)

    def test_a_box_that_cannot_be_played_is_named(self) -> None:
        self.draw_hero(box=(0, 0, 200, 30))
        self.assertRegex(self.refusal("check", self.assets), r"hero.json: stand.width .* 200")
