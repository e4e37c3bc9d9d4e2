"""The zip, unpacked into a folder with a non-ASCII name and run under Wine."""
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

from PIL import Image

from checks import PackageTest, keep, newest
from scratch import ROOT

PREFIX = ROOT / "build/wine"  # Kept between runs, since making one is slow.


class WindowsTest(PackageTest):
    def setUp(self) -> None:
        super().setUp()
        with zipfile.ZipFile(newest("*.zip")) as archive:
            archive.extractall(self.folder)
        (self.program,) = self.folder.glob("*/pushdown.exe")
        self.open_display()
        self.env |= {"WINEPREFIX": str(PREFIX), "WINEDEBUG": "-all", "LC_ALL": "C.UTF-8",
                     "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe="}
        self.addCleanup(self.tool, "wineserver", "--kill")
        subprocess.check_call(["wine", "wineboot"], env=self.env, stderr=subprocess.DEVNULL)
        (roaming,) = PREFIX.glob("drive_c/users/*/AppData/Roaming")
        self.preferences = roaming / "pushdown"
        shutil.rmtree(self.preferences, ignore_errors=True)

    def command(self, *words: str | Path) -> list[str | Path]:
        return ["wine", self.program, *words]

    def test_it_has_its_icon_and_notices_opens_no_console_and_needs_only_windows(self) -> None:
        headers = self.succeed("x86_64-w64-mingw32-objdump", "-p", self.program)
        self.assertIn("(Windows GUI)", headers)
        needed = re.findall(r"DLL Name: (\S+)", headers)
        self.assertIn("KERNEL32.dll", needed)
        for name in needed:
            self.assertTrue((PREFIX / "drive_c/windows/system32" / name.lower()).exists(), name)
        self.succeed("wrestool", "--extract", "--type=14", "--output=icon.ico", self.program)
        with Image.open(self.folder / "icon.ico") as icon:
            self.assertEqual(icon.tobytes(), Image.open(ROOT / "assets/icon.png").tobytes())
        self.assertTrue((self.program.parent / "notices/mingw.txt").exists())

    def test_every_recording_gives_the_native_trace(self) -> None:
        def simulate(recording: Path) -> str:
            shutil.copy(recording, self.folder / "запись.txt")
            return self.succeed(*self.command("sim", "--full-hash", "--input", "запись.txt"))

        self.check_recordings(simulate)

    def test_an_error_reaches_a_pipe_and_names_the_file(self) -> None:
        self.assertIn("ない.tmx: cannot read it", self.refusal("check", "ない.tmx"))

    def test_with_no_terminal_an_error_is_a_message_box(self) -> None:
        (self.program.parent / "assets/tuning.toml").unlink()
        self.game = self.start(["wine", "start", "/wait", "/unix", self.program])
        self.focus("^Pushdown.cannot.go.on$")
        self.press("Shift_L")
        keep(self.screen(), "windows-error")
        self.press("Return")
        self.assertEqual(self.game.wait(), 1)

    def test_it_plays_in_a_window(self) -> None:
        self.check_window("windows", *self.command())

    def test_each_change_of_a_setting_replaces_the_saved_file(self) -> None:
        self.open_window(*self.command())
        self.press("Up", "Up", "Return", "Down")
        for volume in (7, 6):
            self.press("Left")
            self.until_saved("settings.json", f'"music_volume": {volume}')
