"""Writes a plan's things as Tiled objects."""

import re
import xml.etree.ElementTree as xml
from itertools import count

from place import TILE
from plan import RECTANGLES, REFERENCES, ROUTES, Plan, Thing
from tiles import add

WORDS = {"text", "title"}  # text even when they look like numbers


def add_properties(parent: xml.Element, values: dict[str, str]) -> None:
    """Each has the type that its value looks like."""
    properties = add(parent, "properties") if values else parent
    for name, value in values.items():
        typed = ("" if name in WORDS else "object" if name in REFERENCES | ROUTES.keys()
                 else "bool" if value in ("true", "false")
                 else "float" if re.fullmatch(r"-?\d*\.?\d+", value) else "")
        add(properties, "property", name=name, **({"type": typed} if typed else {}), value=value)


def numbered(plan: Plan) -> dict[int, Thing]:
    """From left to right, but parcels have ids of their own, since progress is saved by them."""
    parcels = [thing for thing in plan.things if thing.kind.name == "parcel"]
    ids = [int(word) for word in plan.header.get("parcels", "").split()]
    ids = ids or list(range(1, len(parcels) + 1))
    if len(ids) != len(parcels) or len(set(ids)) != len(ids):
        raise SystemExit(f"{plan.header['title']}: 'parcels: ' needs {len(parcels)} different ids")
    fixed = {(parcel.x, parcel.y): number for parcel, number in zip(parcels, ids)}
    free = (number for number in count(1) if number not in ids)
    return {fixed[thing.x, thing.y] if thing in parcels else next(free): thing
            for thing in sorted(plan.things, key=lambda thing: (thing.x, thing.y))}


def nearest(things: dict[int, Thing], letter: str, origin: Thing) -> int:
    distances = [(abs(thing.x - origin.x) + abs(thing.y - origin.y), number)
                 for number, thing in things.items() if thing.letter == letter]
    if not distances:
        raise SystemExit(f"the {origin.kind.name} at {origin.x}, {origin.y} refers to "
                         f"{letter!r}, which is nowhere in the rows")
    return min(distances)[1]


def add_things(root: xml.Element, plan: Plan) -> None:
    group = add(root, "objectgroup", name="things")
    things = numbered(plan)
    spare = count(max(things, default=0) + 1)
    for number, thing in things.items():
        x, y, width, height = (TILE * n for n in (thing.x, thing.y, thing.width, thing.height))
        values = {key: str(nearest(things, value, thing)) if key in REFERENCES else value
                  for key, value in thing.kind.properties.items() if key != "on"}
        for key in sorted(ROUTES.keys() & values.keys()):
            del values[key]
            values["path"] = str(next(spare))
            route = add(group, "object", id=values["path"], x=x + width // 2, y=y + height // 2)
            add(route, ROUTES[key],
                points=" ".join(f"{dx * TILE:g},{dy * TILE:g}" for dx, dy in thing.route(key)))
        element = add(group, "object", id=number, type=thing.kind.name)
        add_properties(element, values)
        if thing.kind.name in RECTANGLES:
            element.attrib |= {"x": str(x), "y": str(y), "width": str(width), "height": str(height)}
        else:
            element.attrib |= {"x": str(x + TILE // 2), "y": str(y + TILE)}
            add(element, "point")
    root.set("nextobjectid", str(next(spare)))
