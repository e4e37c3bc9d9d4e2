"""The commands that need no window, and what each says about a bad file."""
import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from links import packed, running_right
from scratch import PROGRAM, STAGES, VERSION_1, Scratch


class Sim(Scratch):
    def test_it_prints_one_line_for_each_tick(self) -> None:
        trace = self.sim("2\n1 right shoot\n")
        self.assertEqual([line["tick"] for line in trace], [1, 2, 3])
        expected = {"body": ["Stand"], "arms": ["Ready"], "x": 56, "y": 48, "grounded": True,
                    "shots": 0, "status": "playing"}
        self.assertEqual({field: trace[1][field] for field in expected}, expected)
        self.assertGreater(trace[1]["health"], 0)
        self.assertRegex(trace[1]["hash"], "^[0-9a-f]{16}$")
        self.assertEqual((trace[2]["body"], trace[2]["shots"]), (["Run"], 1))

    def test_it_ends_when_the_level_is_cleared_and_last_gives_only_that_line(self) -> None:
        trace = self.sim("6000 right")
        self.assertEqual([line["status"] for line in trace[-2:]], ["playing", "cleared"])
        self.assertEqual(self.sim("6000 right", "--last"), trace[-1:])

    def test_the_command_line_names_the_level_or_else_the_header_does(self) -> None:
        def status(header: str, *words: str | Path) -> object:
            return self.sim(f"{header}\n6000 right", "--last", *words)[0]["status"]

        self.assertEqual(status(""), "cleared")
        self.assertEqual(status("level assets/levels/field.tmx"), "playing")
        self.assertEqual(status("level assets/levels/field.tmx", "--level", "Core"), "cleared")
        self.assertEqual(status("level core", "--level", self.field), "playing")

    def test_places_in_an_infinite_map_are_as_tiled_shows_them(self) -> None:
        self.field.write_text(
            '<map orientation="orthogonal" infinite="1" tilewidth="16" tileheight="16">'
            '<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>'
            '<tile id="0" type="solid"/></tileset><layer><data encoding="csv">'
            '<chunk x="-2" y="-2" width="2" height="2">0,0,1,1</chunk></data></layer>'
            '<objectgroup><object type="start" x="-20" y="-16"/></objectgroup></map>')
        line = self.sim("5", "--last", "--level", self.field)[0]
        self.assertEqual((line["x"], line["y"], line["grounded"]), (-20, -16, True))

    def test_a_screenshot_shows_the_last_tick(self) -> None:
        self.sim("1", "--screenshot", "still.png")
        self.sim("1\n5 jump", "--screenshot", "jump.png")
        still, jump = (Image.open(self.folder / name) for name in ("still.png", "jump.png"))
        self.assertEqual(still.size, (384, 216))
        self.assertNotEqual(still.tobytes(), jump.tobytes())

    def test_a_mismatch_is_one_warning_from_sim_and_a_failure_from_check(self) -> None:
        right, wrong = self.sim("3")[-1]["hash"], "0" * 16
        old = self.write("old.txt", f"3\nhash {right}\n4\nhash {wrong}\n2\nhash {wrong}\n")
        result = self.pushdown("sim", "--input", old)
        self.assertEqual((result.returncode, len(result.stdout.splitlines())), (0, 9))
        self.assertRegex(result.stderr, r"\Awarning: .*old.txt.* by tick 7 .*tick 3\)\n\Z")
        self.assertRegex(self.refusal("check", old), "old.txt.* by tick 7")


class Recordings(Scratch):
    def test_one_that_names_its_tuning_ignores_the_assets_and_a_script_does_not(self) -> None:
        scripts = ("20 right", "tuning shipped\n20 right", "tune run.speed 2\n20 right")
        before = [self.sim(script) for script in scripts]
        tuning = self.assets / "tuning.toml"
        tuning.write_text(re.sub(r"(?m)^speed = \S+", "speed = 2", tuning.read_text(), count=1))
        self.assertNotEqual(before[0], before[2])
        self.assertEqual([self.sim(script) for script in scripts],
                         [before[2], before[1], before[2]])

    def test_only_the_full_hash_tells_worlds_apart_that_look_alike(self) -> None:
        def hashes(*words: str) -> set[str]:
            return {self.sim(script, "--last", *words)[0]["hash"] for script in ("2", "1\n1 up")}

        self.assertEqual((len(hashes()), len(hashes("--full-hash"))), (1, 2))


class Commands(Scratch):
    def test_check_knows_each_kind_of_file(self) -> None:
        for name in ("hud.json", "hud.png"):
            shutil.copy(self.assets / "sprites" / name, self.folder)
        for file, words in (("foundry", "a level of 8 x 4"), (self.levels / "core.tmx", "a level"),
                            (self.folder / "hud.json", "a sheet of"),
                            (self.assets / "tuning.toml", "tuning"),
                            (self.write("script.txt", "12 jump"), "12 ticks")):
            self.assertRegex(self.output("check", str(file)), f": ok: .*{words}")

    def test_an_unknown_class_is_a_warning_that_lists_the_known_ones(self) -> None:
        self.field.write_text(self.field.read_text().replace('"sign"', '"dragon"'))
        result = self.pushdown("check", self.field)
        self.assertEqual(result.returncode, 0)
        self.assertRegex(result.stderr, "warning: .*field.tmx.*dragon.*checkpoint")

    def test_check_warns_of_a_level_that_has_no_way_to_end(self) -> None:
        def warning(top: str, middle: str, end: str) -> str:
            self.field.write_text(
                '<map orientation="orthogonal" width="9" height="4" tilewidth="16" tileheight="16">'
                '<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>'
                '<tile id="0" type="solid"/><tile id="1" type="breakable"/></tileset>'
                '<layer width="9" height="4"><data encoding="csv">'
                f'{",".join(top + middle * 2 + "1" * 9)}</data></layer><objectgroup>'
                f'<object type="start" x="24" y="48"/><object type="{end}" x="112" y="48"/>'
                '</objectgroup></map>')
            result = self.pushdown("check", self.field)
            self.assertEqual(result.returncode, 0, result.stderr)
            return result.stderr

        air, roof, wall, cracked = "000000000", "111100000", "000100000", "000200000"
        self.assertRegex(warning(air, air, "parcel"), "field.tmx.*no way to end.*no exit")
        self.assertRegex(warning(roof, wall, "exit"), "no way to end.*solid tiles")
        self.assertEqual([warning(air, air, "boss"), warning(wall, wall, "exit"),
                          warning(roof, cracked, "exit")], ["", "", ""])

    def test_chart_prints_every_machine_that_it_offers(self) -> None:
        self.assertRegex(self.refusal("chart", "legs"), "legs.*body")
        names = self.output("chart").split()
        self.assertLessEqual({"body", "arms", "screens", "walker"}, set(names))
        for name in names:
            self.assertIn("-->", self.output("chart", name))
        self.assertRegex(self.output("chart", "Screens", "--format", "DOT"),
                         '(?s)^digraph.*Play"? -> "?Pause')

    def test_a_mistake_on_the_command_line_is_named(self) -> None:
        for words, named in (("--levle core", "--levle"), ("sim", "--input"),
                             ("chart body --format svg", "svg"),
                             ("sim --input assets/attract.txt --level roof", "roof.*rooftops"),
                             ("sim --input assets/attract.txt --screenshot no/a.png", "no/a.png"),
                             ("check assets/tuning.toml --picture a.png", "needs a level")):
            result = self.pushdown(*words.split())
            self.assertGreater(result.returncode, 0, words)
            self.assertRegex(result.stderr, named)

    def test_an_installed_game_runs_from_any_folder_even_once_moved(self) -> None:
        subprocess.run([os.environ.get("CMAKE", "cmake"), "--install", PROGRAM.parent, "--prefix",
                        self.folder / "usr", "--component", "game"],
                       check=True, capture_output=True)
        moved = (self.folder / "usr").rename(self.folder / "moved")
        subprocess.run([moved / "bin/pushdown", "sim", "--input", self.write("script.txt", "1"),
                        "--level", self.field, "--screenshot", "shot.png"],
                       cwd=self.levels, env=self.env, check=True, capture_output=True)
        self.assertTrue((self.levels / "shot.png").exists())


class BadFiles(Scratch):
    def setUp(self) -> None:
        super().setUp()
        self.env["SDL_VIDEODRIVER"] = "dummy"

    def damaged(self, file: Path) -> Iterator[None]:
        """Breaks the file, and then puts it back."""
        whole = file.read_bytes()
        for content in (b"\x00\xff garbage {", whole[:60] + b"\n["):
            file.write_bytes(content)
            yield
        file.write_bytes(whole)

    def test_each_bad_asset_is_named_with_its_cause(self) -> None:
        for name in ("tuning.toml", "icon.png", "sprites/hero_legs.json", "sprites/font.png",
                     "sprites/walker.json", "levels/tiles.png"):
            for _ in self.damaged(self.assets / name):
                error = self.refusal()
                self.assertIn(Path(name).name, error)
                self.assertRegex(error, r"pushdown: .+: \S+ \S")

    def test_sim_and_check_name_a_bad_level_image_or_tuning(self) -> None:
        for file in (self.levels / f"{STAGES[0]}.tmx", self.assets / "tuning.toml"):
            for _ in self.damaged(file):
                self.assertIn(file.name, self.refusal("sim", "--input", "assets/attract.txt"))
                self.assertIn(file.name, self.refusal("check", file))
        (self.levels / "tiles.png").unlink()
        self.assertIn("tiles.png", self.refusal("sim", "--input", "assets/attract.txt"))

    def test_a_bad_script_is_refused_with_its_line_wherever_it_is_given(self) -> None:
        script = self.write("script.txt", "5 right\n5 jmup\n")
        for words in (("sim", "--input"), ("check",), ("--replay",), ("--ghost",)):
            self.assertRegex(self.refusal(*words, script), "script.txt:2: .*jmup.*jump")
            self.assertIn("absent.txt", self.refusal(*words, "absent.txt"))

    def test_a_bad_link_is_refused_with_its_cause_wherever_it_is_given(self) -> None:
        for words, link, cause in (("--replay", running_right("core")[:-9], "cut short"),
                                   ("--ghost", "https://example.org/", "holds no run"),
                                   ("sim --input", packed(b" " * 10_000_000), "too large"),
                                   ("sim --input", running_right(str(self.field)), "not have")):
            self.assertIn(cause, self.refusal(*words.split(), link))


class Outputs(Scratch):
    """There is no display here, so a refusal that names the file came before anything started."""

    def setUp(self) -> None:
        super().setUp()
        shutil.copy(self.levels / "corridor.tmx", self.folder / "my.tmx")
        shutil.copy(self.levels / "tiles.png", self.folder)
        shutil.copy(VERSION_1 / "recording.txt", self.folder / "run.txt")
        shutil.copy(VERSION_1 / "bookmark.txt", self.folder / "mark.txt")
        shutil.copy(self.folder / "run.txt", self.assets / "attract.txt")
        self.write("notes.txt", "Buy milk\n")
        self.write("script.txt", "pushdown 2\nlevel core\n5 right\n")
        (self.folder / "link.txt").symlink_to("run.txt")
        os.link(self.folder / "tiles.png", self.folder / "twin.png")
        shutil.copy(self.folder / "run.txt", self.folder / "locked.txt")
        (self.folder / "locked.txt").chmod(0o444)

    def files(self) -> dict[Path, bytes]:
        return {file: file.read_bytes() for file in self.folder.rglob("*") if file.is_file()}

    def test_no_output_replaces_an_input_or_a_file_of_another_kind(self) -> None:
        before = self.files()
        sim = "sim --input script.txt --level my.tmx --screenshot"
        for words, cause in (("--resume run.txt", "not a bookmark.*--replay"),
                             ("--resume notes.txt", "not a bookmark"),
                             ("--level my.tmx --record my.tmx", "not a recording"),
                             ("--record notes.txt", "not a recording"),
                             ("--record script.txt", "not a recording"),
                             ("--record mark.txt", "not a recording"),
                             ("--record assets/attract.txt", "assets"),
                             ("--replay run.txt --record ./run.txt", "already uses"),
                             ("--ghost run.txt --record run.txt", "already uses"),
                             ("--replay run.txt --record link.txt", "already uses"),
                             ("--resume new.txt --record ./new.txt", "already uses"),
                             ("--record locked.txt", "cannot write"),
                             ("--record no/such.txt", "cannot write"),
                             ("--resume no/such.txt", "cannot write"),
                             ("--record assets", "folder"),
                             ("check my.tmx --picture my.tmx", "already uses"),
                             ("check my.tmx --picture tiles.png", "already uses"),
                             ("check my.tmx --picture twin.png", "already uses"),
                             ("check my.tmx --picture notes.txt", "not a PNG"),
                             (f"{sim} script.txt", "already uses"),
                             (f"{sim} tiles.png", "already uses"),
                             (f"{sim} assets/sprites/font.png", "assets")):
            with self.subTest(words):
                self.assertRegex(self.refusal(*words.split()), f"{words.split()[-1]}: .*{cause}")
        self.assertEqual(self.files(), before)

    def test_an_output_may_be_empty_a_device_or_of_its_own_kind(self) -> None:
        for picture in (str(self.write("empty.png", "")), "empty.png", os.devnull):
            self.output("check", "my.tmx", "--picture", picture)
        self.assertEqual(Image.open(self.folder / "empty.png").size, (128, 64))
        for words in ("--record run.txt --resume mark.txt", f"--record {os.devnull}"):
            self.assertIn("no display", self.refusal(*words.split()))
