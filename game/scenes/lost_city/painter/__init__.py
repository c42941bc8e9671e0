"""Paints a board from its map, so that a family's own board looks as good as ours."""

from itertools import pairwise, product
from random import Random

from pygame import Surface, Vector2

from game.content.geometry import Nearby
from game.content.landmarks import art_of, part_picture, whole_picture
from game.rules.lost_city.board import SPACE_WIDTH, Board, Point, SpaceKind
from game.scenes.lost_city.painter.cutouts import Cutouts
from game.scenes.lost_city.painter.jungle import Jungle
from game.scenes.lost_city.painter.sheet import Sheet, normals
from game.scenes.lost_city.painter.ways import Ribbon, Ways, find_ways

# Sheets of paper from the bottom up: the colour, how much wider than the water or trail, and how much lower.
Layers = tuple[tuple[str, float, float], ...]
RIVER_BANKS = (("#2f7444", 12, 2), ("#cdbb7c", 9, 0), ("#8a8757", 2, -2))
RIVER = (("#7fd0d8", 0, 1), ("#45b0d0", -5, 1), ("#2a9bc4", -14, 1), ("#2389b8", -26, 1))
TRAIL = (("#2b5a38", 2, 3), ("#7d5730", 1, 0), ("#a67c48", -2.5, 0.5))


def paint(board: Board, pixels_per_unit: float, bleed: float = 0, *, parts: bool = True) -> Surface:
    """Everything that is not text, with `bleed` units of jungle beyond each edge.

    Without the landmarks' moving `parts`, it leaves those for the scene to draw.
    """
    return paint_with(Cutouts(pixels_per_unit), board, bleed, parts=parts)


def paint_with(cutouts: Cutouts, board: Board, bleed: float = 0, *, parts: bool = True) -> Surface:
    """For many boards at one size, which can share lasting `cutouts`."""
    sheet = _paint_land(board, cutouts, bleed)
    for landmark in board.landmarks:
        in_one_piece = parts or not art_of(landmark.picture).parts
        name = whole_picture(landmark.picture) if in_one_piece else part_picture(landmark.picture)
        sheet.stamp(name, landmark.at, landmark.width)
    for space in board.trail:
        sheet.stamp(f"space-{space.kind}", space.at, space_width(space.kind))
    return sheet.surface


def paint_land(board: Board, cutouts: Cutouts) -> Surface:
    """All that lies under the spaces and the landmarks. The board may be unfinished, or even empty."""
    return _paint_land(board, cutouts, 0).surface


def space_width(kind: SpaceKind) -> float:
    """Of its picture, shadow included."""
    return {"compass": 100, "temple": 80}.get(kind, 68)


def _paint_land(board: Board, cutouts: Cutouts, bleed: float) -> Sheet:
    sheet = Sheet(board.size, cutouts, bleed)
    ways = find_ways(board, bleed)
    jungle = Jungle(board, ways, sheet)
    jungle.lay_ground()
    cutouts.end_layer()
    _lay(sheet, ways.waters, RIVER_BANKS)
    _lay(sheet, [ways.trail], TRAIL)
    _fringe(sheet, ways.trail, ("tuft", "dark-tuft", "dark-tuft", "stone"), 1, 0.3)
    _lay(sheet, ways.waters, RIVER)
    sheet.cover_with("grain", 128)
    for water in ways.waters:
        _fringe(sheet, water, ("lily", "lily", "stone", "reeds"), -8, 0.16)
    jungle.plant()
    cutouts.end_layer()
    for jetty in ways.jetties:
        _build_deck(sheet, jetty, 40)
    for bridge in ways.bridges:
        _build_deck(sheet, bridge, 80)
    _point_onwards(sheet, board, ways)
    return sheet


def _lay(sheet: Sheet, ribbons: list[Ribbon], layers: Layers) -> None:
    """A layer at a time, so that ribbons which meet run together."""
    for layer, ribbon in product(layers, ribbons):
        sheet.ribbon(ribbon, *layer)


def _fringe(sheet: Sheet, ribbon: Ribbon, names: tuple[str, ...], grow: float, often: float) -> None:
    """Scatters small things along both edges."""
    if not ribbon:
        return
    for (at, radius), normal in zip(ribbon, normals([Vector2(at) for at, _ in ribbon]), strict=True):
        chance = Random(round(at[0]) * round(at[1]))
        if chance.random() < often:
            spot = at + normal * chance.choice((-1, 1)) * (radius + grow)
            sheet.stamp(chance.choice(names), (spot.x, spot.y), 40)


def _point_onwards(sheet: Sheet, board: Board, ways: Ways) -> None:
    """An arrow wherever two spaces leave room for one."""
    trail = Nearby((at for at, _ in ways.trail), SPACE_WIDTH)
    for here, there in pairwise(Vector2(space.at) for space in board.trail[1:]):  # the compass is wide
        gap, angle = (there - here).as_polar()
        middle = (here + there) / 2
        if gap > SPACE_WIDTH + 14 and (index := trail.nearest((middle.x, middle.y))) is not None:
            spot = middle + (ways.trail[index][0] - middle).project((there - here).rotate(90))
            sheet.stamp("onward", (spot.x, spot.y), 44, angle=angle)


def _build_deck(sheet: Sheet, line: list[Point], width: float) -> None:
    """Planks along a line, with a rope on piles down each side."""
    if len(line) < 2:
        return
    across = normals([Vector2(at) for at in line])
    for at, normal in zip(line, across, strict=True):
        sheet.stamp("plank" if width > 60 else "short-plank", at, 20, angle=normal.as_polar()[1] - 90)
    for side in (-1, 1):
        edge = [at + normal * side * (width / 2 - 2) for at, normal in zip(line, across, strict=True)]
        rope = [((at.x, at.y), 0.6) for at in edge]
        sheet.ribbon(rope, "#5e381d", 0.4, -1)
        sheet.ribbon(rope, "#f3e2b4", 0, -3)
        for at, _ in rope[::-4]:
            sheet.stamp("pile", at, 20)
