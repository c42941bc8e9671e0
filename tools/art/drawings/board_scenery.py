"""The small pieces from which the painter builds any board: spaces, trees, ground and planks."""

import cmath
import math
from random import Random

Tones = tuple[str, str, str]  # shade, body, light

CANOPIES: dict[str, Tones] = {
    "deep": ("#0a3529", "#0f4a37", "#176045"),
    "dark": ("#0f4a37", "#17694a", "#238052"),
    "green": ("#176545", "#268a52", "#43a659"),
    "lime": ("#27794a", "#48a350", "#7cc25c"),
    "blossom": ("#176545", "#268a52", "#43a659"),
    "dusk": ("#252c4c", "#38406a", "#525a88"),
    "mist": ("#1a5256", "#2b7672", "#4d9a8c"),
    "murk": ("#2f4424", "#4a622c", "#6c8238"),
    "dry": ("#5c7234", "#86963e", "#b0b453"),
    "ash": ("#3b3638", "#574e4e", "#796b66"),
}
GROUNDS: dict[str, Tones] = {
    "meadow": ("#4b9f52", "#55a955", "#60b258"),
    "shade": ("#368549", "#2f7c47", "#297344"),
    "sand": ("#8fae55", "#cdbf6e", "#c79a58"),
    "ash": ("#5c7a4c", "#55544a", "#38313a"),
    "murk": ("#5b8a42", "#6d8546", "#7f8c52"),
    "dusk": ("#3f7862", "#55688a", "#7574a2"),
    "mist": ("#35836a", "#276a66", "#1c4c58"),
    "gold": ("#5aa552", "#2f8058", "#17584e"),
}
ACCENTS = {
    "bloom-pink": '<use href="#bloom" fill="#ef92b8"/>'
    '<use href="#bloom" transform="translate(13 8) scale(.6)" fill="#f8c4d8"/>',
    "bloom-white": '<use href="#bloom" transform="scale(.75)" fill="#f3efd8"/><use href="#bloom" '
    'transform="translate(-12 7) scale(.55)" fill="#f3efd8"/>',
    "bloom-blue": '<use href="#bloom" transform="scale(.8)" fill="#a99af0"/>',
    "plant": '<use href="#plant" transform="translate(0 12) scale(.7)"/>',
    "tuft": '<use href="#tuft" y="6" fill="#7cc25c"/>',
    "dark-tuft": '<use href="#tuft" y="6" fill="#2a7444"/>',
    "stone": '<use href="#stone" transform="scale(.8)"/>'
    '<use href="#stone" transform="translate(13 6) scale(.4)"/>',
    "reeds": '<use href="#reeds" transform="translate(0 14) scale(.9)"/>',
    "toadstool": '<use href="#toadstool" y="6" fill="#b884dc"/><use href="#toadstool" '
    'transform="translate(11 10) scale(.65)" fill="#b884dc"/>',
    "eyes": '<ellipse rx="15" ry="9" fill="#06201a"/><use href="#peep" y="1"/>',
    "ember": '<path d="M-14 1q2-7 12-6q14-3 16 4q-2 8-14 7q-12 2-14-5" fill="#b8442c"/>'
    '<path d="M-8 1q6-5 16-2q-5 6-16 2" fill="#f08a38"/>',
    "lily": '<g filter="url(#cut)"><path d="M0 0l11-4a12 8 0 1 0 1 5z" fill="#58b35a"/></g>'
    '<use href="#bloom" transform="translate(-3 -3) scale(.45)" fill="#fbd5e4"/>',
    "onward": '<path d="M-3-7l7 7-7 7" stroke="#d9b878" stroke-width="3.5" stroke-linecap="round" '
    'stroke-linejoin="round" fill="none"/>',
    "butterfly": '<g filter="url(#cut)" transform="rotate(20)"><path fill="#6cc8f5" '
    'd="M0 0C-16-18-14 2-3 1C-13 8-2 12 0 2C2 12 13 8 3 1C14 2 16-18 0 0"/>'
    '<path d="M0-4v9" stroke="#29283a" stroke-width="1.8"/></g>',
}


def drawings() -> dict[str, str]:
    art = {name: _svg(48, 48, body) for name, body in ACCENTS.items()}
    for kind in ("yellow", "red", "post", "jetty", "grey-rock", "compass", "temple"):
        size = {"compass": 100, "temple": 80}.get(kind, 68)
        art[f"space-{kind}"] = _svg(size, size, f'<use href="#{kind}"/>', zoom=3)
        if kind not in ("yellow", "red"):
            icon = f'<use href="#{kind}" transform="scale({160 / size:.2f})"/>'
            art[f"place-{kind}"] = _svg(160, 160, icon, zoom=2)
    for name, tones in CANOPIES.items():
        for shape, draw in (("tree", _crown), ("palm", _palm), ("bush", _rosette)):
            art[f"{shape}-{name}"] = _svg(120, 120, draw(Random(name), tones, name), zoom=2)
    art |= {f"ground-{name}": _svg(400, 320, _ground(name), zoom=1.5) for name in GROUNDS}
    art |= {
        "plank": _svg(20, 88, _plank(80)),
        "short-plank": _svg(20, 48, _plank(40)),
        "pile": _svg(20, 28, _pile()),
        "grain": _svg(128, 128, _grain()),
    }
    return {f"board/{name}": svg for name, svg in art.items()}


def _svg(width: int, height: int, body: str, zoom: float = 2.5) -> str:
    """A picture drawn round 0,0."""
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" data-zoom="{zoom}" '
        f'viewBox="{-width / 2} {-height / 2} {width} {height}" data-parts="board/_parts board/_spaces">'
        f"{body}</svg>"
    )


def _xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _ring(chance: Random, centre: complex, radii: complex, count: int, wobble: float) -> list[complex]:
    turns = [
        cmath.rect(
            1 + chance.uniform(-wobble, wobble), (index + chance.uniform(-0.2, 0.2)) / count * math.tau
        )
        for index in range(count)
    ]
    return [centre + complex(turn.real * radii.real, turn.imag * radii.imag) for turn in turns]


def _scalloped(points: list[complex], colour: str) -> str:
    arcs = "".join(
        f"A{abs(b - a) * 0.6:.1f} {abs(b - a) * 0.6:.1f} 0 0 1 {_xy(b)}"
        for a, b in zip(points, [*points[1:], points[0]], strict=True)
    )
    return f'<path d="M{_xy(points[0])}{arcs}" fill="{colour}" filter="url(#cut)"/>'


def _rounded(points: list[complex]) -> str:
    middles = [(a + b) / 2 for a, b in zip(points, [*points[1:], points[0]], strict=True)]
    curves = "".join(f"Q{_xy(point)} {_xy(middle)}" for point, middle in zip(points, middles, strict=True))
    return f"M{_xy(middles[-1])}{curves}"


def _crown(chance: Random, tones: Tones, name: str) -> str:
    """A broad tree: three sheets of foliage on a trunk."""
    if name == "ash":
        return _snag(tones)
    shade, body, light = tones
    art = '<path d="M-11 48q7-6 6-26H6q-1 20 7 26q-12 3-24 0" fill="#3d3520"/>'
    art += _scalloped(_ring(chance, -4j, 44 + 33j, 12, 0.07), shade)
    for centre, radii in ((17 - 8j, 22 + 17j), (-17 - 6j, 23 + 17j), (-2 - 22j, 26 + 17j)):
        art += _scalloped(_ring(chance, centre, radii, 8, 0.08), body)
        art += _scalloped(_ring(chance, centre - 4 - 5j, radii * 0.5, 6, 0.1), light)
    for spot in _ring(chance, -8j, 30 + 24j, 7, 0.35):
        if name == "blossom":
            art += f'<use href="#bloom" transform="translate({_xy(spot)}) scale(.5)" fill="#f0a0c0"/>'
        else:
            art += f'<path d="M{_xy(spot)}q1 6 6 6q0-6-6-6" fill="{light}"/>'
    return f'<g filter="url(#lift)">{art}</g>'


def _snag(tones: Tones) -> str:
    return (
        '<g filter="url(#lift)"><path d="M-16 46q11-10 9-40l-20-16-5-20 10 16L-6-6l2-36 7 30'
        f' 16-12 4-16 2 20L8 0q-2 34 10 46z" fill="{tones[0]}"/>'
        f'<path d="M-16 46q11-10 9-40l3-48 3 50q2 26-6 38z" fill="{tones[2]}"/></g>'
    )


def _palm(chance: Random, tones: Tones, _name: str) -> str:
    art = '<path d="M2 50q8-30-5-58h7q16 28 9 58z" fill="#4f4628"/>'
    art += '<path d="M5 38h9M6 27h8M5 16h8" stroke="#35351f" stroke-width="1.5"/>'
    for index, angle in enumerate((38, -12, -62, 14, -38)):
        under, over = tones[:2] if index < 3 else tones[1:]
        for side in (1, -1):
            turn = f"translate(0 -12) scale({side} 1) rotate({angle + chance.uniform(-9, 9):.0f})"
            art += (
                f'<g transform="{turn} scale({1 if index < 3 else 0.86})" filter="url(#cut)">'
                f'<path d="M0 0Q24-22 50 8l-9-5-1 6-7-8-2 7-6-8-3 7-5-8-4 6z" fill="{under}"/>'
                f'<path d="M0 0Q24-24 50 8Q26-11 0 0" fill="{over}"/></g>'
            )
    nuts = '<circle cx="-3" cy="-8" r="4"/><circle cx="4" cy="-7" r="4"/>'
    return f'<g filter="url(#lift)">{art}<g fill="#4f4024">{nuts}</g></g>'


def _rosette(chance: Random, tones: Tones, _name: str) -> str:
    """A fan of big ribbed leaves."""
    art = ""
    for angles, size, (under, over) in (
        ((-88, 88, -54, 54, -18, 18), 1, tones[:2]),
        ((-68, 68, -34, 34, 0), 0.74, tones[1:]),
    ):
        for angle in angles:
            scale = size * (1 - abs(angle) / 330) * chance.uniform(0.92, 1.04)
            art += (
                f'<g transform="translate(0 30) rotate({angle}) scale({scale:.2f})" filter="url(#cut)">'
                f'<path d="M0 0C-20-22-17-52 0-72C17-52 20-22 0 0" fill="{under}"/>'
                f'<path d="M0 0V-72C17-52 20-22 0 0" fill="{over}"/>'
                f'<path d="M0-18l11-11M0-31l11-11M0-44l8-9" stroke="{under}" stroke-width="1.5"/></g>'
            )
    return f'<g filter="url(#lift)">{art}</g>'


def _ground(name: str) -> str:
    """Three torn sheets, one inside another, that shade from grass into the region's own colour."""
    chance, art = Random(name), ""
    for colour, size in zip(GROUNDS[name], (1, 0.84, 0.66), strict=True):
        outline = _rounded(_ring(chance, 0, (178 + 140j) * size, 20, 0.11))
        art += f'<path d="{outline}" transform="translate(0 1.5)" fill="#0b2f27" opacity=".12"/>'
        art += f'<path d="{outline}" fill="{colour}"/>'
        for spot in _ring(chance, 0, (176 + 140j) * size, 16, 0.06):
            art += f'<path d="{_rounded(_ring(chance, spot, 8 + 5j, 5, 0.4))}" fill="{colour}"/>'
    return art


def _plank(length: int) -> str:
    board = f'x="-6" y="{-length / 2}" height="{length}" rx="2.5"'
    return (
        f'<g filter="url(#cut)"><rect {board} width="12" fill="#6b4020"/>'
        f'<rect {board} width="9.5" fill="#c08a4a"/></g>'
        '<path d="M-3-16v12M0 4v12" stroke="#96602f" stroke-linecap="round"/>'
    )


def _pile() -> str:
    return (
        '<g filter="url(#cut)"><path d="M-5.5-7v15q5.5 4 11 0V-7z" fill="#5e381d"/>'
        '<ellipse cy="-7" rx="5.5" ry="3.6" fill="#d9ac6a"/></g>'
        '<path d="M-5.5 1q5.5 3 11 0" stroke="#f3e2b4" stroke-width="2" fill="none"/>'
    )


def _grain() -> str:
    """Paper fibres, to tile over the flat colours that the painter lays."""
    chance, art = Random("grain"), ""
    for colour in ("#fff6d0", "#10281c") * 110:
        start = complex(chance.uniform(-62, 62), chance.uniform(-62, 62))
        fibre = cmath.rect(chance.uniform(0.6, 3), chance.uniform(-0.7, 0.7))
        art += f'<path d="M{_xy(start)}l{_xy(fibre)}" stroke="{colour}"/>'
    return f'<g stroke-linecap="round" stroke-width="1.1" stroke-opacity=".1">{art}</g>'
