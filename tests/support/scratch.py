"""Runs the real program on assets of the test's own, with levels that any tuning can play."""
import json
import os
import re
import shutil
import subprocess
import tempfile
import tomllib
import unittest
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("PUSHDOWN", ROOT / "build/release/pushdown"))
VERSION_1 = ROOT / "tests/support/version_1"
STAGE_LIST = tomllib.loads((ROOT / "assets/stages.toml").read_text("utf-8"))["stage"]
STAGES = tuple(stage["name"] for stage in STAGE_LIST)
PATIENCE = 60  # Seconds. Only a failing test waits this long.

# A new state or creature may have no art yet. The label `ci` holds the shipped game to more.
UNDRAWN = re.compile(r"(?m)^warning: .*sprites/.*: (no tag is called|there is no such sheet).*\n")

Trace = list[dict[str, Any]]


class Scratch(unittest.TestCase):
    """Every stage is the corridor: spikes to the left of the start, the exit to its right."""

    def setUp(self) -> None:
        # With a space and a non-ASCII letter, so that every test tries both.
        self.folder = Path(tempfile.mkdtemp(prefix="pushdown é "))
        self.addCleanup(shutil.rmtree, self.folder)
        self.assets = self.folder / "assets"
        self.levels = self.assets / "levels"
        shutil.copytree(ROOT / "assets", self.assets,
                        ignore=shutil.ignore_patterns("source", "levels", "tiles"))
        shutil.copytree(ROOT / "tests/support/levels", self.levels)
        for stage in STAGE_LIST:
            shutil.copy(self.levels / "corridor.tmx",
                        self.assets / stage.get("map", f"levels/{stage['name']}.tmx"))
        self.write("assets/attract.txt", "600\n")
        self.field = self.levels / "field.tmx"
        self.preferences = self.folder / "home/pushdown"
        self.preferences.mkdir(parents=True)

        # Nothing of the user's gets through: no display, sound device or preference folder.
        self.env = {name: value for name, value in os.environ.items()
                    if name in ("PATH", "LD_LIBRARY_PATH") or name.endswith("SAN_OPTIONS")}
        home = str(self.preferences.parent)
        self.env |= {"HOME": home, "XDG_DATA_HOME": home, "XDG_RUNTIME_DIR": home,
                     "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                     "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
                     "SDL_AUDIODRIVER": "dummy", "SDL_RENDER_DRIVER": "software",
                     "SDL_FRAMEBUFFER_ACCELERATION": "0"}

    def write(self, name: str, text: str) -> Path:
        file = self.folder / name
        file.write_text(text, encoding="utf-8")
        return file

    def command(self, *words: str | Path) -> list[str | Path]:
        return [PROGRAM, "--assets", self.assets, *words]

    def pushdown(self, *words: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(self.command(*words), env=self.env, cwd=self.folder, timeout=PATIENCE,
                              capture_output=True, encoding="utf-8", errors="replace")

    def output(self, *words: str | Path) -> str:
        """Of a command that must succeed, with no warning."""
        result = self.pushdown(*words)
        self.assertEqual((result.returncode, UNDRAWN.sub("", result.stderr)), (0, ""))
        return result.stdout

    def refusal(self, *words: str | Path) -> str:
        """Of a command that must fail, and not by crashing."""
        result = self.pushdown(*words)
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertRegex(result.stderr, r"(?m)^pushdown: \S")
        return result.stderr

    def sim(self, script: str | Path, *words: str | Path) -> Trace:
        file = script if isinstance(script, Path) else self.write("script.txt", script)
        return [json.loads(line)
                for line in self.output("sim", "--input", file, *words).splitlines()]
