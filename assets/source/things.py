"""What stands in a level and is not alive: checkpoints, springs, signs, the exit and pickups."""

from PIL import Image

from canvas import Canvas, polar
from interface import animation, read_strips, recoloured
from pixels import Animation, Frame, Picture, blank, outlined, save_sheet, stamp

WIDTH, HEIGHT = 32, 48
STRIPS = read_strips("things")
ART = {name: frames[0] for name, frames in STRIPS.items()}
# Each ability's gem has its own ramp, dark to light, as well as its own emblem.
GEMS = {"": "123C", "_slide": "gGhH", "_wall_jump": "2pmK", "_dash": "nNcC", "_slash": "rReK"}


def place(cell: Picture, part: Picture, rise: int, right: int = 0) -> None:
    """Centres a part with its bottom `rise` pixels above the outline's bottom row."""
    stamp(cell, part, ((WIDTH - part.width) // 2 + right, HEIGHT - 1 - rise - part.height))


def standing(*parts: tuple[Picture, int]) -> Picture:
    cell = blank(WIDTH, HEIGHT)
    for part, rise in parts:
        place(cell, part, rise)
    return outlined(cell)


def flagged(box: Picture, flag: Picture) -> Picture:
    """A flag says checkpoint from across the screen, where a post box alone is one more prop."""
    cell = blank(WIDTH, HEIGHT)
    place(cell, ART["flag_pole"].resize((2, 44), Image.NEAREST), 0, -9)
    place(cell, flag, 34, -1)
    cell = outlined(cell)
    stamp(cell, box, (0, 0))
    return cell


def checkpoint(frame: int) -> Picture:
    box = recoloured(ART["post_box"], "KkeRrYyo765", "76543TTt765")
    return flagged(standing((box, 0), (recoloured(ART["beacon"], "7CcN", "3211"), box.height)),
                   recoloured(STRIPS["flag"][frame], "YHh", "776"))


def checkpoint_lit(frame: int) -> Picture:
    box = ART["post_box"]
    cell = standing((box, 0), (STRIPS["beacon"][frame], box.height))
    place(cell, STRIPS["beams"][frame], box.height - 1)
    return flagged(cell, STRIPS["flag"][frame])


def spring(cap_rise: int) -> Picture:
    pitch = 2 if cap_rise < 10 else 3
    coils = [(ART["spring_coil"], rise) for rise in range(2, cap_rise, pitch)]
    return standing(*coils, (ART["spring_base"], 0), (ART["spring_cap"], cap_rise))


def lift(frame: int) -> Picture:
    cell = standing((ART["lift"], 0), (STRIPS["lift_lamp"][frame // 3], 32))
    for index in range(2):
        ink = "yooooy"[(frame - 2 * index) % 6]
        place(cell, recoloured(ART["chevron"], "o", ink), 20 - 6 * index)
    return cell


def parcel(frame: int) -> Picture:
    rise = (1, 1, 2, 3, 4, 4, 3, 2)[frame]
    cell = standing((ART["parcel"], rise))
    for start, right, up in ((0, -5, 6), (4, 6, 0)):
        if 0 <= frame - start < len(STRIPS["glint"]):
            place(cell, STRIPS["glint"][frame - start], rise + up, right)
    return cell


def ability(kind: str, frame: int) -> Picture:
    """A gem in a gold setting. Its halo pulses, and two sparks circle it."""
    rise = (3, 3, 3, 4, 5, 6, 6, 6, 6, 5, 4, 3)[frame]
    gem = ART["gem"].copy()
    stamp(gem, ART["emblem" + kind], (3, 5))
    gleam = Canvas(*gem.size)
    gleam.put(0, 0, recoloured(gem, "nNcC", GEMS[kind]))
    dark, middle, bright, _ = tuple(GEMS[kind])
    gleam.tint(f"Yyot{dark}{middle}", f"77YY{bright}{bright}",
               lambda x, y: 0 <= x + y - 7 * frame < 4)
    body = standing((gleam.picture, rise))

    cell = outlined(body, "yYY7YYyyoooo"[frame])
    for side in (0, 0.5):
        x, y = polar(0, 0, 13, frame / 24 + side)
        place(cell, STRIPS["glint"][(2, 0, 1, 0)[frame % 4]], rise + 7 + y, x)
    return cell


def main() -> None:
    bounce = ((2, 30), (14, 60), (12, 50), (3, 50), (9, 60), (5, 50))
    save_sheet("things", [
        animation("checkpoint", [checkpoint(frame) for frame in range(4)], 200),
        animation("checkpoint_lit", [checkpoint_lit(frame) for frame in range(4)], 140),
        animation("spring", [spring(6)]),
        Animation("spring_bounce", [Frame(spring(rise), time) for rise, time in bounce], False),
        animation("sign", [standing((ART["sign"], 0))]),
        animation("exit", [lift(frame) for frame in range(6)], 130),
        animation("parcel", [parcel(frame) for frame in range(8)], 110),
        animation("stand_in", [standing((ART["stand_in"], 0))]),
        animation("meat", [standing((ART["meat"], 0))]),
        *(animation("ability" + kind, [ability(kind, frame) for frame in range(12)], 80)
          for kind in GEMS),
    ], 256)


if __name__ == "__main__":
    main()
