"""dev.py COPY: edits a copy of the project under ./run dev, and times each save to its frame."""

import mmap
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from display import blank, virtual_display

ROUNDS = 3
PATIENCE = 600  # Seconds.
TUNING = "assets/tuning.toml"


def replace(name: str, old: str, new: str) -> None:
    text = Path(name).read_text(encoding="utf-8")
    assert old in text, f"{name} no longer has {old}"
    Path(name).write_text(text.replace(old, new, 1), encoding="utf-8")


def body(file: str, opening: str) -> Callable[[str], None]:
    return lambda name: replace(file, opening, f"{opening} [[maybe_unused]] int {name} = 0;")


def number(file: str, section: str) -> Callable[[str], None]:
    def add(name: str) -> None:
        text = Path(file).read_text(encoding="utf-8")
        start = text.index(f"struct {section.title()}Tuning")
        fields = text[start:text.index(")", text.index("FIELDS(", start))]
        replace(file, fields, fields.replace("FIELDS(", f"Speed {name}; FIELDS(") + f", {name}")
        replace(TUNING, f"\n[{section}]", f"\n[{section}]\n{name} = 1 #")
    return add


def new(kind: str) -> Callable[[str], None]:
    def add(name: str) -> None:
        subprocess.run(["./run", "new", kind, name], check=True, stdout=subprocess.DEVNULL)
    return add


EDITS = (
    ("a function's body, in hero.cpp", 1.5,
     body("src/game/hero/hero.cpp", "void Hero::steer(double top_speed) {")),
    ("a hook's body, in a body state's header", 10,
     body("src/game/hero/body/slide.hpp", "void enter(Hero& hero) {")),
    ("a hook's body, in a creature", 1.5,
     body("src/game/creatures/walker.cpp", "-> Next<Push<Turn>> {")),
    ("a number in [slide]", 10, number("src/game/hero/body/slide.hpp", "slide")),
    ("a number in [run]", 10, number("src/game/hero/tuning.hpp", "run")),
    ("a number in [air]", 10, number("src/game/air_tuning.hpp", "air")),
    ("a number in [creatures]", 10, number("src/game/creatures/tuning.hpp", "creatures")),
    ("a number in [camera]", 10, number("src/game/view_tuning.hpp", "camera")),
    ("a new state", 10, new("state")),
    ("a new creature", 10, new("creature")),
)


def await_window(session: subprocess.Popen[bytes], screen: mmap.mmap) -> None:
    """Until the old window has gone, and the new one has been drawn in."""
    deadline = time.monotonic() + PATIENCE
    for wanted in (True, False):
        while blank(screen) != wanted:
            if session.poll() is not None or time.monotonic() > deadline:
                sys.exit("the game did not come back: see dev.log in the copy")
            time.sleep(0.01)


def main() -> None:
    os.chdir(sys.argv[1])
    start = time.monotonic()
    with virtual_display() as screen, open("dev.log", "wb") as log, subprocess.Popen(
            ["./run", "dev", "--replay", "tests/replays/foundry.txt"], stdout=log,
            stderr=log) as session:
        try:
            await_window(session, screen)
            print(f"{'./run dev, from nothing built':44}{time.monotonic() - start:6.1f} s")
            for index, (title, target, edit) in enumerate(EDITS):
                times = []
                for turn in range(ROUNDS):
                    time.sleep(1)
                    start = time.monotonic()
                    edit(f"added{index}x{turn}")
                    await_window(session, screen)
                    times.append(time.monotonic() - start)
                print(f"{title:44}{statistics.median(times):6.1f} s (target: {target})", flush=True)
        finally:
            session.terminate()


if __name__ == "__main__":
    main()
