"""The family's camp on the title, what they bring home to it, and their album.

Souvenirs are small copies of larger pictures, so that a full camp comes up as quickly as an empty one.
"""

from random import Random

from game.content.treasure import load_box
from game.rules.problems.mask import Mask
from game.rules.problems.pieces import TILES
from tools.art.drawings import found
from tools.art.drawings.cast.markup import at, filtered, line, oval, picture, shape, use
from tools.art.props import fitted, prop

PARTS = "foliage/_leaves backdrops/_camp cast/_features"
BARK, WOOD, PALE_WOOD, CREAM, GOLD = "#5a361c", "#8a5429", "#c9975a", "#fbf0d2", "#ffc533"
BRIGHT = ("#e8483f", "#ffc533", "#3aa0e8", "#2fbf7a", "#b060e0", "#f2913a")
SOCKETS = ((-75, -25), (75, -25), (0, 120))
BADGES = (  # by chapter: its place, and the sky behind it
    ("board/camp", "#bfe6a0"),
    ("board/death-river", "#8fd4e8"),
    ("board/piranha-falls", "#c4ecf4"),
    ("board/snake-grove", "#e6f0a0"),
    ("board/sinking-sands", "#ffd0a0"),
    ("board/spider-hollow", "#d8c4f0"),
    ("board/rumble-mountain", "#ffc0a8"),
    ("board/bat-caves", "#a8b0e8"),
    ("board/zombie-swamp", "#d0e4b8"),
    ("board/ghost-ruins", "#7a80c0"),
    ("board/zartak", "#8fd4e8"),
    ("", "#ffe0e8"),
)


def drawings() -> dict[str, str]:
    art = {
        "camp/tent": (400, 250, at(182, 228, use("tent", "#e8703c"), 0.72)),
        "camp/pole": (90, 680, _pole()),
        "camp/stake": (50, 170, _stake()),
        "camp/bunting": (640, 130, _bunting()),
        "camp/hearth": (180, 80, _hearth()),
        "camp/practice": (220, 220, _practice()),
        "camp/cd-player": (220, 220, _cd_player()),
        "camp/oracle": (220, 220, _oracle()),
        "camp/album": (220, 220, _album()),
    }
    for card in load_box().cards:
        if isinstance(card, Mask):
            art[f"camp/mask-{card.face}"] = 100, 120, at(50, 60, _mask(card), 0.25)
    things = found.drawings()
    art |= {f"camp/tile-{tile}": (100, 100, fitted(things[f"found/{tile}"], 50, 50, 100)) for tile in TILES}
    for size in range(1, 6):
        art[f"camp/books-{size}"] = 110, 130, _books(size)
        art[f"camp/temple-{size}"] = 170, 150, _temple(size)
        art[f"camp/gold-{size}"] = 150, 110, _gold(size)
    for number, (place, sky) in enumerate(BADGES, start=1):
        badge = _badge(place, sky, BRIGHT[number % len(BRIGHT)])
        art[f"album/chapter-{number}"] = 240, 240, badge
        art[f"camp/chapter-{number}"] = 96, 96, at(0, 0, badge, 0.4)
    pictures = {name: picture(w, h, body, PARTS) for name, (w, h, body) in art.items()}
    return pictures | {"album/book": picture(1700, 830, _open_book(), PARTS, 'data-zoom="1.2"')}


def _slab(x: float, y: float, w: float, h: float, colour: str, corner: float = 6) -> str:
    return f'<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{corner}" fill="{colour}"/>'


def _disc(x: float, y: float, radius: float, colour: str) -> str:
    return oval(x, y, radius, radius, colour)


def _shadow(x: float, y: float, reach: float) -> str:
    return oval(x, y, reach, reach * 0.14, "#3a2a10", 0.3)


def _pole() -> str:
    """It has a peg for each of six masks."""
    pole = (
        _slab(24, 16, 42, 650, WOOD, 14) + _slab(52, 20, 14, 642, BARK, 7) + _slab(12, 8, 66, 20, PALE_WOOD)
    )
    for number in range(6):
        y = 84 + 92 * number
        pole += line(f"M28 {y + 40}l8 9 9-9 9 9 8-9", BRIGHT[number], 6) + _disc(45, y, 7, PALE_WOOD)
    return _shadow(45, 666, 42) + filtered("lift", pole)


def _stake() -> str:
    grass = line("M8 146l5 14M18 142l2 19M42 146l-5 14", "#2c9457", 4)
    return _shadow(25, 160, 24) + _slab(13, 0, 24, 160, WOOD) + _slab(28, 0, 9, 160, BARK, 4) + grass


def _bunting() -> str:
    flags = ""
    for number in range(12):
        along = (number + 0.5) / 12
        y = 10 * (1 - along) ** 2 + 200 * along * (1 - along) + 92 * along**2
        flag = shape("M-21 0H21L0 46Z", BRIGHT[number % 6]) + shape("M0 0H21L0 46Z", "#000", 0.1)
        flags += at(640 * along, y, flag, turn=15 - 17 * along)
    return filtered("cut", flags + line("M0 10Q320 100 640 92", CREAM, 4))


def _hearth() -> str:
    stones = "".join(
        oval(x, y, 17, 12, "#7c7c84") + oval(x - 3, y - 4, 11, 6, "#a8a8ae")
        for x, y in ((26, 40), (154, 40), (42, 56), (138, 56), (73, 63), (107, 63))
    )
    return oval(90, 42, 70, 22, "#a8804a") + filtered("cut", stones)


def _practice() -> str:
    legs = line("M92 120 60 206M128 120 160 206", WOOD, 14) + line("M110 120V198", BARK, 12)
    rings = zip((82, 74, 57, 40, 22), (PALE_WOOD, "#e8483f", CREAM, "#3aa0e8", GOLD), strict=True)
    target = "".join(filtered("cut", _disc(110, 96, radius, colour)) for radius, colour in rings)
    arrow = line("M112 94 186 34", BARK, 7) + shape("M168 48l4-28 20-14-2 24 24 4-20 16Z", GOLD)
    return _shadow(110, 206, 84) + filtered("lift", legs + target) + filtered("cut", arrow)


def _cd_player() -> str:
    body = line("M52 92V70Q52 58 64 58H156Q168 58 168 70V92", BARK, 11)
    body += _slab(8, 86, 204, 118, "#b8302c", 26) + _slab(8, 86, 204, 106, "#e8483f", 26)
    for x in (38, 182):
        body += _disc(x, 150, 25, CREAM) + _disc(x, 150, 19, "#3a2a30") + _disc(x, 150, 7, "#8a7a80")
    body += _disc(110, 138, 47, "#3a2a30") + prop("ui/disc", 110, 138, 94)
    body += "".join(
        _slab(x, 98, 16, 11, colour, 4) for x, colour in ((22, GOLD), (42, CREAM), (174, "#2fbf7a"))
    )
    note = oval(0, 0, 10, 8, CREAM) + line("M8 0V-30Q12-20 22-18", CREAM, 5)
    notes = at(24, 62, note, turn=-14) + at(104, 42, note, 0.95) + at(186, 52, note, turn=12)
    return _shadow(110, 206, 102) + filtered("lift", body + notes)


def _oracle() -> str:
    oracle = prop("oracle/body", 0, 0, 480) + prop("oracle/eye-blue", 0, -50, 140)
    return _shadow(110, 208, 96) + at(110, 108, oracle, 0.45)


def _album() -> str:
    book = _slab(-72, -86, 154, 182, "#4a2470", 14) + _slab(-66, -80, 142, 168, CREAM, 8)
    book += _slab(-80, -94, 152, 174, "#8a48c0", 14) + _slab(-80, -94, 24, 174, "#6a34a0", 10)
    book += line("M-78-62H-58M-78 48H-58", GOLD, 6) + shape("M36 80h20v30l-10-9-10 9Z", "#e8483f")
    book += filtered("sticker", at(-14, -44, prop("masks/1", 0, 0, 84), turn=-10))
    book += at(34, 6, prop("tiles/parrot", 0, 0, 68), turn=10)
    book += filtered("sticker", at(-20, 42, prop("table/gem-red", 0, 0, 50), turn=-12))
    book += filtered("sticker", at(46, -62, use("spark", GOLD), 1.1))
    return _shadow(110, 206, 92) + filtered("lift", at(110, 106, book, turn=4))


def _mask(card: Mask) -> str:
    gems = (prop(f"table/gem-{gem}", x, y, 108) for gem, (x, y) in zip(card.gems, SOCKETS, strict=True))
    return prop(f"masks/{card.face}", 0, 0, 480) + "".join(gems)


def _books(count: int) -> str:
    pile = ""
    for number in range(count):
        book = _slab(-42, -11, 84, 22, BRIGHT[(number + 2) % 6]) + _slab(-32, -6, 74, 12, CREAM, 2)
        pile += filtered(
            "cut", at(55 + (4, -5, 3, -3, 5)[number], 110 - 22 * number, book, turn=number % 3 - 1)
        )
    return _shadow(55, 121, 52) + pile


def _temple(storeys: int) -> str:
    """A model, which gets its shrine last."""
    model = ""
    for number in range(min(storeys, 4)):
        w, y = 150 - 28 * number, 118 - 21 * number
        storey = _slab(85 - w / 2, y, w, 22, "#e9a92e", 3) + _slab(83 - w / 2, y, w + 4, 7, "#ffd966", 3)
        model += filtered(
            "cut", storey + _slab(73, y, 24, 22, "#fff0b4", 0) + line(f"M75 {y + 11}H95", "#e9a92e", 2)
        )
    if storeys > 4:
        model += filtered(
            "cut", _slab(66, 26, 38, 30, "#e9a92e", 3) + shape("M58 28 85 6 112 28Z", "#e8483f")
        )
        model += _slab(78, 36, 14, 20, BARK)
    return _shadow(85, 140, 82) + model


def _gold(size: int) -> str:
    rng = Random(3)
    heap = prop("table/sack", 96, 52, 96) if size > 2 else ""
    for row in range(size):
        for across in range(size - row + 1):
            x = 68 + (across - (size - row) / 2) * 19 + rng.uniform(-3, 3)
            heap += prop("items/coin", x, 90 - 12 * row + rng.uniform(-2, 2), 32)
    return _shadow(75, 100, 30 + 8 * size) + heap


def _badge(place: str, sky: str, rim: str) -> str:
    frill = "".join(at(120, 120, _disc(0, -98, 17, rim), turn=turn) for turn in range(0, 360, 18))
    face = _disc(120, 120, 102, rim) + filtered("cut", _disc(120, 120, 93, sky))
    stitches = line("M19 120a101 101 0 0 0 202 0a101 101 0 0 0-202 0", CREAM, 3, "8 7", "butt")
    return frill + face + stitches + (prop(place, 120, 118, 176) if place else _teacup())


def _teacup() -> str:
    cup = oval(120, 172, 64, 13, CREAM) + line("M160 120Q194 118 186 142T148 154", "#3aa0e8", 10)
    cup += shape("M70 108H168Q168 170 119 170T70 108Z", "#3aa0e8") + oval(119, 108, 49, 11, CREAM)
    cup += oval(119, 109, 41, 7, WOOD) + "".join(
        _disc(x, y, 6, CREAM) for x, y in ((94, 134), (119, 148), (144, 134))
    )
    return filtered("cut", cup + line("M102 88q-10-10 0-19t0-19M134 88q-10-10 0-19t0-19", "#ffffff", 7))


def _open_book() -> str:
    cover = _slab(6, 14, 1688, 804, "#4a2470", 34) + _slab(6, 8, 1688, 800, "#7a3cb0", 34)
    cover += line(
        "M40 22H1660Q1680 22 1680 42V774Q1680 794 1660 794H40Q20 794 20 774V42Q20 22 40 22", GOLD, 3, "12 9"
    )
    page = "M0 40Q60 16 200 20H790Q806 20 806 36V762Q806 778 790 778H200Q60 774 0 792Z"
    leaf = at(10, 8, shape(page, "#d9c08c")) + at(5, 4, shape(page, "#eddcae")) + shape(page, CREAM)
    leaf += "".join(
        shape(f"M0 40L{w} {40 - w * 0.27}V{792 - w * 0.2}L0 792Z", WOOD, 0.05) for w in (8, 18, 32, 50)
    )
    for turn, colour in ((-12, "#d4e2ac"), (-78, "#d4e2ac"), (-45, "#bfd89c")):
        leaf += at(800, 772, use("lance", colour), 0.46, turn)
    pages = at(850, 0, f'{leaf}<g transform="scale(-1 1)">{leaf}</g>')
    return cover + filtered("cut", pages) + line("M850 42V790", PALE_WOOD, 2)
