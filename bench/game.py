"""game.py BUILD [PART...]: times the game beside SuperTux, its commands and its parts."""

import json
import mmap
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import astuple, dataclass
from functools import partial
from pathlib import Path

from display import HEIGHT, WIDTH, blank, virtual_display

ROOT = Path(__file__).resolve().parents[1]
REPLAYS = ROOT / "tests/replays"
SUPERTUX = ["/usr/games/supertux2", "--window", "--geometry", f"{WIDTH}x{HEIGHT}", "--renderer",
            "sdl", "/usr/share/games/supertux2/levels/world1/welcome_antarctica.stl"]
SPECIES = "walker turret flyer shield_bearer prey hunter scavenger".split()


def write_map(name: str, columns: int, rows: int, creatures: int, start: int = 20,
              more: str = "") -> None:
    """A floor on every fourth row, with the creatures spread evenly over them, as XML and JSON."""
    tiles = [int(row % 4 == 3) for row in range(rows) for _ in range(columns)]
    placed = [("start", start * 16, 27 * 16)] + [
        (SPECIES[index % len(SPECIES)], 16 + index * (columns - 2) * 16 // creatures,
         (index * 5 % (rows // 4) * 4 + 3) * 16) for index in range(creatures)]
    image = f"{ROOT}/assets/tiles/core.png"

    objects = "".join(f'<object id="{number}" type="{kind}" x="{x}" y="{y}"><point/></object>\n'
                      for number, (kind, x, y) in enumerate(placed, 1))
    Path(f"{name}.tmx").write_text(
        f'<map orientation="orthogonal" width="{columns}" height="{rows}" tilewidth="16" '
        f'tileheight="16"><tileset firstgid="1" tilewidth="16" tileheight="16">'
        f'<image source="{image}"/><tile id="0" type="solid"/></tileset>'
        f'<layer width="{columns}" height="{rows}"><data encoding="csv">'
        f'{",".join(map(str, tiles))}</data></layer>'
        f'<objectgroup>{objects}{more}</objectgroup></map>')

    # With the members that Tiled writes in JSON even when they have their default values.
    defaults = {"height": 0, "name": "", "rotation": 0, "visible": True, "width": 0}
    size, cell = {"width": columns, "height": rows}, {"tilewidth": 16, "tileheight": 16}
    points = [{"id": number, "point": True, "type": kind, "x": x, "y": y, **defaults}
              for number, (kind, x, y) in enumerate(placed, 1)]
    tileset = {"firstgid": 1, "image": image, "tiles": [{"id": 0, "type": "solid"}], **cell}
    Path(f"{name}.tmj").write_text(json.dumps({
        "orientation": "orthogonal", **size, **cell, "tilesets": [tileset],
        "layers": [{"type": "tilelayer", "data": tiles, **size},
                   {"type": "objectgroup", "objects": points}]}))


def lifts(count: int, left: int) -> str:
    """Two hundred to a screen, from that pixel on, each going up and across and back."""
    path = '<object id="100000"><polyline points="0,0 12,-6"/></object>'
    return path + "".join(
        f'<object type="lift" x="{left + index // 10 * 18}" y="{300 + index % 10 * 20}" width="16" '
        f'height="4"><properties><property name="path" type="object" value="100000"/>'
        f'<property name="one_way" value="true"/><property name="speed" value="{3 + index % 7}"/>'
        f'</properties></object>' for index in range(count))


@dataclass
class Cost:
    launch_ms: float
    peak_mib: float
    cpu_percent: float
    paused_cpu_percent: float


def cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def cpu_percent(pid: int, seconds: float) -> float:
    before = cpu_seconds(pid)
    time.sleep(seconds)
    return (cpu_seconds(pid) - before) / seconds * 100


def play(command: list[str], screen: mmap.mmap) -> Cost:
    """The first frame is the first ink across the middle of the screen."""
    while not blank(screen):
        time.sleep(0.05)
    start = time.monotonic()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as game:
        while blank(screen):
            if game.poll() is not None:
                sys.exit(f"{command[0]} did not start")
            time.sleep(0.001)
        launch = time.monotonic() - start
        time.sleep(1)
        subprocess.run(["xdotool", "keydown", "space", "sleep", "0.2", "keyup", "space"],
                       check=True)  # Dismisses SuperTux's title card.
        time.sleep(2)
        cpu = cpu_percent(game.pid, 6)
        peak = Path(f"/proc/{game.pid}/status").read_text().split("VmHWM:")[1].split()[0]
        subprocess.run(["xdotool", "key", "Escape", "sleep", "3"], check=True)
        paused = cpu_percent(game.pid, 2)
        game.kill()
    return Cost(launch * 1000, int(peak) / 1024, cpu, paused)


def versus(build: Path, screen: mmap.mmap) -> None:
    def ours(recording: Path) -> Cost:
        return play([str(build / "pushdown"), "--replay", str(recording)], screen)

    busiest = max(REPLAYS.glob("*.txt"), key=lambda recording: ours(recording).cpu_percent)
    runs = [(astuple(ours(busiest)), astuple(play(SUPERTUX, screen))) for _ in range(5)]
    mine, theirs = ([statistics.median(figures) for figures in zip(*side)] for side in zip(*runs))
    print(f"{busiest.stem + ', median of 5':24}{'Pushdown':>10}{'SuperTux':>10}   ratio  target")
    for index, (name, target) in enumerate((("first frame, ms", 0.125), ("peak memory, MiB", 0.2),
                                            ("CPU, % of a core", 0.2))):
        print(f"{name:24}{mine[index]:10.1f}{theirs[index]:10.1f}"
              f"{mine[index] / theirs[index]:8.3f}{target:8}")
    print(f"{'CPU on pause, over play':24}{mine[3]:10.1f}{'':10}{mine[3] / mine[2]:8.3f}{0.2:8}")


def commands(build: Path) -> None:
    Path("hour.txt").write_text("damage off\n" + "20 right jump\n40 right shoot\n60 left\n" * 1800)
    recording = str(REPLAYS / "foundry.txt")
    for words, ticks in (
        (f"sim --last --input {recording}", sum(
            int(line.split()[0]) for line in Path(recording).read_text().splitlines()
            if line[0].isdigit())),
        *((f"sim {last}--level {level} --input hour.txt", 216000)
          for last in ("--last ", "") for level in ("foundry", "core")),
        ("sim --last --level huge.tmx --input hour.txt", 216000),
        *((f"check {file}", 0) for file in (
            "core", "huge.tmx", recording, ROOT / "assets/sprites/boss.json",
            ROOT / "assets/tuning.toml")),
    ):
        times = []
        for _ in range(3):
            start = time.monotonic()
            subprocess.run([build / "pushdown", *words.split()], stdout=subprocess.DEVNULL,
                           check=True)
            times.append(time.monotonic() - start)
        pace = f"{ticks / 60 / min(times):9,.0f}x real time" if ticks else ""
        print(f"{words.replace(f'{ROOT}/', ''):50}{min(times) * 1000:8.1f} ms {pace}")


def parts(build: Path) -> None:
    subprocess.run([build / "game_bench"], check=True, env=os.environ | {"SDL_RENDER_VSYNC": "0"})


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as folder, virtual_display() as screen:
        jobs = {"versus": partial(versus, build, screen), "commands": partial(commands, build),
                "parts": partial(parts, build)}
        os.chdir(folder)
        write_map("short", 200, 50, 20)
        write_map("long", 2000, 50, 200)
        write_map("huge", 2000, 500, 2000)
        write_map("few", 48, 52, 200, start=24)  # Small enough that all are awake.
        write_map("crowd", 48, 52, 2000, start=24)
        write_map("lifts", 48, 52, 0, start=24, more=lifts(200, 200))
        write_map("far_lifts", 2000, 50, 200, more=lifts(10_000, 2000))
        for name in sys.argv[2:] or jobs:
            jobs[name]()
            print(flush=True)


if __name__ == "__main__":
    main()
