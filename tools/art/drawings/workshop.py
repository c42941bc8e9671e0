"""The workshop's door at the camp, the three doors inside it, and a wrapped present."""

from functools import cache
from random import Random

from tools.art.bake import SOURCES
from tools.art.drawings import board_scenery, found, pieces
from tools.art.drawings.backdrops.plants import BRIGHT, MIDDLE, canopy, hedge, ruled_leaves, spaced
from tools.art.drawings.cast import figures
from tools.art.drawings.cast.animals import ANIMALS
from tools.art.drawings.cast.markup import at, filtered, line, oval, picture, shape, use
from tools.art.props import fitted

CAST = {animal.name: animal for animal in ANIMALS}
PARTS = " ".join(
    ("foliage/_leaves backdrops/_temple title/_covers cast/_features", *(f"cast/_{n}" for n in CAST))
)
SMALL = 'data-zoom="1.6" data-quality="80"'
WHOLE, CENTRE = "M0 0H440V275H0Z", (220, 130)
BARK, WOOD, PALE_WOOD, CREAM, GOLD, RED = "#5a361c", "#8a5429", "#c9975a", "#fbf0d2", "#ffc533", "#e8483f"
TRAIL = "M62 196C110 236 168 214 150 166S170 78 222 112 262 190 312 160"
SPACES = ((104, 213), (143, 202), (150, 164), (147, 126), (177, 101), (216, 109), (243, 139), (272, 168))


def drawings() -> dict[str, str]:
    doors = {"trail": _trail(), "temple": _temple(), "card": _card()}
    return {
        **{
            f"workshop/{name}": picture(440, 275, ruled_leaves() + body, PARTS, SMALL)
            for name, body in doors.items()
        },
        "workshop/present": picture(120, 120, _present(), PARTS, 'data-quality="80"'),
        "camp/workshop": picture(220, 220, _toolbox(), PARTS),
    }


@cache
def _drawn() -> dict[str, str]:
    return board_scenery.drawings() | found.drawings() | pieces.drawings()


def _piece(name: str, x: float, y: float, size: float, turn: float = 0) -> str:
    svg = _drawn().get(name) or (SOURCES / f"{name}.svg").read_text(encoding="utf-8")
    return at(x, y, fitted(svg, 0, 0, size), turn=turn)


def _pencil() -> str:
    """Its point is at the origin, and it stands upright."""
    body = shape("M-15-36H15V-138H-15Z", GOLD) + shape("M5-36H15V-138H5Z", "#e09a1a")
    body += shape("M-15-36H-7V-138H-15Z", "#ffe08a")
    point = shape("M0 0-15-37Q-7-44 0-37 7-44 15-37Z", "#f3d3a0") + shape("M0 0-6-15Q0-19 6-15Z", RED)
    end = shape("M-15-148V-160Q-15-170-5-170H5Q15-170 15-160V-148Z", "#ff8fa8")
    return body + point + end + shape("M-16-136H16V-151H-16Z", "#cfd8dc") + line("M-15-143H15", "#8fa0a8", 2)


def _hammer() -> str:
    handle = line("M0 0V-104", PALE_WOOD, 15) + line("M4 0V-100", WOOD, 5)
    head = shape("M-34-126H10Q34-124 42-98 26-108 10-102H-34Z", "#8fa0b0")
    return handle + head + shape("M-40-130H-24V-98H-40Z", "#66788a") + line("M-20-121H10", "#cfd8dc", 4)


def _brush() -> str:
    tip = shape("M-11-104Q-20-128 2-150 2-134 11-122 15-112 11-104Z", "#3aa0e8")
    return line("M0 0V-88", "#b060e0", 13) + tip + shape("M-9-84H9L11-106H-11Z", "#cfd8dc")


def _toolbox() -> str:
    tools = at(70, 160, _hammer(), turn=-9) + at(122, 162, _brush())
    tools += at(194, 6, _pencil(), 1.05, 196)
    box = shape("M14 128H206L198 200Q197 206 190 206H30Q23 206 22 200Z", "#1f7fb8")
    box += shape("M14 128H206L199 194H21Z", "#3aa0e8") + line("M14 128H206", "#8fd4f8", 13)
    star = shape("M0-24 7-8 24-7 11 4 15 21 0 12-15 21-11 4-24-7-7-8Z", GOLD)
    box += filtered("cut", at(110, 166, star)) + "".join(oval(x, 166, 6, 6, CREAM) for x in (42, 178))
    return oval(110, 206, 102, 14, "#3a2a10", 0.3) + filtered("lift", tools) + filtered("lift", box)


def _present() -> str:
    box = shape("M20 56H100V108H20Z", RED) + shape("M20 56H100V68H20Z", "#b8302c")
    box += shape("M13 40H107V61H13Z", "#ff6a5c") + shape("M51 40H69V108H51Z", GOLD)
    loop = shape("M0 0C-12-34-44-30-34-9-29 0-12 1 0 0Z", GOLD) + oval(-21, -11, 7, 4, "#c98a12")
    bow = loop + f'<g transform="scale(-1 1)">{loop}</g>' + oval(0, -3, 9, 8, "#ffe08a")
    return filtered("sticker", box + filtered("cut", at(60, 40, bow)))


def _trail() -> str:
    rng = Random(4)
    edge = spaced([(-14, 290), (-14, -14), (454, -14), (454, 290), (-14, 296)], 40)
    spaces = "".join(
        _piece("board/space-red" if number % 3 == 2 else "board/space-yellow", x, y, 36)
        for number, (x, y) in enumerate(SPACES)
    )
    return "".join(
        (
            shape(WHOLE, "#79b84e") + oval(220, 140, 190, 110, "#93c95c"),
            line("M232-10C204 50 196 80 204 150S190 250 204 290", "#e6d49a", 36),
            line("M232-10C204 50 196 80 204 150S190 250 204 290", "#3aa0e8", 26),
            hedge(rng, edge, 62, MIDDLE + BRIGHT, CENTRE),
            filtered("cut", line(TRAIL, "#b98a4a", 34) + line(TRAIL, "#ecd39a", 27)) + spaces,
            line("M326 172Q346 196 372 190", CREAM, 7, "1 14"),
            _piece("board/space-compass", 60, 194, 62) + _piece("board/rumble-mountain", 84, 92, 120),
            _piece("board/zartak", 378, 206, 104) + _piece("board/monkey", 256, 222, 60),
            filtered("lift", at(310, 160, _pencil(), 0.98, 28)),
        )
    )


def _temple() -> str:
    rng, cell = Random(5), 34

    def block(name: str, across: float, up: float, size: int) -> str:
        return _piece(f"blocks/{name}", 206 + across * cell, 238 - up * cell, size * cell)

    return "".join(
        (
            shape(WHOLE, "url(#noon)") + oval(206, 130, 170, 170, "url(#glow)") + use("lowland"),
            canopy(rng, [(0, 196), (220, 206), (440, 190)], 0.3, ("#3f9868", "#52a668"), 5),
            shape("M0 232Q220 212 440 232V275H0Z", "#79b84e") + _piece("table/plinth", 206, 251, 300),
            block("pillar", -2, 1.5, 3) + block("pillar", 2, 1.5, 3) + block("arch", 0, 1, 3),
            block("beam", 0, 3.5, 5) + block("steps", 0, 5, 3),
            line("M296 44Q250 6 214 22", CREAM, 6, "1 13") + _piece("blocks/cube", 318, 58, 42, 16),
            _piece("cast/ghost-hand", 346, 104, 104, -24),
            at(4, 110, figures.whole(CAST["frog"], "cheer"), 0.42),
        )
    )


def _card() -> str:
    folds = "".join(line(f"M{x} 0Q{x + 6} 90 {x * 0.35} 190V275", "#b8302c", 5) for x in (18, 42, 66))
    curtain = filtered(
        "lift", shape("M0 0H92Q92 120 34 190L48 275H0Z", RED) + folds + line("M0 192H36", GOLD, 9)
    )
    pelmet = "".join(oval(x, 4, 34, 26, "#b8302c") + oval(x, 0, 32, 24, RED) for x in range(28, 440, 55))
    stand = line("M0 34V86M-24 88H24", "#3a2a30", 8) + line("M-30 2Q-30 36 0 36T30 2", "#3a2a30", 7)
    head = line("M0-30V4", "#cfd8dc", 42) + line("M-20-6H20", GOLD, 7, cap="butt")
    head += line("M-11-36H11M-14-27H14M-14-18H14", "#8fa0a8", 3)
    return "".join(
        (
            shape(WHOLE, "url(#sunset)") + oval(220, 150, 170, 150, "url(#glow)"),
            shape("M0 226H440V275H0Z", PALE_WOOD) + line("M0 228H440", WOOD, 6) + line("M0 252H440", WOOD, 2),
            _piece("cards/adventure", 222, 92, 112, 8),
            at(62, 70, figures.whole(CAST["tiger"], "cheer"), 0.5),
            at(244, 70, figures.whole(CAST["elephant"], "idle"), 0.5),
            filtered("lift", at(226, 176, stand + head, 0.92)),
            curtain + f'<g transform="matrix(-1 0 0 1 440 0)">{curtain}</g>' + filtered("lift", pelmet),
        )
    )
