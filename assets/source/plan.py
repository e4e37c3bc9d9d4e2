"""Reads a level typed as text. maps.py describes the format."""

import re
import shlex
from dataclasses import dataclass, field
from pathlib import Path

from pixels import Point

TERRAIN = "#=^%.:/\\H"
UNCHANGED = "?"
RECTANGLES = {"lift", "door", "crumble", "crusher", "conveyor"}
REFERENCES = {"target"}
ROUTES = {"path": "polyline", "loop": "polygon"}


@dataclass
class Kind:
    """What a letter places: an object's class and properties, or a prop."""
    name: str
    properties: dict[str, str] = field(default_factory=dict)


LETTERS = {letter: Kind(name) for letter, name in {
    "@": "start", "E": "exit", "C": "checkpoint", "S": "spring", "*": "parcel", "+": "meat",
    "w": "walker", "t": "turret", "f": "flyer", "s": "shield_bearer", "p": "prey", "h": "hunter",
    "v": "scavenger", "B": "boss", "r": "roller", "k": "clinger", "g": "gull", "R": "rival",
    "x": "crumble", "X": "crumble", "D": "door"}.items()}
LETTERS |= {"<": Kind("conveyor", {"speed": "-64"}), ">": Kind("conveyor", {"speed": "64"})}


@dataclass
class Thing:
    letter: str
    kind: Kind
    x: int
    y: int
    width: int = 1
    height: int = 1

    def cells(self) -> list[Point]:
        return [(self.x + x, self.y + y) for x in range(self.width) for y in range(self.height)]

    def route(self, key: str) -> list[tuple[float, float]]:
        """The stops of its `path` or `loop`, in tiles from its place, which is the first."""
        stops = [stop.split(",") for stop in self.kind.properties[key].split("/")]
        return [(0, 0)] + [(float(x), float(y)) for x, y in stops]


@dataclass
class Plan:
    header: dict[str, str]
    cells: dict[Point, str] = field(default_factory=dict)  # terrain, or "o" under a thing or prop
    things: list[Thing] = field(default_factory=list)  # in the order typed
    props: list[Thing] = field(default_factory=list)
    width: int = 0
    height: int = 0

    def at(self, x: int, y: int) -> str:
        return self.cells.get((x, y), "#")

    def find(self, letters: str) -> list[Point]:
        """From left to right, so that an edit leaves the dressing before it alone."""
        return sorted(cell for cell, letter in self.cells.items() if letter in letters)


@dataclass
class Block:
    letters: dict[str, Kind]
    at: tuple[str, str] | None
    rows: list[tuple[int, str]] = field(default_factory=list)  # each with its line's number


def define(letter: str, text: str) -> Kind:
    if letter.isdigit():
        return Kind("sign", {"text": text})
    if letter in "abcd":
        return Kind("ability", {"grants": text})
    name, *words = shlex.split(text)
    pairs = (word.partition("=") for word in words)
    return Kind(name, {key: value if equals else "true" for key, equals, value in pairs})


def read_blocks(path: Path) -> tuple[Plan, list[Block]]:
    """The plan has all that is not in a block."""
    plan = Plan({})
    blocks = [Block(dict(LETTERS), None)]
    for number, line in enumerate(map(str.strip, path.read_text("utf-8-sig").splitlines()), 1):
        key, colon, value = line.partition(": ")
        block = blocks[-1]
        if line.startswith(";"):
            continue
        if at := re.fullmatch(r"at ([+-]?\d+),? +([+-]?\d+)", line):
            block.at = at[1], at[2]
        elif prop := re.fullmatch(r"(prop .+?) +at +(\d+),? +(\d+)", line):
            plan.props.append(Thing("~", define("~", prop[1]), int(prop[2]), int(prop[3])))
        elif colon and len(key) > 1:
            plan.header[key] = value.strip()
        elif colon and key in TERRAIN + UNCHANGED:
            raise SystemExit(f"{path}:{number}: {key!r} is terrain, and cannot be defined")
        elif colon:
            block.letters[key] = define(key, value.strip())
        elif line:
            block.rows.append((number, line))
        elif block.rows:
            blocks.append(Block(dict(block.letters), None))
    return plan, [block for block in blocks if block.rows]


def corners(path: Path, blocks: list[Block]) -> list[Point]:
    """Where each block's top left corner is, in a map that begins at 0, 0."""
    found: list[Point] = []
    x = y = width = height = 0
    for block in blocks:
        number, row = block.rows[0]
        if block.at:
            x, y = (int(word) + (last if word[0] in "+-" else 0)
                    for word, last in zip(block.at, (x, y)))
        elif found and len(block.rows) != height:
            raise SystemExit(f"{path}:{number}: {len(block.rows)} rows, not {height}")
        else:
            x += width
        width, height = len(row), len(block.rows)
        found.append((x, y))
    left, top = (min(axis) for axis in zip(*found))
    return [(x - left, y - top) for x, y in found]


def things_in(block: Block, typed: dict[Point, str]) -> list[Thing]:
    """A fixture is the largest rectangle of its letter that starts at its top left cell."""
    things = []
    waiting = {cell: letter for cell, letter in typed.items() if letter not in TERRAIN}
    while waiting:
        (x, y), letter = next(iter(waiting.items()))
        thing = Thing(letter, block.letters[letter], x, y)
        if thing.kind.name in RECTANGLES:
            while waiting.get((x + thing.width, y)) == letter:
                thing.width += 1
            while all(waiting.get((x + dx, y + thing.height)) == letter
                      for dx in range(thing.width)):
                thing.height += 1
        for cell in thing.cells():
            del waiting[cell]
        things.append(thing)
    return things


def lay_block(path: Path, plan: Plan, block: Block, corner: Point) -> None:
    typed = {}
    width = len(block.rows[0][1])
    for y, (number, row) in enumerate(block.rows, corner[1]):
        if len(row) != width:
            raise SystemExit(f"{path}:{number}: {len(row)} columns, not {width}")
        for x, letter in enumerate(row, corner[0]):
            if letter not in TERRAIN + UNCHANGED and letter not in block.letters:
                raise SystemExit(f"{path}:{number}: {letter!r} is not defined above this row")
            if letter != UNCHANGED:
                typed[x, y] = letter
    plan.cells |= {cell: letter for cell, letter in typed.items() if letter in TERRAIN}
    for thing in things_in(block, typed):
        (plan.props if thing.kind.name == "prop" else plan.things).append(thing)
        for cell in thing.cells():
            plan.cells.setdefault(cell, thing.kind.properties.get("on", "o"))
    plan.width = max(plan.width, corner[0] + width)
    plan.height = max(plan.height, corner[1] + len(block.rows))


def fill_column(plan: Plan, x: int, fill: str) -> None:
    column = [plan.cells.get((x, y), "") for y in range(plan.height)]
    last = next(filter(None, column), "#")
    for y, letter in enumerate(column):
        last = letter or last
        carried_on = last if last in "#:" else "."
        plan.cells[x, y] = letter or (carried_on if fill == "|" else fill)


def read_plan(path: Path) -> Plan:
    plan, blocks = read_blocks(path)
    if not blocks or not {"place", "title"} <= plan.header.keys():
        raise SystemExit(f"{path}: a level needs a 'place: ' line, a 'title: ' line and rows")
    for block, corner in zip(blocks, corners(path, blocks)):
        lay_block(path, plan, block, corner)
    for x in range(plan.width):
        fill_column(plan, x, plan.header.get("fill", "#"))
    return plan
