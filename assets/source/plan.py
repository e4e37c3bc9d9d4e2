"""Reads a level typed as text. maps.py describes the format."""

from dataclasses import dataclass
from pathlib import Path

from pixels import Point

THINGS = {"@": "start", "E": "exit", "C": "checkpoint", "S": "spring", "*": "parcel", "+": "meat",
          "w": "walker", "t": "turret", "f": "flyer", "s": "shield_bearer", "p": "prey",
          "h": "hunter", "v": "scavenger", "B": "boss"}
THINGS |= dict.fromkeys("0123456789", "sign") | dict.fromkeys("abcd", "ability")
# The property that such a thing takes from its line of the header.
FROM_HEADER = {"sign": "text", "ability": "grants"}
TERRAIN = "#=^%.:"


@dataclass
class Plan:
    header: dict[str, str]
    cells: dict[Point, str]
    width: int
    height: int

    def at(self, x: int, y: int) -> str:
        return self.cells.get((x, y), "#")

    def find(self, letters: str) -> list[Point]:
        """From left to right, so that an edit leaves the dressing before it alone."""
        return sorted(cell for cell, letter in self.cells.items() if letter in letters)


def read_plan(path: Path) -> Plan:
    header: dict[str, str] = {}
    blocks: list[list[tuple[int, str]]] = [[]]
    for number, line in enumerate(map(str.strip, path.read_text().splitlines()), 1):
        key, colon, value = line.partition(": ")
        if line.startswith(";"):
            continue
        if colon:
            header[key] = value.strip()
        elif line:
            blocks[-1].append((number, line))
        else:
            blocks.append([])
    blocks = [block for block in blocks if block]
    if not blocks or not {"place", "title"} <= header.keys():
        raise SystemExit(f"{path}: a level needs a 'place: ' line, a 'title: ' line and rows")

    plan = Plan(header, {}, 0, len(blocks[0]))
    for block in blocks:
        if len(block) != plan.height:
            raise SystemExit(f"{path}:{block[0][0]}: {len(block)} rows, not {plan.height}")
        width = len(block[0][1])
        for y, (number, row) in enumerate(block):
            if len(row) != width:
                raise SystemExit(f"{path}:{number}: {len(row)} columns, not {width}")
            for x, letter in enumerate(row):
                if letter not in TERRAIN and letter not in THINGS:
                    raise SystemExit(f"{path}:{number}: unknown tile {letter!r}")
                if THINGS.get(letter) in FROM_HEADER and letter not in header:
                    raise SystemExit(f"{path}:{number}: {THINGS[letter]} {letter} has no text")
                plan.cells[plan.width + x, y] = letter
        plan.width += width
    return plan
