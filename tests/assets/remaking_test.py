"""The scripts in assets/source/ keep edited files. Each test runs hero.py in a copy."""

import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "assets/source"


class Remaking(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.source = Path(folder.name) / "my assets/source"
        shutil.copytree(SOURCE, self.source)
        self.sprites = self.source.parent / "sprites"
        self.legs = self.sprites / "hero_legs.png"
        self.frames = self.sprites / "hero_legs.json"
        self.torso = self.sprites / "hero_torso.png"
        self.draw("one")
        self.remake()

    def draw(self, tag: str) -> None:
        """Gives both sheets one frame, whose picture and tag change together."""
        for sheet in ("hero_legs", "hero_torso"):
            (self.source / f"drawings/{sheet}.txt").write_text(f"== bar\n{'7' * len(tag)}\n")
            (self.source / f"drawings/{sheet}_poses.txt").write_text(f"== {tag}\n9 | bar:4,4\n")

    def remake(self, *options: str, status: int = 0) -> str:
        result = subprocess.run([sys.executable, "-B", self.source / "hero.py", *options],
                                capture_output=True, text=True)
        self.assertEqual(result.returncode, status, result.stderr)
        return result.stderr

    def test_untouched_files_follow_their_source_again_and_again(self) -> None:
        for tag in ("second", "third"):
            self.draw(tag)
            self.assertEqual(self.remake(), "")
            self.assertIn(tag, self.frames.read_text())

    def test_an_edited_picture_is_kept_with_its_frames_while_the_rest_is_remade(self) -> None:
        self.legs.write_bytes(b"mine")
        frames, torso = self.frames.read_bytes(), self.torso.read_bytes()
        self.draw("second")
        for _ in range(2):
            self.assertRegex(self.remake(), r"^Kept .*hero_legs.png.*json.*--force hero_legs\n$")
            self.assertEqual(self.legs.read_bytes(), b"mine")
            self.assertEqual(self.frames.read_bytes(), frames)
        self.assertNotEqual(self.torso.read_bytes(), torso)

    def test_edited_frames_are_kept_with_their_picture(self) -> None:
        self.frames.write_text("mine")
        picture = self.legs.read_bytes()
        self.draw("second")
        self.assertIn("hero_legs.json is not as", self.remake())
        self.assertEqual((self.frames.read_text(), self.legs.read_bytes()), ("mine", picture))

    def test_force_overwrites_only_what_it_names_or_else_all(self) -> None:
        made = self.legs.read_bytes()
        self.legs.write_bytes(b"mine")
        self.torso.write_bytes(b"mine")
        self.assertIn("--force hero_torso", self.remake("--force", "hero_legs"))
        self.assertEqual((self.legs.read_bytes(), self.torso.read_bytes()), (made, b"mine"))
        self.assertEqual(self.remake("--force"), "")
        self.assertEqual(self.torso.read_bytes(), made)

    def test_with_no_record_only_a_file_that_would_change_is_kept(self) -> None:
        (self.source / "written.txt").unlink()
        self.legs.write_bytes(b"mine")
        self.assertNotIn("hero_torso", self.remake())
        self.assertEqual(self.legs.read_bytes(), b"mine")

    def test_a_checkout_with_crlf_is_no_edit(self) -> None:
        for path in (self.frames, self.source / "written.txt"):
            path.write_text(path.read_text(), newline="\r\n")
        self.draw("second")
        self.assertEqual(self.remake(), "")
        self.assertIn("second", self.frames.read_text())

    def test_a_misspelt_option_writes_nothing(self) -> None:
        self.legs.unlink()
        self.assertIn("--froce", self.remake("--froce", status=2))
        self.assertFalse(self.legs.exists())

    def test_no_script_writes_a_file_by_itself(self) -> None:
        writing = re.compile(r"write_text|write_bytes|--output|\.save\([^\n]* / ")
        self.assertEqual([path.name for path in SOURCE.glob("*.py")
                          if writing.search(path.read_text())], ["output.py"])
