"""pushdown solve, as a designer runs it."""
import os
import pty
import signal
import subprocess

from PIL import Image

from scratch import PATIENCE, Scratch


class Solve(Scratch):
    def wall_off(self, *objects: str) -> None:
        """Gives the field a wall to its roof, between the start and these objects."""
        rows = ["1," * 11 + "1"] + ["0,0,0,0,0,1,0,0,0,0,0,0"] * 3 + ["1," * 11 + "1"]
        placed = "".join(f'<object type="{kind}" x="{120 + 16 * index}" y="64"/>'
                         for index, kind in enumerate(objects))
        self.field.write_text(
            '<map orientation="orthogonal" width="12" height="5" tilewidth="16" tileheight="16">'
            '<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>'
            '<tile id="0" type="solid"/></tileset><layer width="12" height="5">'
            f'<data encoding="csv">{",".join(rows)}</data></layer>'
            f'<objectgroup><object type="start" x="24" y="64"/>{placed}</objectgroup></map>')

    def test_it_prints_a_recording_that_sim_plays_to_the_end(self) -> None:
        result = self.pushdown("solve", "--level", "core", "--unhurt", "--all")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertRegex(result.stderr, r"hits: 0, parcels: 1 of 1\)\ntightest moment: ")
        self.assertNotIn("shortening", result.stderr)
        end = self.sim(result.stdout, "--last")[0]
        self.assertEqual((end["status"], end["parcels"]), ("cleared", 1))

    def test_out_gets_the_same_recording_and_it_carries_the_tuning(self) -> None:
        self.write("assets/tuning.toml", "[run]\nspeed = 3\n")
        printed = self.pushdown("solve", "--level", "core", "--seed", "5").stdout
        result = self.pushdown("solve", "--level", "core", "--seed", "5", "--out", "run.txt")
        self.assertEqual((result.stdout, (self.folder / "run.txt").read_text()), ("", printed))
        self.write("assets/tuning.toml", "[run]\nspeed = 12\n")
        self.assertIn("clearing the level", self.output("check", "run.txt"))

    def test_with_no_way_it_says_how_far_it_got_and_leaves_out_alone(self) -> None:
        self.pushdown("solve", "--level", "core", "--out", "run.txt")
        before = (self.folder / "run.txt").read_text()
        self.wall_off("checkpoint", "parcel", "exit")
        said = self.refusal("solve", "--level", self.field, "--seconds", "1", "--out", "run.txt",
                            "--picture", "stuck.png")
        self.assertRegex(said, r"no way found in .*\ncame nearest at column \d, row 3\n"
                               "never reached the checkpoint at column 7, row 3\n"
                               "never reached the parcel at column 8, row 3\n")
        self.assertNotIn("impossible", said)
        self.assertEqual((self.folder / "run.txt").read_text(), before)
        picture = Image.open(self.folder / "stuck.png").convert("RGB")
        self.assertEqual(picture.size, (192, 80))
        self.assertGreater(picture.getpixel((20, 50))[1], picture.getpixel((184, 50))[1] + 30)

    def test_it_overwrites_no_file_of_another_kind_and_refuses_bad_numbers(self) -> None:
        notes = self.write("notes.txt", "my notes")
        for option in ("--out", "--picture"):
            self.assertIn("overwrite", self.refusal("solve", "--level", "core", option, notes))
        self.assertEqual(notes.read_text(), "my notes")
        self.refusal("solve", "--level", "core", "--out", "both", "--picture", "both")
        for words in ("--seconds 0", "--seconds nan", "--seconds soon", "--seed -1", "--seed x"):
            result = self.pushdown("solve", "--level", "core", *words.split())
            self.assertNotEqual(result.returncode, 0, words)
            self.assertIn(words.split()[0], result.stderr)

    def test_a_terminal_shows_progress_and_ctrl_c_ends_with_the_report(self) -> None:
        self.wall_off("exit")
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        with subprocess.Popen(self.command("solve", "--level", self.field), env=self.env,
                              stderr=theirs) as solver:
            said = b""
            while b"searching" not in said and b"pushdown:" not in said:
                said += os.read(ours, 4096)
            self.assertIn(b"searching", said)
            solver.send_signal(signal.SIGINT)
            self.assertEqual(solver.wait(PATIENCE), 1)
        while b"came nearest" not in said:
            said += os.read(ours, 4096)
        self.assertIn(b"no way found", said)
