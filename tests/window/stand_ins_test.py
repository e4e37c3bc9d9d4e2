"""Work on a new state goes on while its art and sound are missing."""
import shutil
from pathlib import Path

from PIL import Image

from desktop import Desktop
from scratch import PROGRAM

MISSING = ('hero_legs.json: no tag is called "jump"', 'hero_torso.json: no slice is called "neck"',
           'effects.json: no tag is called "dust_jump"', "turret.json", "jump.wav")


class StandIns(Desktop):
    def setUp(self) -> None:
        super().setUp()
        shutil.copy(PROGRAM, self.folder)
        for sheet, name in (("hero_legs", "jump"), ("hero_torso", "neck"),
                            ("effects", "dust_jump")):
            file = self.assets / f"sprites/{sheet}.json"
            file.write_text(file.read_text().replace(f'"{name}"', '"other"'))
        (self.assets / "sprites/turret.json").unlink()
        (self.assets / "sounds/jump.wav").unlink()

    def command(self, *words: str | Path) -> list[str | Path]:
        """Beside these assets it takes them for its built-in ones, so it can borrow nothing."""
        return [self.folder / PROGRAM.name, *words]

    def says_each_once(self, text: str) -> None:
        self.assertEqual({words: text.count(words) for words in MISSING},
                         dict.fromkeys(MISSING, 1), text)

    def test_check_lists_them_all_in_one_run(self) -> None:
        self.says_each_once(self.refusal("check", self.assets))

    def test_the_game_says_each_once_and_plays_on(self) -> None:
        self.launch("--level", self.field)
        self.xdotool("key space sleep 0.2 key space")
        self.pause()
        self.says_each_once(self.stop())
        self.assertIn("jump", self.presses())

    def test_a_state_with_no_tag_and_a_creature_with_no_sheet_are_drawn(self) -> None:
        def shot(script: str, level: str) -> Image.Image:
            result = self.pushdown("sim", "--input", self.write("script.txt", script), "--level",
                                   self.write("assets/levels/mine.tmx", level), "--screenshot",
                                   "shot.png")
            self.assertEqual(result.returncode, 0, result.stderr)
            return Image.open(self.folder / "shot.png").convert("RGB")

        def colours(picture: Image.Image) -> set[object]:
            return set(picture.crop((0, 40, 384, 216)).getdata())

        field = self.field.read_text().replace('x="88"', 'x="200"')  # Clear of the HUD.
        sheet = Image.open(self.assets / "sprites/hero_legs.png").convert("RGB")
        self.assertGreater(len(colours(shot("1\n3 jump", field)) & set(sheet.getdata())), 3)
        turret = shot("1", field.replace('"sign"', '"turret"')).crop((184, 176, 216, 200))
        walker = Image.open(self.assets / "sprites/walker.png").convert("RGB")
        self.assertGreater(len(set(turret.getdata()) & set(walker.getdata())), 3)
