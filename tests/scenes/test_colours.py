"""Gems, players, spaces and the Oracle's eyes can be told apart by colour-blind eyes, from the baked art."""

from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from game.paths import ART
from game.rules.lost_city.tracks import COLOURS
from game.rules.players import CHARACTERS
from game.rules.problems.pieces import GEMS

# Machado, Oliveira and Fernandes (2009), full severity, on linear RGB.
EYES = {
    "red-blind": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "green-blind": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "blue-blind": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
SETS = {
    "gems": [f"table/gem-{gem}" for gem in GEMS],
    "pieces": [f"cast/{character}-piece" for character in CHARACTERS],
    "faces": [f"cast/{character}-face" for character in CHARACTERS],
    "spaces": ["board/space-yellow", "board/space-red", "board/token"],
    "eyes": [f"oracle/eye-{colour}" for colour in COLOURS],
}
PLAINLY_DIFFERENT = 10  # CIE76; about 2 is just noticeable


def mean_colour(name, eyes):
    pixels = np.asarray(Image.open(ART / f"{name}.webp").convert("RGBA")) / 255
    linear = pixels[pixels[..., 3] > 0.95][::7, :3] ** 2.2
    x, y, z = np.cbrt((linear @ np.array(eyes).T).clip(0, 1) @ TO_XYZ.T / TO_XYZ.sum(axis=1)).T
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)]).mean(axis=1)


@pytest.mark.parametrize("eyes", EYES)
@pytest.mark.parametrize("things", SETS)
def test_things_differ_in_colour_as_well_as_in_shape(things, eyes):
    colours = {name: mean_colour(name, EYES[eyes]) for name in SETS[things]}
    apart = {(a, b): np.linalg.norm(colours[a] - colours[b]) for a, b in combinations(colours, 2)}
    assert {pair: round(far, 1) for pair, far in apart.items() if far < PLAINLY_DIFFERENT} == {}
