"""Chooses the tiles for a plan: its ground, and all the scenery that nobody typed."""

from math import ceil
from random import Random

from ground import AROUND, DOWN, LEFT, RIGHT, UP, shape_of
from pixels import Point
from place import TILE, Spot
from plan import RECTANGLES, ROUTES, Plan, Thing
from slopes import SLOPES, Slope
from tiles import Patch, Tileset

Layer = dict[Point, int]
AIR = ".:^%o"  # what a support may pass behind
GROUND = "#/\\"
DIRECTIONS = {"up": UP, "down": DOWN, "left": LEFT, "right": RIGHT}

# How likely a free cell is to get a prop, and how many tiles apart two of the same must be.
# A large prop is more memorable, so twice its area is added to that distance.
DENSITY = {Spot.ROOF: (0.45, 18), Spot.FLOOR: (0.35, 15), Spot.CEILING: (0.35, 12),
           Spot.WALL: (0.3, 11), Spot.INLAY: (0.5, 10), Spot.TUFT: (0.5, 2), Spot.DRIP: (0.45, 3)}
# The columns on each side and the rows above that a thing keeps clear of props.
CLEARANCE = {"exit": (2, 2), "checkpoint": (1, 2), "sign": (0, 1), "start": (1, 1),
             "spring": (1, 1), "turret": (1, 1), "parcel": (1, 0), "meat": (0, 0), "flyer": (1, 1),
             "ability": (1, 1), "switch": (1, 1)}
# No landmark comes within this many columns of a thing, or as far as it shoots or roams.
ELBOW_ROOM = 2
RANGES = {"turret": 11, "hunter": 9, "prey": 7, "shield_bearer": 4, "walker": 3, "boss": 12}
LANDMARK_SPACING = 60


def walled_cells(plan: Plan) -> set[Point]:
    """Each `:`, and whatever else is nearer to one than to open air."""
    walled, decided = set(plan.find(":")), set(plan.find(":."))
    waiting = set(plan.find("=^%oH/\\"))
    while True:
        votes = {(x, y): [(x + dx, y + dy) in walled for dx, dy in AROUND[::2]
                          if (x + dx, y + dy) in decided] for x, y in waiting - decided}
        votes = {cell: vote for cell, vote in votes.items() if vote}
        if not votes:
            return walled
        walled |= {cell for cell, vote in votes.items() if 2 * sum(vote) >= len(vote)}
        decided |= votes.keys()


def sloped_cells(plan: Plan) -> dict[Point, Slope]:
    slopes: dict[Point, Slope] = {}
    for x, y in plan.find("/\\"):
        if (x, y) not in slopes:
            run = SLOPES.get(plan.at(x, y) + plan.at(x + 1, y)) or SLOPES[plan.at(x, y)]
            slopes |= {(x + dx, y): slope for dx, slope in enumerate(run)}
    return slopes


def swept_cells(fixture: Thing) -> set[Point]:
    """Where it is, and where it goes along a path or in a stroke."""
    cells = set(fixture.cells())
    if "travel" in fixture.kind.properties:
        dx, dy = DIRECTIONS[fixture.kind.properties.get("direction", "down")]
        stroke = ceil(float(fixture.kind.properties["travel"]) / TILE)
        cells = {(x + dx * i, y + dy * i) for i in range(stroke + 1) for x, y in cells}
    for key in ROUTES.keys() & fixture.kind.properties.keys():
        stops = fixture.route(key) + ([(0, 0)] if key == "loop" else [])
        for (ax, ay), (bx, by) in zip(stops, stops[1:]):
            steps = int(abs(bx - ax) + abs(by - ay)) + 1
            cells |= {(round(x + ax + (bx - ax) * i / steps), round(y + ay + (by - ay) * i / steps))
                      for i in range(steps + 1) for x, y in fixture.cells()}
    return cells


class Dresser:
    def __init__(self, plan: Plan, tileset: Tileset):
        self.plan, self.tileset = plan, tileset
        self.walled = walled_cells(plan)
        self.slopes = sloped_cells(plan)
        self.clear = set(plan.find("=^%H"))
        # A prop in a gutter would hide it.
        self.clear |= {(x, y) for x, y in plan.find(".:")
                       if self.solid(x - 1, y) and self.solid(x + 1, y)}
        self.busy: set[Point] = set()
        self.chosen: dict[Spot, list[tuple[Patch, int, int]]] = {spot: [] for spot in Spot}
        for thing in plan.things:
            x, y, name = thing.x, thing.y, thing.kind.name
            side, above = CLEARANCE.get(name, (0, -1))
            self.clear |= {(x + dx, y - dy) for dx in range(-side, side + 1)
                           for dy in range(above + 1)}
            if name in RECTANGLES:
                self.clear |= swept_cells(thing)
            side = RANGES.get(name, ELBOW_ROOM)
            self.busy |= {(x + dx, y + dy) for dx in range(-side, side + 1) for dy in (-1, 0, 1)}

    def layers(self) -> tuple[dict[str, Layer], dict[str, Layer]]:
        """The layers behind the characters, and those in front."""
        supports, skirts = self.supports(), self.skirts()
        chosen, inlaid = self.chosen_props()
        taken = self.clear.union(supports, *chosen)
        props = self.scatter(taken, Spot.ROOF, Spot.FLOOR, Spot.WALL, Spot.CEILING, Spot.DRIP)
        framed = {(x + dx, y + dy) for x, y in inlaid for dx, dy in AROUND}
        inlays = self.scatter({*self.slopes, *skirts, *framed}, Spot.INLAY) | inlaid | skirts
        behind = {"wall": self.wall(), "wall edges": self.wall_edges(),
                  **{f"chosen props {number}": layer for number, layer in enumerate(chosen, 1)},
                  "props": props | supports, "ground": self.ground(), "inlays": inlays}
        return behind, {"tufts": self.scatter(set(self.clear), Spot.TUFT)}

    def solid(self, x: int, y: int) -> bool:
        return self.plan.at(x, y) in GROUND

    def ground(self) -> Layer:
        plan, tileset = self.plan, self.tileset
        layer = {cell: self.spikes(*cell) for cell in plan.find("^")}
        layer |= {cell: tileset.breakable.at() for cell in plan.find("%")}
        # A lit edge under a belt would look like a second floor.
        belts = {cell for belt in plan.things if belt.kind.name == "conveyor"
                 for cell in belt.cells()}
        for x, y in plan.find("#"):
            shape = shape_of(lambda step: not self.solid(x + step[0], y + step[1])
                             and not (step[1] < 0 and (x + step[0], y - 1) in belts))
            layer[x, y] = tileset.ground[shape].at(x + (stagger(y) if shape else 0), y)
        for (x, y), slope in self.slopes.items():
            layer[x, y] = self.slope_patch(x, y, slope).at(x + stagger(y))
        for x, y in plan.find("H"):
            layer[x, y] = tileset.ladder.at(0, plan.at(x, y - 1) in "H#")
        for x, y in plan.find("="):
            joins = plan.at(x - 1, y) in "=#H", plan.at(x + 1, y) in "=#H"
            piece = [(False, True), (True, True), (True, False), (False, False)].index(joins)
            layer[x, y] = tileset.platform.at(piece)
        return layer

    def spikes(self, x: int, y: int) -> int:
        roots = [side for side in (UP, LEFT, RIGHT) if self.solid(x + side[0], y + side[1])]
        if self.plan.at(x, y + 1) in "#%=" or not roots:
            return self.tileset.spikes.at()
        return self.tileset.turned_spikes[roots[0]].at()

    def slope_patch(self, x: int, y: int, slope: Slope) -> Patch:
        return self.tileset.slopes[slope, not self.solid(x + slope.high_side()[0], y)]

    def skirts(self) -> Layer:
        return {(x, y + 1): self.slope_patch(x, y + 1, slope).at(x + stagger(y), 1)
                for (x, y), slope in self.slopes.items() if self.plan.at(x, y + 1) == "#"}

    def chosen_props(self) -> tuple[list[Layer], Layer]:
        """The plan's own: behind the ground, in as many layers as overlap, and set into it."""
        behind: list[Layer] = []
        inlaid: Layer = {}
        named = {prop.name: (prop.spot, patch) for prop, patch in self.tileset.props if prop.name}
        for choice in self.plan.props:
            name = next(iter(choice.kind.properties), "")
            if name not in named:
                raise SystemExit(f"unknown prop {name!r}: this place has {', '.join(named)}")
            spot, patch = named[name]
            size = choice.kind.properties.get("size", f"{patch.width},{patch.height}")
            area = Patch(0, *map(int, size.split(",")))
            if not self.is_held(spot, area, choice.x, choice.y):
                raise SystemExit(f"the ground at {choice.x}, {choice.y} does not hold {name!r}")
            top = top_row(spot, area, choice.y)
            self.chosen[spot].append((patch, choice.x, choice.y))
            tiles = {(choice.x + dx, top + dy): patch.at(dx, dy) for dx, dy in area.cells()
                     if self.tileset.shows(patch.at(dx, dy))}
            if spot is Spot.INLAY:
                inlaid |= tiles
            else:
                lay_over(behind, tiles)
        return behind, inlaid

    def is_held(self, spot: Spot, area: Patch, x: int, y: int) -> bool:
        """An inlay is wholly in the ground. What stands or hangs is clear of it, yet touches."""
        top = top_row(spot, area, y)
        buried = [self.plan.at(x + dx, top + dy) == "#" for dx, dy in area.cells()]
        if beyond := {Spot.ROOF: 1, Spot.FLOOR: 1, Spot.CEILING: -1}.get(spot):
            return not any(buried) and self.plan.at(x + area.width // 2, y + beyond) in "#="
        return spot is not Spot.INLAY or all(buried)

    def wall(self) -> Layer:
        # Without a wall behind them, the ground's rounded corners let a pixel of sky into a room.
        corners = {(x, y) for x, y in self.plan.find("#")
                   if sum((x + dx, y + dy) in self.walled for dx, dy in AROUND[::2]) > 1}
        return {cell: self.tileset.wall.at(*cell) for cell in self.walled | corners}

    def wall_edges(self) -> Layer:
        layer = {}
        for x, y in self.walled:
            bare = tuple((dx, dy) for dx, dy in AROUND[::2]
                         if (x + dx, y + dy) not in self.walled and not self.solid(x + dx, y + dy))
            if bare:
                layer[x, y] = self.tileset.wall_edges[bare].at()
        return layer

    def supports(self) -> Layer:
        """Platforms rest on brackets. Or, like belts and ladders, they stand on posts or hang."""
        plan, tileset = self.plan, self.tileset
        layer = {}
        for left, y in plan.find("="):
            if plan.at(left - 1, y) == "=":
                continue
            right = left + len(self.reach((left, y), RIGHT, "="))
            ends = []
            for side, (x, beyond) in enumerate(((left, left - 1), (right, right + 1))):
                if self.solid(beyond, y):
                    layer[x, y] = tileset.brackets.at(side)
                else:
                    ends.append(x)
            if len(ends) < 2 and right - left < 3:
                continue
            layer |= self.hold_up([(x, y) for x in ends])
        for belt in plan.things:
            if belt.kind.name == "conveyor":
                layer |= self.hold_up([belt.cells()[0], belt.cells()[-1]])
        for x, y in plan.find("H"):
            if plan.at(x, y - 1) in AIR and {plan.at(x - 1, y), plan.at(x + 1, y)} <= set(AIR):
                layer |= dict.fromkeys(self.reach((x, y), UP, AIR), tileset.chain.at())
        return layer

    def hold_up(self, ends: list[Point]) -> Layer:
        up = [cell for end in ends for cell in self.reach(end, UP, AIR)]
        down = [cell for end in ends for cell in self.reach(end, DOWN, AIR)]
        if len(up) < len(down) and all(row > 0 for _, row in up):
            return dict.fromkeys(up, self.tileset.chain.at())
        # A slope fills only part of its cell, so a post goes on behind it.
        feet = [(x, y + 1) for x, y in ends + down if (x, y + 1) in self.slopes]
        return dict.fromkeys(ends + down + feet, self.tileset.post.at())

    def reach(self, start: Point, step: Point, letters: str) -> list[Point]:
        """The cells after the start, for as long as they hold one of the letters."""
        cells = []
        x, y = start
        while self.plan.at(x := x + step[0], y := y + step[1]) in letters:
            cells.append((x, y))
        return cells

    def scatter(self, taken: set[Point], *spots: Spot) -> Layer:
        layer = {}
        for spot in spots:
            chance, spacing = DENSITY[spot]
            patches = [patch for prop, patch in self.tileset.props
                       if prop.spot is spot and prop.scattered]
            landmarks = {patch.first for prop, patch in self.tileset.props if prop.landmark}
            placed: list[tuple[Patch, int, int]] = []
            for x, y in sorted(self.plan.cells):
                rng = Random(f"{spot.value} {x} {y}")
                if rng.random() > chance:
                    continue
                recent = {patch.first for patch, px, py in placed[-40:]
                          if x - px + abs(y - py) < (LANDMARK_SPACING if patch.first in landmarks
                                                     else spacing + 2 * len(patch.cells()))}
                recent |= {patch.first for patch, px, py in self.chosen[spot]
                           if abs(x - px) + abs(y - py) < spacing}
                options = [patch for patch in patches
                           if patch.first not in recent and self.fits(spot, patch, x, y, taken)
                           and (patch.first not in landmarks
                                or self.fits(spot, patch, x, y, self.busy))]
                if not options:
                    continue
                # Large props fit less often, so they get the first claim.
                patch, = rng.choices(options, [len(option.cells()) for option in options])
                placed.append((patch, x, y))
                top = top_row(spot, patch, y)
                for dx, dy in patch.cells():
                    margin = AROUND + ((2, 0),) if spot is Spot.WALL else ()
                    taken |= {(x + dx + mx, top + dy + my) for mx, my in ((0, 0), *margin)}
                    if self.tileset.shows(patch.at(dx, dy)):
                        layer[x + dx, top + dy] = patch.at(dx, dy)
        return layer

    def fits(self, spot: Spot, patch: Patch, x: int, y: int, taken: set[Point]) -> bool:
        top, columns = top_row(spot, patch, y), range(x, x + patch.width)
        cells = [(x + dx, top + dy) for dx, dy in patch.cells()]
        if any(cell in taken or cell not in self.plan.cells for cell in cells):
            return False
        if spot is Spot.INLAY:  # on a lattice, like the windows of a building
            return x % 2 == y % 2 == 0 and all(self.solid(cx + dx, cy + dy)
                                               for cx, cy in cells for dx, dy in ((0, 0), *AROUND))
        if any(self.solid(*cell) for cell in cells):
            return False
        if spot is Spot.WALL:
            return all((cx, cy) in self.walled and (cx, cy + 1) in self.walled
                       and all((cx + dx, cy + dy) in self.walled or self.solid(cx + dx, cy + dy)
                               for dx, dy in AROUND) for cx, cy in cells)
        if spot in (Spot.CEILING, Spot.DRIP):
            return all(self.plan.cells.get((cx, y - 1)) == "#"
                       and not self.solid(cx, y + patch.height) for cx in columns)
        # A prop that filled a gap to its ceiling would look like a way blocked.
        overhead = [(cx, cy) for cx in columns
                    for cy in range(max(0, y - 6 if spot is Spot.ROOF else top - 1), y + 1)]
        if any(self.solid(*cell) or (spot is Spot.ROOF and cell in self.walled)
               for cell in overhead):
            return False
        return all(self.plan.cells.get((cx, y + 1)) == "#" for cx in columns)


def lay_over(layers: list[Layer], tiles: Layer) -> None:
    """Adds tiles to the lowest layer that is above all that they overlap."""
    above = max((number for number, layer in enumerate(layers, 1) if layer.keys() & tiles.keys()),
                default=0)
    if above == len(layers):
        layers.append({})
    layers[above] |= tiles


def stagger(row: int) -> int:
    """Each row starts at its own variant, so that no grid shows."""
    return Random(row).randrange(4)


def top_row(spot: Spot, patch: Patch, y: int) -> int:
    """Props that stand are placed by their bottom row, and the others by their top row."""
    return y - patch.height + 1 if spot in (Spot.ROOF, Spot.FLOOR) else y
