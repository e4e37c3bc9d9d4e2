"""Trees and painted marks, which several places have in their own colours."""

from random import Random

from PIL import ImageOps

from canvas import Canvas
from interface import lettering, read_font
from pixels import PALETTE, Picture
from place import Prop, Spot, by_hand

# Where each clump of a tree's crown is, and its radius, from the back to the front.
CLUMPS = ((46, 17, 14), (27, 23, 13), (66, 25, 13), (15, 37, 10), (79, 39, 10), (38, 33, 11),
          (58, 38, 10))


def tree(bark: str, leaves: str) -> Canvas:
    """Six tiles square. Both sets of inks go from dark to light."""
    c = Canvas(96, 96)
    for root in (((49, 86), (43, 93), (35, 96)), ((50, 86), (54, 93), (61, 96))):
        c.rod(root, bark, 3)
    for limb, width in ((((46, 60), (30, 46), (17, 40)), 3), (((50, 66), (66, 50), (79, 42)), 3),
                        (((47, 97), (52, 78), (45, 58), (48, 30)), 7)):
        c.rod(limb, bark, width)
    rng = Random(5)
    for x, y, radius in CLUMPS:
        for step, ink in enumerate(leaves):
            reach = radius * (len(leaves) - step) / len(leaves)
            for _ in range(round(reach * 3)):
                c.oval(round(x - 1.5 * step + rng.uniform(-1, 1) * reach),
                       round(y - 2 * step + rng.triangular(-1, 1) * reach * 0.8),
                       3 - step * 2 // 3, 2 - step * 2 // 3, ink)
    return c


def worn(c: Canvas) -> Picture:
    """Paint flakes, and so is not taken for a thing."""
    rng = Random(c.width)
    for _ in range(c.width * c.height // 50):
        c.box(rng.randrange(c.width), rng.randrange(c.height), rng.randint(1, 3), 1, ".")
    return c.picture


def arrows(ink: str) -> list[Prop]:
    """Painted on a back wall, where the way on turns: arrow_right, arrow_up and so on."""
    c = Canvas(32, 32)
    c.shape([(3, 12), (16, 12), (16, 5), (28, 16), (16, 27), (16, 20), (3, 20)], ink)
    right = worn(c)
    return [by_hand(Prop(Spot.WALL, [right.rotate(90 * turns)], name=f"arrow_{way}"))
            for turns, way in enumerate(("right", "up", "left", "down"))]


def numerals(count: int, inks: str) -> list[Prop]:
    """Painted large on deep ground: number_1 and so on. The inks are the paint and the plate."""
    props = []
    font = read_font("font")
    for number in range(1, count + 1):
        c = Canvas(48, 48)
        c.disc(23, 23, 22, inks[1])
        c.ring(23, 23, 20, inks[0], 2)
        figure = lettering(font, str(number))
        # Smoothed as it is enlarged, so that its pixels are the size of all others.
        large = ImageOps.scale(ImageOps.expand(figure.getchannel("A"), 1), 3)
        c.picture.paste(PALETTE[inks[0]], (13, 10), large.point(lambda alpha: 255 * (alpha > 110)))
        props.append(by_hand(Prop(Spot.INLAY, [worn(c)], name=f"number_{number}")))
    return props
