"""A stages.toml in a folder of the user's own."""
import shutil

from scratch import STAGES, Scratch


class OwnStages(Scratch):
    def setUp(self) -> None:
        super().setUp()
        self.assets = self.folder / "mine"
        shutil.copytree(self.levels, self.assets / "maps")

    def test_one_entry_adds_a_stage_that_plays_by_name(self) -> None:
        file = self.write("mine/stages.toml",
                          '[[stage]]\nname = "屋上"\nmap = "maps/corridor.tmx"\n')
        self.assertEqual(self.sim("level 屋上\n600 right\n", "--last")[0]["status"], "cleared")
        self.assertRegex(self.output("check", file),
                         rf"makes {len(STAGES) + 1} stages:\n(.*\n)+  act \d+: 屋上\n$")
        self.assertIn("屋上", self.refusal("sim", "--input", "script.txt", "--level", "nowhere"))

    def test_check_names_each_missing_map_and_tune_with_its_entry(self) -> None:
        file = self.write("mine/stages.toml", '[[stage]]\nname = "a"\n[[stage]]\nname = "b"\n'
                          'map = "maps/corridor.tmx"\nmusic = "polka"\n')
        for checked in (file, self.assets):
            errors = self.refusal("check", checked)
            self.assertRegex(errors, r'stages.toml:1: stage "a": .*mine.levels.a.tmx')
            self.assertRegex(errors, r'stages.toml:3: stage "b": .*music/polka.ogg')

    def test_a_wrong_list_stops_any_command(self) -> None:
        self.write("mine/stages.toml", '[[stage]]\nnmae = "a"\n')
        self.assertRegex(self.refusal("check", "practice"), "stages.toml:2: .*nmae")
