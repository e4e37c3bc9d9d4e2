"""When scripts/dev swaps the game. The build and the game are mocks: a "build" notes the source's
numbers, and the "game" starts only with a tuning that has the same ones."""
import os
import shutil
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from scratch import PATIENCE, ROOT

MOCKS = {
    "scripts/common.sh": "need() { :; }; configure() { :; }; build() { ninja; }",
    "ninja": "cmp -s src/numbers built || { cp src/numbers built; touch build/dev/pushdown; }",
    "build/dev/pushdown": """[ "$1" = check ] && exec cmp -s built "$2"
        echo "plays $(cat built)" >&2; exec sleep 600""",
}


class Dev(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        for name in ("src/numbers", "assets/tuning.toml"):
            self.save(name, "speed")
        for name, text in MOCKS.items():
            self.save(name, f"#!/bin/sh\n{text}\n").chmod(0o755)
        shutil.copy(ROOT / "scripts/dev", self.folder / "scripts")

    def save(self, name: str, text: str) -> Path:
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file

    def start(self) -> None:
        with open(self.folder / "log", "w") as log:
            session = subprocess.Popen(["scripts/dev"], cwd=self.folder, stderr=log,
                                       env={"PATH": f"{self.folder}:{os.environ['PATH']}"})
        self.addCleanup(session.wait)
        self.addCleanup(session.terminate)
        self.until("plays speed")

    def until(self, words: str) -> str:
        deadline = time.monotonic() + PATIENCE
        while words not in (log := (self.folder / "log").read_text()):
            self.assertLess(time.monotonic(), deadline, log)
            time.sleep(0.02)
        time.sleep(0.05)  # The next save must have a later time, by a coarse clock.
        return log

    def test_a_number_saved_in_the_source_first_waits_for_its_tuning(self) -> None:
        self.start()
        self.save("src/numbers", "grip")
        self.assertNotIn("plays grip", self.until("plays on as it was"))
        self.save("assets/tuning.toml", "grip")
        self.until("plays grip")

    def test_a_number_saved_in_the_tuning_first_waits_for_its_source(self) -> None:
        self.start()
        self.save("assets/tuning.toml", "grip")
        self.save("src/numbers", "another edit")
        self.until("plays on as it was")
        self.save("src/numbers", "grip")
        self.assertNotIn("plays another", self.until("plays grip"))
