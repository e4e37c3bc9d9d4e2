"""solve.py BUILD: times `pushdown solve` on the stages, and on levels that it was not tuned on."""

import random
import re
import resource
import subprocess
import sys
import tempfile
import time
import tomllib
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
GOALS = ("", "--unhurt --all")
KINDS = {"@": "start", "E": "exit", "*": "parcel", "w": "walker", "t": "turret", "f": "flyer"}

# Each begins and ends on the floor, which is its bottom row.
PIECES = [
    ["......", "##...#"],
    [".....w..", "########"],
    ["...##...", "...##...", "########"],
    ["......t.", "########"],
    ["..^^^...", "########"],
    ["....f....f....", "##..........##"],
    ["......###", "...######", "...######", "#########"],
]
# With a step up to it, since the lower jump does not rise three tiles.
PARCEL = [".....*..", "....###.", "........", ".##.....", "########"]


def write_level(file: Path, rows: list[str], abilities: str = "") -> Path:
    tiles = ",".join(str(" #^".find(letter) if letter in "#^" else 0) for letter in "".join(rows))
    objects = "".join(f'<object type="{KINDS[letter]}" x="{x * 16 + 8}" y="{y * 16 + 16}"/>'
                      for y, row in enumerate(rows) for x, letter in enumerate(row)
                      if letter in KINDS)
    size = f'width="{len(rows[0])}" height="{len(rows)}"'
    file.write_text(
        f'<map orientation="orthogonal" {size} tilewidth="16" tileheight="16"><properties>'
        f'<property name="abilities" value="{abilities}"/></properties>'
        '<tileset firstgid="1" tilewidth="16" tileheight="16">'
        f'<image source="{ROOT}/assets/tiles/core.png"/><tile id="0" type="solid"/>'
        f'<tile id="1" type="spikes"/></tileset><layer {size}><data encoding="csv">{tiles}</data>'
        f'</layer><objectgroup>{objects}</objectgroup></map>')
    return file


def course(pieces: int) -> list[str]:
    """Obstacles in a random order, with a parcel after every tenth."""
    dice = random.Random(1)
    parts = [[".@..", "####"]]
    for number in range(1, pieces + 1):
        parts += [dice.choice(PIECES), PARCEL if number % 10 == 0 else ["###"]]
    parts.append(["..E.", "####"])
    padded = [["." * len(part[0])] * (14 - len(part)) + part for part in parts]
    return ["".join(row) for row in zip(*padded)]


def shaft(ledges: int) -> list[str]:
    rows = ["." * 12] * 3 + [".E.........."]
    for ledge in range(ledges):
        rows += ["####........" if ledge % 2 == 0 else "........####", "." * 12, "." * 12]
    return rows[:-1] + [".@..........", "#" * 12]


def chimney(height: int) -> list[str]:
    return ["." * 9] * 3 + [".......E."] + ["#...#####"] * height + ["#.@.#####", "#" * 9]


def switchback(floors: int) -> list[str]:
    """Each floor is run from end to end, and the one parcel is behind the start."""
    rows = []
    for floor in range(floors):
        things = "....w..^^.....t......^^^....w..........."
        if floor == 0:
            things = "*......^^..........@....^^.............."
        if floor == floors - 1:
            things = "...................E...................."
        ground = "#" * 40 if floor == floors - 1 else ("#" * 37 + "...")[::(-1) ** floor]
        rows += ["." * 40] * 5 + [things, ground]
    return rows


@dataclass
class Times:
    first: float
    whole: float
    cpu: float
    slack: int

    def __str__(self) -> str:
        return f"{self.first:9.2f}{self.whole:8.2f}{self.cpu:7.2f}{self.slack:7}"


def solve(program: Path, words: list[str | Path]) -> Times | None:
    """None if it has not finished in twice the time that a stage may take."""
    cpu = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    start = time.monotonic()
    result = subprocess.run([program, "solve", "--seconds", "20", *words], text=True,
                            capture_output=True)
    seconds = time.monotonic() - start
    cpu = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - cpu
    first = re.search(r"found a way in (\S+) s", result.stderr)
    slack = re.search(r"(\d+)( or more)? ticks? of slack", result.stderr)
    if not first or not slack:
        return None
    return Times(float(first[1]), seconds, cpu, int(slack[1]))


def main() -> None:
    program = Path(sys.argv[1]).resolve() / "pushdown"
    stages = tomllib.loads((ROOT / "assets/stages.toml").read_text("utf-8"))["stage"]
    jump = tomllib.loads((ROOT / "assets/tuning.toml").read_text("utf-8"))["jump"]["speed"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # A jump's height goes with the square of its speed.
        (folder / "tuning.toml").write_text(f"[jump]\nspeed = {jump * 0.75 ** 0.5:.2f}\n")
        short = write_level(folder / "short.tmx", course(30))
        levels: dict[str, list[str | Path]] = {stage["name"]: [stage["name"]] for stage in stages}
        levels |= {
            "30 random obstacles": [short],
            "the same, 25% lower jump": [short, "--assets", folder],
            "300 random obstacles": [write_level(folder / "long.tmx", course(300))],
            "shaft of 60 ledges": [write_level(folder / "shaft.tmx", shaft(60))],
            "wall jumps, 100 tiles up": [write_level(folder / "up.tmx", chimney(100), "wall_jump")],
            "switchback of 8 floors": [write_level(folder / "back.tmx", switchback(8))],
        }
        columns = f"{'first, s':>9}{'all, s':>8}{'CPU, s':>7}{'slack':>7}"
        print(f"{'':26}{'any way':>31}{'--unhurt --all':>31}\n{'':26}{columns}{columns}")
        rows = {}
        for title, level in levels.items():
            rows[title] = [solve(program, ["--level", *level, *goal.split()]) for goal in GOALS]
            cells = (str(times or "not finished").rjust(31) for times in rows[title])
            print(f"{title:26}" + "".join(cells), flush=True)
    for goal, one, ten in zip(GOALS, rows["30 random obstacles"], rows["300 random obstacles"]):
        if one and ten:
            print(f"ten times the length, {goal or 'any way'}: "
                  f"{ten.whole / one.whole:.1f} times the time (target: 15)")


if __name__ == "__main__":
    main()
