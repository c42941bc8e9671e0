"""The covers of the three games, which show the games' own pieces."""

from random import Random

from tools.art.drawings.backdrops.plants import BRIGHT, DEEP, MIDDLE, canopy, hedge, ruled_leaves, spaced
from tools.art.drawings.cast import figures
from tools.art.drawings.cast.animals import ANIMALS
from tools.art.drawings.cast.markup import at, filtered, oval, picture, shape, use
from tools.art.props import prop

PARTS = "foliage/_leaves backdrops/_temple title/_covers cast/_features"
WHOLE = "M0 0H440V300H0Z"
CENTRE = (220, 130)
CAST = {animal.name: animal for animal in ANIMALS}


def drawings() -> dict[str, str]:
    parts = " ".join((PARTS, *(f"cast/_{name}" for name in CAST)))
    covers = {"treasure": _treasure(), "lost-city": _lost_city(), "grand": _grand()}
    return {f"title/{name}": cover(body, parts) for name, body in covers.items()}


def cover(body: str, parts: str) -> str:
    return picture(440, 300, ruled_leaves() + body, parts, 'data-quality="80"')


def _treasure() -> str:
    rng = Random(2)
    edge = spaced([(-14, 310), (-14, -14), (454, -14), (454, 310)], 26)
    gems = (("red", 150, 262, -14), ("yellow", 214, 256, 6), ("green", 276, 264, 16))
    mask = prop("masks/1", 0, 0, 480) + prop("table/gem-green", -76, -24, 104)
    mask += prop("table/gem-green", 76, -24, 104) + prop("table/gem-yellow", 0, 126, 104)
    return "".join(
        (
            shape(WHOLE, "url(#glade)") + _rays(220, 130),
            hedge(rng, edge, 92, DEEP + MIDDLE, CENTRE) + hedge(rng, edge[::2], 62, BRIGHT, CENTRE),
            filtered("layer", shape("M0 246Q220 204 440 246V300H0Z", "#12573f")),
            at(222, 120, mask, 0.45),
            at(86, 194, prop("table/bag", 0, 0, 164), turn=-6) + at(362, 186, _hourglass(), 0.42, 8),
            "".join(at(x, y, prop(f"table/gem-{kind}", 0, 0, 62), turn=turn) for kind, x, y, turn in gems),
            _sparks((120, 74), (328, 62), (302, 226)),
        )
    )


def _lost_city() -> str:
    rng = Random(6)
    return "".join(
        (
            shape(WHOLE, "url(#noon)") + _rays(316, 80) + use("lowland"),
            canopy(rng, [(0, 136), (220, 136), (440, 126)], 0.2, ("#3f9868", "#52a668"), 5),
            use("trail") + oval(316, 80, 130, 130, "url(#glow)") + at(316, 146, use("temple"), 0.47),
            canopy(rng, [(376, 160), (440, 160)], 0.24, BRIGHT)
            + canopy(rng, [(0, 226), (40, 230)], 0.3, BRIGHT),
            hedge(rng, spaced([(250, 320), (456, 316), (456, 240)], 18), 80, MIDDLE + BRIGHT, CENTRE),
            hedge(rng, spaced([(-14, 60), (-10, -10), (80, -16)], 16), 84, MIDDLE + BRIGHT, CENTRE),
            at(212, 112, figures.piece(CAST["flamingo"]), 0.66)
            + at(52, 124, figures.piece(CAST["tiger"]), 1.2),
            at(356, 234, use("die"), 0.98, 14),
        )
    )


def _grand() -> str:
    rng = Random(9)
    gems = (("red", 96, 56, -18), ("green", 344, 52, 14))
    return "".join(
        (
            shape(WHOLE, "url(#sunset)") + _rays(220, 110) + oval(220, 110, 170, 170, "url(#glow)"),
            canopy(rng, [(0, 190), (440, 190)], 0.3, ("#4a4478", "#544a80"), 5),
            at(220, 206, use("temple"), 0.66),
            canopy(rng, [(0, 226), (440, 226)], 0.3, MIDDLE) + shape("M0 240H440V300H0Z", MIDDLE[0]),
            hedge(rng, spaced([(-10, 320), (450, 320)], 20), 84, BRIGHT, (220, -600)),
            at(6, 96, figures.whole(CAST["llama"], "cheer"), 0.5),
            at(284, 96, figures.whole(CAST["frog"], "cheer"), 0.5),
            at(186, 240, _hourglass(), 0.25, -9) + at(260, 254, use("die"), 0.64, 12),
            "".join(at(x, y, prop(f"table/gem-{kind}", 0, 0, 52), turn=turn) for kind, x, y, turn in gems),
            _sparks((146, 40), (300, 84), (400, 40), (36, 44)),
        )
    )


def _hourglass() -> str:
    sand = shape(
        "M-62-96H62Q56-56 20-24Q3-10 2 0V92Q40 110 62 148H-62Q-40 110-2 92V0Q-3-10-20-24Q-56-56-62-96Z",
        "#ffd05c",
    )
    glass = prop("table/hourglass-back", 0, 0, 400) + sand + prop("table/hourglass-front", 0, 0, 400)
    return filtered("lift", glass)


def _rays(x: float, y: float) -> str:
    ray = shape("M0 0-36-400H36Z", "#fff3b0", 0.14)
    return "".join(at(x, y, ray, turn=turn) for turn in range(0, 360, 24))


def _sparks(*points: tuple[float, float]) -> str:
    return "".join(at(x, y, use("spark", "#fffbe0")) for x, y in points)
