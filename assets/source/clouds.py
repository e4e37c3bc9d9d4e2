"""Heaped clouds, shaded as piles of spheres, for the places above the weather."""

from collections.abc import Callable
from math import cos, sin
from random import Random

import numpy as np
from PIL import Image

from canvas import BAYER
from pixels import PALETTE, Picture

WIDTH, HEIGHT = 512, 224
Puff = tuple[float, float, float, float]  # x, y, nearness, radius


def heap(rng: Random, crest: Callable[[int], float], radius: int, depth: int) -> list[Puff]:
    """Large puffs in rows under a crest line, each with small ones on its shoulders."""
    puffs: list[Puff] = []
    for below in range(0, depth, radius):
        for column in range(0, WIDTH, radius * 3 // 2):
            x = column + rng.randrange(radius)
            size = radius * rng.uniform(0.7, 1.25)
            y = crest(x) + below + size + rng.uniform(-0.3, 0.3) * radius
            near = below * 0.9 + rng.uniform(0, radius / 2)
            puffs.append((x, y, near, size))
            for _ in range(4):
                angle = rng.uniform(0.2, 2.9)
                puffs.append((x + 1.2 * size * cos(angle), y - 0.75 * size * sin(angle),
                              near + size * 0.3, size * rng.uniform(0.3, 0.5)))
    return puffs


def cloud_bank(seed: int, crest: Callable[[int], float], radius: int, depth: int,
               inks: str) -> Picture:
    """Lit from the upper left, and fading to the first ink `depth` under the crest."""
    ys, xs = np.mgrid[:HEIGHT, :WIDTH]
    nearest = np.full((HEIGHT, WIDTH), -1.0)
    light = np.zeros((HEIGHT, WIDTH))
    for x, y, near, size in heap(Random(seed), crest, radius, depth):
        rows = slice(max(0, int(y - size)), max(0, int(y + size) + 2))
        across = ((xs[rows] - x + WIDTH / 2) % WIDTH - WIDTH / 2) / (1.4 * size)
        down = (ys[rows] - y) / size
        bulge = 1 - across ** 2 - down ** 2
        surface = np.where(bulge > 0, near + size * np.sqrt(bulge.clip(0)), -1)
        light[rows] = np.where(surface > nearest[rows], 0.5 - 0.22 * across - 0.5 * down,
                               light[rows])
        nearest[rows] = np.maximum(nearest[rows], surface)
    sunk = (ys - np.array([crest(x) for x in range(WIDTH)])) / depth
    dither = np.array(BAYER)[ys % 4, xs % 4] / 16 - 0.5
    level = light * (1.1 - sunk).clip(0, 1) * len(inks) + 0.22 * dither
    colours = np.array([PALETTE[ink] for ink in inks], np.uint8)
    pixels = colours[level.astype(int).clip(0, len(inks) - 1)]
    pixels[(nearest < 0) & (sunk * depth < 1.5 * radius)] = 0
    return Image.fromarray(pixels)


def swell(level: int, *waves: tuple[int, int]) -> Callable[[int], float]:
    """A crest line that repeats. Each wave is how many fit the width, and how high they are."""
    return lambda x: level + sum(height * sin(count * (x / WIDTH * 2 * np.pi + 1))
                                 for count, height in waves)
