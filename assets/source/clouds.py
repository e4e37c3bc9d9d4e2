"""Heaped clouds and sunbeams, for the places above the weather."""

from collections.abc import Callable
from math import atan2, cos, hypot, sin
from random import Random

import numpy as np
from PIL import Image

from canvas import BAYER, threshold
from pixels import PALETTE, Picture, Point

WIDTH, HEIGHT = 512, 224
Puff = tuple[float, float, float]  # x, y, radius


def heap(rng: Random, crest: Callable[[int], float], radius: int, depth: int) -> list[Puff]:
    """Rows of billows under a crest line, from the back to the front."""
    billows: list[Puff] = []
    for below in range(0, depth, radius):
        for column in range(0, WIDTH, radius * 2):
            x = column + rng.randrange(radius)
            size = radius * rng.uniform(0.7, 1.25)
            billows.append((x, crest(x) + below + size + rng.uniform(-0.3, 0.3) * radius, size))
    return sorted(billows, key=lambda billow: billow[1])


def cloud_bank(seed: int, crest: Callable[[int], float], radius: int, depth: int,
               inks: str) -> Picture:
    """Lit from the upper left, and fading to the first ink `depth` under the crest."""
    ys, xs = np.mgrid[:HEIGHT, :WIDTH]
    covered = np.full((HEIGHT, WIDTH), False)
    light = np.zeros((HEIGHT, WIDTH))
    rng = Random(seed)
    for x, y, size in heap(rng, crest, radius, depth):
        # Each is round puffs with one outline and one soft fall of light, or it looks like rock.
        puffs = [(0.0, 0.0, size)] + [
            (1.2 * size * cos(angle), -0.6 * size * sin(angle), size * rng.uniform(0.4, 0.62))
            for angle in (-0.2, 0.6, 1.3, 2.0, 2.7, 3.3)]
        rows = slice(max(0, int(y - 1.3 * size)), max(0, int(y + size) + 2))
        across, down = (xs[rows] - x + WIDTH / 2) % WIDTH - WIDTH / 2, ys[rows] - y
        inside, *shadows = (
            np.any([np.hypot(across - dx - shift / 2, down - dy - shift) < reach
                    for dx, dy, reach in puffs], axis=0) for shift in (0, size / 5, size / 2))
        lit = 1 - 0.2 * sum(shadows) - 0.25 * (down / size).clip(0)
        light[rows] = np.where(inside, lit, light[rows])
        covered[rows] |= inside
    sunk = (ys - np.array([crest(x) for x in range(WIDTH)])) / depth
    dither = np.array(BAYER)[ys % 4, xs % 4] / 16 - 0.5
    level = light * (1.1 - sunk).clip(0, 1) * len(inks) + 0.45 * dither
    colours = np.array([PALETTE[ink] for ink in inks], np.uint8)
    pixels = colours[level.astype(int).clip(0, len(inks) - 1)]
    pixels[~covered & (sunk * depth < 1.5 * radius)] = 0
    return Image.fromarray(pixels)


def in_ray(sun: Point, x: int, y: int) -> bool:
    """Beams that thin out with distance."""
    across, down = x - sun[0], y - sun[1]
    return (sin(atan2(down, across) * 14 + 1.57) > 0.35
            and threshold(x, y) < 0.62 - hypot(across, down) / 330)


def swell(level: int, *waves: tuple[int, int]) -> Callable[[int], float]:
    """A crest line that repeats. Each wave is how many fit the width, and how high they are."""
    return lambda x: level + sum(height * sin(count * (x / WIDTH * 2 * np.pi + 1))
                                 for count, height in waves)
