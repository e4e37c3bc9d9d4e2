"""Poses drawn parts into animations, from tables of text.

A rig lists slots from back to front, as `slot^parent=drawing:x,y`. A slot shows the drawing of its
own name unless told otherwise, and `=-` shows nothing. A slot named `mouth` is saved as a point.

A table lists animations, as `[tag]` or `[tag once]`. A number starts a frame of that many
milliseconds, which is the frame before (at first, the rig) with changes: `slot=drawing:x,y`.
There, x,y is the distance from the slot's place in the rig, and it moves the slot's children too.

Marks after a drawing's name: `<` mirrors it, `~` shades it, `!` heats it, `?` leaves a dotted
ghost, and `@90` turns it anticlockwise. A name that starts with `*` is light, and gets no outline.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto

import numpy as np
from PIL import ImageOps

from output import SOURCE
from pixels import (PALETTE, Animation, Frame, Picture, Point, blank, outlined, read_drawings,
                    recoloured, save_sheet, stamp)

SHADED = "76 65 54 43 32 21 Yy yo oe eR Rr Hh hG Gg sT Tt tB Bb Kk kP Pp Cc cN Nn"
HEATED = "Y7 yY oy eo Re rR 6y 5o 4e 3R 2r C7 cC Nc"
CHANGE = re.compile(r"(\w+)(?:\^(\w+))?(?:=([^:]+))?(?::(-?\d+),(-?\d+))?")


class Build(Enum):
    MACHINE = auto()  # every part has its own outline
    ANIMAL = auto()  # the parts merge inside one outline


@dataclass(frozen=True)
class Slot:
    drawing: str
    parent: str | None
    home: Point
    moved: Point = (0, 0)


Pose = dict[str, Slot]


def _ghost(picture: Picture) -> Picture:
    solid = np.pad(np.array(picture)[..., 3] > 0, 1)
    inside = solid[:-2, 1:-1] & solid[2:, 1:-1] & solid[1:-1, :-2] & solid[1:-1, 2:]
    ghost = blank(*picture.size)
    for y, x in np.argwhere(solid[1:-1, 1:-1] & ~inside):
        if (x + y) % 2:
            ghost.putpixel((x, y), PALETTE["5"])
    return ghost


MARKS: dict[str, Callable[[Picture], Picture]] = {
    "<": ImageOps.mirror,
    "~": lambda picture: recoloured(picture, SHADED),
    "!": lambda picture: recoloured(picture, HEATED),
    "?": _ghost,
}


def _changed(pose: Pose, word: str) -> Pose:
    match = CHANGE.fullmatch(word)
    if not match:
        raise ValueError(f"cannot read {word}")
    name, parent, drawing, x, y = match.groups()
    at = (int(x), int(y)) if x else None
    if name not in pose:
        if not at:
            raise ValueError(f"{word} has no place")
        return pose | {name: Slot(drawing or name, parent, at)}
    slot = pose[name]
    return pose | {name: replace(slot, drawing=drawing or slot.drawing, moved=at or slot.moved)}


def _place(pose: Pose, name: str) -> Point:
    x, y = pose[name].home
    link: str | None = name
    while link:
        x, y, link = x + pose[link].moved[0], y + pose[link].moved[1], pose[link].parent
    return x, y


class Puppet:
    def __init__(self, name: str, cell: Point, build: Build, rig: str) -> None:
        self.name, self.cell, self.build = name, cell, build
        self.drawings = (read_drawings(SOURCE / "drawings" / "creature_signs.txt")
                         | read_drawings(SOURCE / "drawings" / f"{name}.txt") | {"-": blank(1, 1)})
        self.rest: Pose = {}
        for word in rig.split():
            self.rest = _changed(self.rest, word)

    def save(self, table: str) -> None:
        animations = []
        for tag, once, text in re.findall(r"\[(\w+)( once)?\]([^[]*)", table):
            pose, frames = self.rest, []
            for milliseconds, changes in re.findall(r"(\d+)((?:\s+[a-z]\S*)*)", text):
                for word in changes.split():
                    pose = _changed(pose, word)
                points = {"mouth": _place(pose, "mouth")} if "mouth" in pose else {}
                frames.append(Frame(self._drawn(pose), int(milliseconds), points))
            animations.append(Animation(tag, frames, loops=not once))
        save_sheet(self.name, animations)

    def _layer(self, drawing: str, at: Point) -> Picture:
        name, *marks = re.split(r"(?=[<~!?@])", drawing)
        part = self.drawings[name]
        x, y = at[0] + part.width // 2, at[1] + part.height // 2
        for mark in marks:
            part = MARKS[mark](part) if mark in MARKS else part.rotate(int(mark[1:]), expand=True)
        layer = blank(*self.cell)
        stamp(layer, part, (x - part.width // 2, y - part.height // 2))
        return layer

    def _drawn(self, pose: Pose) -> Picture:
        behind, front = blank(*self.cell), blank(*self.cell)
        for name, slot in pose.items():
            layer = self._layer(slot.drawing, _place(pose, name))
            if not slot.drawing.startswith("*") and "?" not in slot.drawing:
                stamp(front if self.build is Build.MACHINE else behind, outlined(layer), (0, 0))
            stamp(front, layer, (0, 0))
        stamp(behind, front, (0, 0))
        return behind
