"""./run new, in a copy of the source. scripts/recipes builds what it writes, and runs its tests."""
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from scratch import ROOT

MACHINE = "src/game/hero/body_machine.cpp"
SPECIES = "src/game/creatures/species.cpp"
TUNING = "assets/tuning.toml"


class New(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        for part in ("src", "tests/game"):
            shutil.copytree(ROOT / part, self.folder / part)
        (self.folder / "assets").mkdir()
        shutil.copy(ROOT / TUNING, self.folder / TUNING)

    def files(self) -> dict[str, bytes]:
        return {str(file.relative_to(self.folder)): file.read_bytes()
                for file in self.folder.rglob("*") if file.is_file()}

    def new(self, *words: str) -> tuple[str, dict[str, bytes]]:
        """Its complaint, and the files that it changed."""
        before = self.files()
        result = subprocess.run([sys.executable, "-B", ROOT / "tools/new.py", *words],
                                cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(result.returncode, 1 if result.stderr else 0)
        after = self.files()
        self.assertLessEqual(before.keys(), after.keys())
        return result.stderr, {name: text for name, text in after.items()
                               if before.get(name) != text}

    def refuses(self, kind: str, name: str, cause: str) -> None:
        complaint, changed = self.new(kind, name)
        self.assertRegex(complaint, rf"\A./run new: .*{cause}.*Nothing was changed.\n\Z")
        self.assertEqual(changed, {})

    def test_a_state_is_a_header_a_test_two_lines_and_a_section(self) -> None:
        lines = (self.folder / MACHINE).read_bytes().splitlines()
        changed = self.new("state", "SampleMove")[1]
        self.assertEqual(changed.keys(), {"src/game/hero/body/sample_move.hpp", MACHINE, TUNING,
                                          "tests/game/sample_move_test.cpp"})
        self.assertEqual([line for line in changed[MACHINE].splitlines() if line not in lines],
                         [b'#include "game/hero/body/sample_move.hpp"', b"    , body::SampleMove"])
        self.assertIn(b"\n\n[sample_move]", changed[TUNING])
        self.refuses("state", "SampleMove", "taken")
        self.refuses("creature", "SampleMove", "taken")

    def test_a_creature_is_a_file_a_test_a_line_and_a_section(self) -> None:
        changed = self.new("creature", "SampleBeast")[1]
        self.assertEqual(changed.keys(), {"src/game/creatures/sample_beast.cpp", SPECIES, TUNING,
                                          "tests/game/sample_beast_test.cpp"})
        self.assertIn(b"    SPECIES(sample_beast) \\\n    /*", changed[SPECIES])
        self.refuses("creature", "SampleBeast", "taken")

    def test_a_name_is_the_same_however_it_is_typed(self) -> None:
        self.new("State", "sample move")
        for name in ("SampleMove", "sampleMove", "sample_move", "SAMPLE-MOVE"):
            self.refuses("state", name, "SampleMove is taken")

    def test_a_bad_name_is_refused(self) -> None:
        for name in ("", "2Fast", "../Sample", "Café", "A.b", "Sample_", "Sample\nMove"):
            complaint, changed = self.new("state", name)
            self.assertIn("cannot be a name", complaint)
            self.assertEqual(changed, {})

    def test_a_name_that_would_not_compile_or_would_mean_two_things_is_refused(self) -> None:
        for name in ("Slide", "Airborne", "Hero", "Speed", "Next", "WallJump", "Camera", "All"):
            self.refuses("state", name, "taken")
        for name in ("Walker", "Spring", "Float", "Pop", "Hud", "Start", "Body", "Air"):
            self.refuses("creature", name, "taken")

    def test_a_file_that_is_there_is_kept(self) -> None:
        (self.folder / "tests/game/sample_test.cpp").write_text("mine")
        for kind in ("state", "creature"):
            self.refuses(kind, "Sample", "sample_test.cpp is already there")

    def test_a_failure_half_way_leaves_nothing_behind(self) -> None:
        shutil.rmtree(self.folder / "tests/game")
        self.refuses("state", "Sample", "sample_test.cpp")
        (self.folder / SPECIES).write_text("// No list.\n")
        self.refuses("creature", "Sample", "cannot find the list")

    def test_a_file_keeps_its_line_ends(self) -> None:
        for name in (MACHINE, TUNING):
            file = self.folder / name
            file.write_text(file.read_text(encoding="utf-8"), encoding="utf-8", newline="\r\n")
        changed = self.new("state", "Sample")[1]
        for name in (MACHINE, TUNING):
            self.assertEqual(changed[name].count(b"\n"), changed[name].count(b"\r\n"))

    def test_without_a_kind_and_a_name_it_says_how_it_is_used(self) -> None:
        for words in ((), ("state",), ("weapon", "Sample"), ("state", "Sample", "Move")):
            self.assertIn("usage", self.new(*words)[0])
