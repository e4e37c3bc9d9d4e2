"""Shots, sparks, smoke and dust. Small ones are drawn; large ones are keyed shape by shape."""

import math
from typing import NamedTuple

from PIL import ImageDraw

from interface import animation, read_strips
from pixels import (PALETTE, Animation, Frame, Picture, Point, blank, outlined, recoloured,
                    save_sheet, stamp)

Spot = tuple[float, float]  # from the cell's centre, y down
Shape = set[Point]

STRIPS = read_strips("effects")
DUST = "567"
WALL = -5  # where a wall that the hero holds is, from the feet
SWING = (33, 33, 50, 34, 50, 50)  # milliseconds: 2 ticks of wind-up, 5 active, 8 of recovery


class Puff(NamedTuple):
    """A ball of smoke that flies out, slows, and is eaten away from behind."""
    start: Spot
    end: Spot
    radius: float
    life: int  # in frames

    def mirrored(self) -> "Puff":
        return self._replace(start=(-self.start[0], self.start[1]), end=(-self.end[0], self.end[1]))


def polar(degrees: float, distance: float) -> Spot:
    return distance * math.cos(math.radians(degrees)), distance * math.sin(math.radians(degrees))


def disc(centre: Spot, radius: float) -> Shape:
    x, y = round(centre[0]), round(centre[1])
    reach = range(-math.ceil(radius), math.ceil(radius))
    return {(x + i, y + j) for i in reach for j in reach if math.hypot(i + .5, j + .5) <= radius}


def ring(radius: float, thickness: float) -> Shape:
    return disc((0, 0), radius) - disc((0, 0), radius - thickness)


def paint(cell: Picture, shape: Shape, letter: str) -> None:
    points = [(x + cell.width // 2, y + cell.height // 2) for x, y in shape]
    ImageDraw.Draw(cell).point(points, PALETTE[letter])


def polygon(cell: Picture, corners: list[Spot], letter: str) -> None:
    points = [(round(x) + cell.width // 2, round(y) + cell.height // 2) for x, y in corners]
    ImageDraw.Draw(cell).polygon(points, PALETTE[letter])


def put(cell: Picture, part: Picture, spot: Spot) -> None:
    stamp(cell, part, ((cell.width - part.width) // 2 + round(spot[0]),
                       (cell.height - part.height) // 2 + round(spot[1])))


def shard(cell: Picture, degrees: float, near: float, far: float, girth: float, ink: str) -> None:
    """A spark that points outward, widest a third of the way along."""
    (x, y), (i, j) = polar(degrees, near + (far - near) / 3), polar(degrees + 90, girth)
    polygon(cell, [polar(degrees, near), (x + i, y + j), polar(degrees, far), (x - i, y - j)], ink)


def smoke(cell: Picture, puffs: list[Puff], frame: int, ramp: str) -> None:
    for (x0, y0), (x1, y1), full, life in puffs:
        if not 0 <= frame < life:
            continue
        age = frame / (life - 1)
        travel = 1 - (1 - age) ** 2
        x, y = round(x0 + (x1 - x0) * travel), round(y0 + (y1 - y0) * travel)
        radius = max(1, full * min(.75 + 1.2 * age, 1.45 - 1.15 * age))
        body = disc((x, y), radius)
        if age > .45 and radius > 2.5:
            behind = polar(math.degrees(math.atan2(y0 - y1, x0 - x1)), radius * (1.5 - age))
            body -= disc((x + behind[0], y + behind[1]), radius * .85)
        body = {(i, j) for i, j in body if {(i - 1, j), (i + 1, j)} & body}
        for ink, shift in zip(ramp, (0, max(1, radius * .25), max(2, radius * .65))):
            paint(cell, body & disc((x - shift * .7, y - shift), radius), ink)


def dust(size: Point, puffs: list[Puff]) -> list[Picture]:
    cells = [blank(*size) for _ in range(max(puff.life for puff in puffs))]
    for frame, cell in enumerate(cells):
        smoke(cell, puffs, frame, DUST)
        cell.paste(PALETTE["."], (0, cell.height // 2, *cell.size))
    return cells


def both_ways(*puffs: Puff) -> list[Puff]:
    return [each for puff in puffs for each in (puff, puff.mirrored())]


def dust_dive() -> list[Picture]:
    cells = dust((72, 44), both_ways(
        Puff((5, -4), (11, -14), 3.2, 6), Puff((11, -2), (24, -7), 6, 8),
        Puff((6, -2), (16, -4), 4.6, 7), Puff((16, -1), (32, -2), 3.4, 6)))
    for cell, (near, far, girth) in zip(cells, ((2, 15, 2), (10, 19, 1), (17, 19, 0))):
        for degrees, scale in ((-90, 1), (-55, 1.1), (-125, 1.1), (-22, 1.5), (-158, 1.5)):
            shard(cell, degrees, near * scale, far * scale, girth, "7" if girth else "Y")
    return cells


def cloud(distance: float, radius: float, life: int) -> list[Puff]:
    """A ring of unequal puffs, the lower ones in front, that drifts up as it spreads."""
    puffs = []
    for degrees, scale in ((-80, 1), (-140, .8), (-20, .85), (165, 1), (40, .95), (105, .75)):
        x, y = polar(degrees, distance)
        puffs.append(Puff((x * .35, y * .35), (x, y - 2), radius * scale, life - (scale < .9)))
    return puffs


def star(cell: Picture, rays: list[Spot], scale: float, waist: float, ink: str) -> None:
    corners = []
    for (degrees, length), (following, _) in zip(rays, rays[1:] + rays[:1]):
        between = degrees + (following - degrees) % 360 / 2
        corners += [polar(degrees, length * scale), polar(between, waist * scale)]
    polygon(cell, corners, ink)


def impact(size: int, rays: list[Spot], waist: float, ramp: str) -> list[Picture]:
    """A white flash, a full star, then its points flying off. Rays are (degrees, length)."""
    dark, middle, light = tuple(ramp)
    cells = [blank(size, size) for _ in range(5)]
    star(cells[0], rays, .7, waist * 1.3, "7")
    for scale, ink in ((.95, middle), (.75, light), (.55, "7")):
        star(cells[1], rays, scale, waist, ink)
    star(cells[2], rays, 1, waist * 1.15, middle)
    star(cells[2], rays, .85, waist * 1.15, light)
    paint(cells[2], disc((0, 0), waist * 1.25), ".")
    for degrees, length in rays:
        shard(cells[2], degrees, length * .55, length * .8, 0, "7")
        shard(cells[3], degrees, length * .7, length * 1.05, waist / 8, middle)
        shard(cells[4], degrees, length * 1.02, length * 1.08, 0, dark)
    return [outlined(cells[0], light), outlined(cells[1], dark), *cells[2:]]


def explosion() -> list[Picture]:
    cells = [blank(44, 44) for _ in range(9)]
    paint(cells[0], disc((0, 0), 9), "7")
    for degrees in range(0, 360, 90):
        shard(cells[0], degrees, 0, 17, 3, "7")
    ramps = ("yY7", "oyY", "eoy", "Reo", "rRe", "34P", "345", "345")
    for frame, (cell, ramp) in enumerate(zip(cells[1:], ramps)):
        smoke(cell, cloud(12, 7.5, 8), frame, ramp)
        smoke(cell, [Puff((0, 1), (0, -3), 7.5, 6)], frame, ramps[max(0, frame - 1)])
        for degrees in (-110, -50, 10, 70, 135, 195) if frame < 4 else ():
            shard(cell, degrees, 12 + frame * 2.2, 16 + frame, 0, "7Yyo"[frame])
    return cells


def poof() -> list[Picture]:
    cells = [blank(32, 32) for _ in range(7)]
    for frame, cell in enumerate(cells):
        smoke(cell, cloud(9, 4.8, 7) + [Puff((0, 0), (0, -2), 5, 4)], frame, DUST)
    return cells


def rubble() -> list[Picture]:
    cells = [blank(48, 48) for _ in range(8)]
    throws = ((-4, -4, -1.9, -4.6), (4, -4, 2.2, -4), (-5, 4, -2.4, -2), (5, 4, 1.7, -1.6),
              (0, 0, .4, -6))
    for frame, cell in enumerate(cells):
        smoke(cell, cloud(10, 5, 5), frame, "456")
        for index, (x, y, across, down) in enumerate(throws):
            chunk = STRIPS["chunk"][min(4, (frame + index % 2) // 2)]
            put(cell, chunk, (x + across * frame, y + down * frame + .58 * frame ** 2))
    return cells


def motes(size: Point, strip: str, paths: list[tuple[int, Spot, Spot]]) -> list[Picture]:
    """Plays a strip along each path of (first frame, start, velocity)."""
    lives = STRIPS[strip]
    cells = [blank(*size) for _ in range(max(path[0] for path in paths) + len(lives))]
    for first, (x, y), (across, down) in paths:
        for age, mote in enumerate(lives):
            put(cells[first + age], mote, (x + across * age, y + down * age))
    return cells


def sparkle() -> list[Picture]:
    cells = motes((32, 32), "twinkle", [(1 + index % 2, polar(index * 60 - 90, 7),
                                         polar(index * 60 - 90, 1.8)) for index in range(6)])
    star(cells[0], [(0, 10), (90, 10), (180, 10), (270, 10)], 1, 3.5, "7")
    paint(cells[1], ring(6, 2), "Y")
    paint(cells[2], ring(9, 1), "y")
    return cells


def checkpoint() -> list[Picture]:
    """Centred on the post box's feet."""
    cells = [blank(48, 88) for _ in sparkle()]
    for cell, glitter in zip(cells, sparkle()):
        put(cell, glitter, (0, -26))
    return cells


def enemy_shot(frame: int) -> Picture:
    cell = blank(28, 8)
    put(cell, STRIPS["enemy_shot_tail"][frame % 2], (-8, 0))
    put(cell, STRIPS["enemy_shot"][frame], (0, 0))
    return cell


def appear() -> list[Picture]:
    """A beam strikes, swells to the hero's size and splits into rising streaks."""
    cells = [blank(32, 40) for _ in range(7)]
    for cell, (tall, wide, waist) in zip(cells, ((19, 3, 2), (19, 9, 6), (17, 15, 9))):
        for scale, ink in ((1, "c"), (.85, "C"), (.65, "7")):
            star(cell, [(0, wide), (90, tall), (180, wide), (270, tall)], scale, waist, ink)
    for degrees in (-125, -55, 55, 125):
        shard(cells[2], degrees, 12, 19, 0, "C")
    paint(cells[3], ring(15, 1.4), "C")
    for age, cell in enumerate(cells[3:]):
        for x, y in ((-10, 10), (-6, -2), (-2, 14), (3, -4), (7, 12), (10, 2)):
            x, y, half = round(x * (1 + age / 8)), y - 3 * age, (7, 4, 2, 1)[age]
            for reach, ink in ((half, "CCcc"[age]), (half // 2, "77CC"[age])):
                polygon(cell, [(x, y - reach), (x, y + reach)], ink)
    return cells


def charging(frame: int) -> Picture:
    cell = blank(24, 24)
    for index, degrees in enumerate((-60, 170, 55, -130, 0, 115)):
        age = (frame + index) % 6
        near = (11, 9, 7, 5, 3, 1)[age]
        shard(cell, degrees, near, near + (0, 1, 2, 2, 2, 1)[age], 0, "cCC777"[age])
    paint(cell, disc((0, 0), 2 + frame % 2), "c")
    paint(cell, disc((0, 0), 1 + frame % 2), "7")
    return cell


def charged(frame: int) -> Picture:
    cell = blank(20, 20)
    radius = (4, 5, 4.4, 3.6)[frame]
    for degrees in range(45 * (frame // 2), 360, 90):
        shard(cell, degrees, *((2, 7, 1), (6, 9, 0))[frame % 2], "C")
    for inset, ink in ((0, "c"), (.9, "C"), (1.8, "7")):
        paint(cell, disc((0, 0), radius - inset), ink)
    return cell


def dive_trail(frame: int) -> Picture:
    """Speed lines along the dive's slope, behind the boot at the centre."""
    cell = blank(40, 48)
    for index, offset in enumerate((-7, 4, -3, 8)):
        age = (frame + index) % 4
        near, far = ((0, 11), (4, 18), (12, 21), (19, 22))[age]
        streak = blank(*cell.size)
        shard(streak, -125, near, far, 1 if age < 2 else 0, "7Yyo"[age])
        put(cell, streak, polar(-35, offset))
    return cell


def wall_dust(puffs: list[Puff]) -> list[Picture]:
    cells = [blank(32, 52) for _ in range(max(puff.life for puff in puffs))]
    for frame, cell in enumerate(cells):
        smoke(cell, puffs, frame, DUST)
        cell.paste(PALETTE["."], (0, 0, cell.width // 2 + WALL, cell.height))
    return cells


def sparks(cells: list[Picture], origin: Spot, rays: list[Spot], inks: str) -> list[Picture]:
    """Adds sparks that fly from a place, an ink to a frame. Rays are (degrees, length)."""
    for frame, (cell, ink) in enumerate(zip(cells, inks)):
        near, far = ((.1, .6), (.5, .9), (.9, 1))[frame]
        layer = blank(*cell.size)
        for degrees, length in rays:
            shard(layer, degrees, near * length, far * length, frame == 0 and length > 9, ink)
        put(cell, layer, origin)
    return cells


def oval(centre: Spot, across: float, down: float) -> Shape:
    return {(x, y) for x in range(-40, 40) for y in range(-40, 40)
            if math.hypot((x + .5 - centre[0]) / across, (y + .5 - centre[1]) / down) <= 1}


def dash() -> list[Picture]:
    """A hoop of air, seen from the side, that the hero has burst through."""
    cells = [blank(64, 64) for _ in range(5)]
    hoops = ((-5, 4, 10, 2.4), (-7, 5, 12, 3), (-9, 6, 14, 2.4), (-11, 6, 14, 1.4),
             (-12, 6, 14, 1.4))
    for cell, (x, across, down, girth), ink in zip(cells, hoops, "77CCc"):
        hoop = oval((x, -14), across, down) - oval((x + girth / 2, -14), across - girth * .7,
                                                   down - 1.2)
        paint(cell, {(i, j) for i, j in hoop if ink != "c" or j // 2 % 2}, ink)
    return sparks(cells, (-10, -14), [(180, 20), (-150, 17), (150, 17)], "7Cc")


def speed_lines(frame: int, starts: list[Spot], length: float, inks: str) -> Picture:
    """Level streaks that fall behind. A trail's centre is 7 ahead of the feet and 3 above."""
    cell = blank(104, 56)
    for index, (x, y) in enumerate(starts):
        age = (frame + index) % 4
        near, far = ((0, .6), (.15, .9), (.55, 1), (.9, 1.05))[age]
        head, tail = x - 7 - near * length, x - 7 - far * length
        polygon(cell, [(head, y + 3), (tail, y + 3)], inks[age])
        if age < 2:
            polygon(cell, [(head - 1, y + 2), ((head + tail) / 2, y + 2)], inks[age + 1])
    return cell


def slide_trail(frame: int) -> Picture:
    cell = speed_lines(frame, [(-14, -11), (-16, -2), (-17, -7)], 17, "7Yyo")
    heel = blank(*cell.size)
    for index, degrees in enumerate((-20, -55, -35)):
        age = (frame + index) % 4
        shard(heel, degrees, (2, 4, 7, 9)[age], (5, 7, 8, 9)[age], 0, "7Yyo"[age])
    put(cell, heel, (9, 2))
    return cell


def slash_arc(top: int, bottom: int) -> list[Frame]:
    """A crescent swept downward, between two heights from the cannon's tip."""
    middle, half = (top + bottom) / 2, (bottom - top) / 2

    def crescent(start: float, end: float, girth: float, inset: float) -> Shape:
        """Thin at its tail, and thickest just behind its leading end."""
        shape = set()
        for x, y in oval((-7, middle), 24 - inset, half - inset * .6):
            i, j = (x + 7.5) / 24, (y + .5 - middle) / half
            along = (math.degrees(math.atan2(j, i)) - start) / (end - start)
            depth = (1 - math.hypot(i, j)) * 24
            if 0 < along < 1 and depth < 1 + girth * math.sin(math.pi * along ** 1.5) ** .8:
                shape.add((x, y))
        return shape

    cells = [blank(48, 40) for _ in SWING]
    for cell, (start, end, girth), inks in zip(
            cells[1:], ((-110, 65, 10), (-85, 95, 10), (-35, 100, 4), (25, 100, 1)),
            ("cC7", "cC7", "NcC", "c")):
        for ink, scale, inset in zip(inks, (1, .8, .55), (0, 0, 1)):
            paint(cell, crescent(start, end, girth * scale, inset), ink)
    return [Frame(cell, time) for cell, time in zip(cells, SWING)]


def parry() -> list[Picture]:
    cells = impact(40, [(-135, 15), (-90, 7), (-45, 15), (0, 9), (45, 15), (90, 7), (135, 15),
                        (180, 9)], 4, "NcC")
    for cell, radius, girth, ink in zip(cells[1:], (9, 13, 16), (2, 1.4, 1), "7Yy"):
        paint(cell, ring(radius, girth), ink)
    return cells


def dash_ready() -> list[Picture]:
    cells = [blank(24, 24) for _ in range(4)]
    for cell, (near, far, girth), ink in zip(cells, ((0, 4, 1), (0, 8, 1), (5, 9, 0), (9, 10, 0)),
                                             "77Cc"):
        for degrees in range(0, 360, 90):
            shard(cell, degrees, near, far, girth, ink)
    return [outlined(cells[0], "c"), outlined(cells[1], "c"), *cells[2:]]


def ability() -> list[Picture]:
    """A sunburst, two rings and a shower of stars."""
    cells = motes((88, 88), "twinkle", [
        (3 + index % 4, polar(index * 30, 15 + index % 4 * 4), polar(index * 30, 2.5))
        for index in range(12)])
    rays: list[Spot] = [(degrees, 19 if degrees % 90 else 30) for degrees in range(0, 360, 45)]
    for cell, flash in zip(cells, impact(88, rays, 8, "oyY")):
        put(cell, flash, (0, 0))
    for first, inks in ((1, "77Yyo"), (3, "7CCcN")):
        for cell, radius, girth, ink in zip(cells[first:], (13, 21, 27, 31, 33),
                                            (3, 2.5, 2, 1, 1), inks):
            paint(cell, ring(radius, girth), ink)
    return cells


def hostile(cells: list[Picture]) -> list[Picture]:
    """In the rival's green, and doubly outlined to stand out from the sunrise."""
    result = []
    for cell in cells:
        roomy = blank(cell.width + 4, cell.height + 4)
        put(roomy, recoloured(cell, "CY cH Nh nG"), (0, 0))
        result.append(outlined(outlined(roomy, "h")))
    return result


def dizzy(frame: int) -> Picture:
    cell = blank(28, 16)
    for star in range(3):
        x, y = polar(120 * star + 30 * frame, 9)
        for degrees in range(0, 360, 90) if y > 0 else (0, 180):
            i, j = polar(degrees, 1)
            paint(cell, {(round(x + i), round(y / 3 + j))}, "y")
        paint(cell, {(round(x), round(y / 3))}, "7")
    return outlined(cell)


def mark(frame: int) -> Picture:
    """Brackets that close on the spot where a dive will land."""
    cell = blank(48, 40)
    gap = max(8, 18 - 3 * frame)
    for side in (-1, 1):
        polygon(cell, [(side * gap, -2), (side * (gap + 5), -2), (side * (gap + 5), -7)],
                "H7"[frame % 2])
    polygon(cell, [(-3, -gap), (3, -gap), (0, 3 - gap)], "H7"[frame % 2])
    return outlined(cell)


def main() -> None:
    loops = {
        "shot": STRIPS["shot"],
        "piercing_shot": STRIPS["piercing_shot"],
        "enemy_shot": [enemy_shot(frame) for frame in range(4)],
        "wave": [outlined(cell, "r") for cell in STRIPS["wave"]],
        "bolt": hostile(STRIPS["shot"]),
        "lance": hostile(STRIPS["piercing_shot"]),
        "charging": [charging(frame) for frame in range(6)],
        "charged": [charged(frame) for frame in range(4)],
        "dive_trail": [dive_trail(frame) for frame in range(4)],
        "slide_trail": [slide_trail(frame) for frame in range(4)],
        "dash_trail": [speed_lines(frame, [(-6, -23), (-14, -10), (-12, -18), (-16, -4),
                                           (-10, -14)], 26, "7Ccc") for frame in range(4)],
    }
    once = {  # with the milliseconds of each frame
        "muzzle": (STRIPS["muzzle"], 40),
        "shot_end": (STRIPS["shot_end"], 40),
        "hit": (impact(24, [(-135, 8), (-50, 10), (20, 7), (65, 8), (150, 10)], 3.4, "oyY"), 35),
        "deflect": (impact(24, [(-90, 10), (0, 6), (90, 10), (180, 6)], 2.4, "N6C"), 35),
        "kick": (impact(48, [(-160, 20), (-120, 13), (-80, 21), (-40, 14), (-5, 21), (40, 15),
                             (85, 18), (140, 16)], 7.5, "eyY"), 40),
        "explosion": (explosion(), 45),
        "poof": (poof(), 50),
        "rubble": (rubble(), 50),
        "sparkle": (sparkle(), 50),
        "checkpoint": (checkpoint(), 50),
        "heal": (motes((28, 36), "cross", [(0, (-7, 6), (0, -3)), (1, (7, 2), (0, -3)),
                                           (2, (0, 10), (0, -3)), (3, (-4, -2), (0, -3))]), 60),
        "appear": (appear(), 43),
        "dust_run": (dust((20, 16), [Puff((-1, -1), (-6, -4), 2.8, 5),
                                     Puff((1, -1), (-2, -1), 1.8, 3)]), 50),
        "dust_jump": (dust((28, 28), [Puff((0, -3), (0, -10), 2.4, 5),
                                      *both_ways(Puff((3, -1), (9, -3), 3.2, 6))]), 45),
        "dust_land": (dust((40, 20), both_ways(Puff((3, -1), (8, -1), 2.4, 4),
                                               Puff((7, -1), (15, -4), 3.8, 6))), 45),
        "dust_dive": (dust_dive(), 45),
        "slide": (sparks(dust((64, 32), [Puff((-12, -4), (-18, -10), 3, 5),
                                         Puff((-13, -1), (-24, -4), 5, 7),
                                         Puff((-6, 0), (-12, -1), 3.4, 5)]),
                         (-9, -2), [(-170, 21), (-145, 17)], "7Yy"), 40),
        "dust_slide": (dust((44, 20), [Puff((-11, -1), (-15, -5), 3.4, 6),
                                       Puff((-6, -1), (-9, -1), 2.2, 4)]), 45),
        "dash": (dash(), 40),
        "wall_jump": (sparks(wall_dust([Puff((-4, -8), (-2, -16), 3.4, 6),
                                        Puff((-4, -2), (-2, 6), 3.8, 6),
                                        Puff((-3, -5), (3, -4), 2.8, 5)]),
                             (WALL, -5), [(-50, 13), (-5, 12), (45, 11)], "7Yy"), 45),
        "dust_wall": (wall_dust([Puff((-4, -5), (-3, -10), 2.6, 5),
                                 Puff((-4, -18), (-4, -21), 1.8, 3)]), 50),
        "glint": (impact(40, [(-90, 17), (0, 17), (90, 17), (180, 17)], 3, "GH7"), 45),
        "dizzy": ([dizzy(frame) for frame in range(4)], 67),
        "mark": ([mark(frame) for frame in range(10)], 60),
        "parry": (parry(), 40),
        "dash_ready": (dash_ready(), 45),
        "ability": (ability(), 55),
    }
    save_sheet("effects", [animation(tag, cells, 50) for tag, cells in loops.items()]
               + [animation(tag, cells, time, loops=False) for tag, (cells, time) in once.items()]
               + [Animation("slash_arc", slash_arc(-15, 17), loops=False),
                  Animation("slash_arc_low", slash_arc(-12, 7), loops=False)])


if __name__ == "__main__":
    main()
