"""The .deb, installed on this system and removed again."""
import os
import subprocess
from pathlib import Path

from checks import PackageTest, newest

INSTALLED = Path("/usr/bin/pushdown")
AS_ROOT = [] if os.geteuid() == 0 else ["sudo"]


class LinuxTest(PackageTest):
    def test_it_depends_on_what_it_links_and_no_development_package(self) -> None:
        depends = self.succeed("dpkg-deb", "--field", newest("*.deb"), "Depends")
        for library in ("libsdl2-2.0-0", "libsdl2-image", "libvorbisfile", "libstdc++6"):
            self.assertIn(library, depends)
        self.assertNotIn("-dev", depends)

    def test_it_installs_plays_outside_the_checkout_and_leaves_nothing_behind(self) -> None:
        if INSTALLED.exists():
            self.fail("Pushdown is installed already, and this test would remove it")
        apt = [*AS_ROOT, "apt-get", "-qq", "-o", "DPkg::Lock::Timeout=200"]
        subprocess.check_call([*apt, "install", newest("*.deb")], stdout=subprocess.DEVNULL)
        try:
            files = list(map(Path, self.succeed("dpkg", "--listfiles", "pushdown").splitlines()))
            self.check_installed(files)
        finally:
            subprocess.check_call([*apt, "remove", "pushdown"], stdout=subprocess.DEVNULL)
        self.assertEqual([file for file in files if "pushdown" in str(file) and file.exists()], [])

    def check_installed(self, files: list[Path]) -> None:
        self.assertIn(Path("/usr/share/icons/hicolor/64x64/apps/pushdown.png"), files)
        self.assertIn(Path("/usr/share/doc/pushdown/notices/libraries.txt"), files)
        self.succeed("desktop-file-validate", "/usr/share/applications/pushdown.desktop")
        self.check_recordings(
            lambda file: self.succeed(INSTALLED, "sim", "--full-hash", "--input", file))
        self.open_display()
        self.check_window("linux", INSTALLED)
