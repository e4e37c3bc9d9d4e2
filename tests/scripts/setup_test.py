"""What the build downloads, and what ./run says on a system where it cannot install."""
import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
import unittest
from pathlib import Path

from scratch import PATIENCE, ROOT


class Folder(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def call(self, *words: str | Path, path: str = os.environ["PATH"]) -> tuple[int, str]:
        result = subprocess.run(words, cwd=ROOT, env={"PATH": path}, timeout=PATIENCE, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        return result.returncode, result.stdout


class Downloads(Folder):
    def setUp(self) -> None:
        super().setUp()
        self.archive = self.folder / "thing.tar.gz"
        with tarfile.open(self.archive, "w:gz") as archive:
            archive.add(ROOT / "README.md", "thing/README.md")

    def configure(self, lines: str, *options: str) -> tuple[int, str]:
        (self.folder / "CMakeLists.txt").write_text(
            f"cmake_minimum_required(VERSION 3.25)\nproject(user NONE)\n{lines}\n")
        return self.call(os.environ.get("CMAKE", "cmake"), "-G", "Ninja", "-S", self.folder,
                         "-B", self.folder / "build", *options)

    def provide(self, sha256: str, options: str = "") -> tuple[int, str]:
        return self.configure(f'include("{ROOT}/third_party/provide.cmake")\n'
                              f"provide(thing {self.archive.as_uri()} {sha256} {options})")

    def test_an_archive_with_its_hash_is_unpacked(self) -> None:
        sha256 = hashlib.sha256(self.archive.read_bytes()).hexdigest()
        for options in ("", "TARGET thing::thing INCLUDE ."):
            status, output = self.provide(sha256, options)
            self.assertEqual(status, 0, output)
        self.assertTrue((self.folder / "build/_deps/thing-src/README.md").exists())

    def test_an_archive_with_another_hash_is_refused(self) -> None:
        status, output = self.provide("0" * 64)
        self.assertNotEqual(status, 0)
        self.assertIn("does not match", output)

    def imgui(self, archive: Path) -> tuple[int, str]:
        return self.configure(f'include("{ROOT}/third_party/imgui.cmake")',
                              "-DPUSHDOWN_DOWNLOAD_IMGUI=ON",
                              f"-DFETCHCONTENT_SOURCE_DIR_IMGUI={self.folder}",
                              f"-DPUSHDOWN_IMGUI_URL={archive.as_uri()}")

    def test_a_false_dear_imgui_is_refused_and_a_missing_one_is_done_without(self) -> None:
        status, output = self.imgui(self.archive)
        self.assertNotEqual(status, 0)
        self.assertIn("SHA-256", output)
        self.assertFalse((self.folder / "build/thing").exists())
        status, output = self.imgui(self.folder / "nowhere.tar.gz")
        self.assertEqual(status, 0, output)
        self.assertIn("no inspector", output)


class OtherSystems(Folder):
    def shell(self, line: str, *programs: str) -> tuple[int, str]:
        """On a system whose only programs are these, and they know of one package: cmake."""
        tools = Path(tempfile.mkdtemp(dir=self.folder))
        for name in ("bash", "awk", "cat"):
            (tools / name).symlink_to(shutil.which(name) or name)
        for name in programs:
            (tools / name).write_text('#!/bin/sh\ncase "$*" in *" cmake") ;; *) exit 1 ;; esac\n')
            (tools / name).chmod(0o755)
        return self.call(tools / "bash", "-euc", f"source scripts/common.sh; {line}",
                         path=str(tools))

    def test_each_system_is_given_the_command_for_what_it_lacks(self) -> None:
        for programs, command in ((("dnf", "rpm"), "sudo dnf install gcc-c++ SDL2-devel"),
                                  (("pacman",), "sudo pacman -S --needed gcc sdl2-compat"),
                                  (("brew",), "brew install sdl2")):
            with self.subTest(command):
                status, output = self.shell("need g++ cmake libsdl2-dev", *programs)
                self.assertEqual((status, output.splitlines()[-1].strip()), (0, command))
                self.assertEqual(self.shell("need cmake", *programs), (0, ""))
                self.assertNotIn("Debian", self.shell('need "${game_packages[@]}"', *programs)[1])

    def test_an_unknown_system_is_given_debians_names(self) -> None:
        self.assertIn("Debian packages: g++ cmake", self.shell("need g++ cmake")[1])

    def test_the_newest_tools_say_how_to_get_micromamba(self) -> None:
        status, output = self.shell(f"cd {self.folder}; use_newest_tools")
        self.assertEqual(status, 1)
        self.assertIn("To install micromamba", output)
