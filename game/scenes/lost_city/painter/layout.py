"""Where the scene puts what moves or is text. Everything is in board units."""

import math
from dataclasses import dataclass
from random import Random

from pygame import FRect

from game.content.geometry import Nearby
from game.content.landmarks import SHAPE, art_of
from game.engine import lettering
from game.rules.lost_city.board import HUTS, SPACE_WIDTH, Board, Landmark, Point
from game.scenes.lost_city.painter.ways import Ways, find_ways

LABEL_HEIGHT = 38
LETTER_WIDTH = 14
LABEL_MARGIN = 20
COUNTER = (0.25, 0.12)  # from a hut's centre to its last weapon, in widths


@dataclass(frozen=True)
class Label:
    text: str
    at: Point  # its centre
    size: Point


@dataclass(frozen=True)
class Layout:
    labels: list[Label]
    stocks: dict[int, tuple[Point, ...]]  # by a post's place on the trail, the centres of its three weapons
    raft: list[Point]  # from the mooring to the landing
    ripples: list[Point]
    fireflies: list[Point]


def lay_out(board: Board) -> Layout:
    ways = find_ways(board)
    labels = place_labels(board, ways)
    huts = [landmark for landmark in board.landmarks if landmark.picture in HUTS]
    stocks = {
        index: _counter(min(huts, key=lambda hut: math.dist(hut.at, space.at)))
        for index, space in enumerate(board.trail)
        if space.kind == "post"
    }
    return Layout(labels, stocks, ways.raft, _ripples(board, ways, labels), _fireflies(board))


def frame(landmark: Landmark) -> FRect:
    return box(landmark.at, (landmark.width, landmark.width * SHAPE))


def box(centre: Point, size: Point) -> FRect:
    return FRect(centre[0] - size[0] / 2, centre[1] - size[1] / 2, *size)


def place_labels(board: Board, ways: Ways) -> list[Label]:
    """Each label goes as near the foot of its picture as it can without covering anything that matters."""
    spaces = [box(space.at, (SPACE_WIDTH + 6, SPACE_WIDTH + 6)) for space in board.trail]
    obstacles = [(space, 60.0) for space in spaces]
    obstacles += [(box(at, (40, 40)), 4) for at, _ in ways.trail[::2]]
    obstacles += [(box(at, (50, 50)), 0.15) for water in ways.waters for at, _ in water[::3]]
    obstacles += [(box(at, (70, 70)), 1) for deck in ways.bridges + ways.jetties for at in deck[::3]]
    obstacles += [(box(at, (70, 56)), 2) for at in ways.raft[::4]]
    obstacles += [(frame(landmark).scale_by(0.8, 0.76), 3) for landmark in board.landmarks]
    obstacles += [
        (box(at, (44, 44)), 60) for hut in board.landmarks if hut.picture in HUTS for at in _counter(hut)
    ]
    labels = []
    for landmark in board.landmarks:
        if landmark.label:
            size = (_label_width(landmark.label) + LABEL_MARGIN, LABEL_HEIGHT)
            tag = _best_place(frame(landmark), size, obstacles, FRect((0, 0), board.size).inflate(-8, -8))
            obstacles.append((tag.inflate(8, 8), 100))
            labels.append(Label(landmark.label, tag.center, size))
    return labels


def _label_width(label: str) -> float:
    if not label.isascii():
        return lettering.measure(label, "display", lettering.SMALLEST)
    return LETTER_WIDTH * sum(1.5 if letter in "mwMW" else 1 for letter in label)


def _best_place(picture: FRect, size: Point, obstacles: list[tuple[FRect, float]], bounds: FRect) -> FRect:
    foot = (picture.centerx, picture.bottom + 8)
    home = box(foot, size)
    lefts = [home.move(across, 0).clamp(bounds).x for across in range(-140, 141, 14)]
    downs = range(-int(picture.height) // 8 * 8 - 56, 57, 8)
    tops = [home.move(0, down).clamp(bounds).y for down in downs]
    reach = FRect((lefts[0], tops[0]), size).union((lefts[-1], tops[-1]), size)
    near = [each for each in obstacles if reach.colliderect(each[0])]
    boxes = [each for each, _ in near]
    # What it costs to stray from the foot. Just above the picture is the next best place.
    columns = [(8 * abs(x - home.x), x) for x in lefts]
    rows = [(6 * min(abs(y - home.y), 60 + abs(y + size[1] - picture.top)), y) for y in tops]
    places = sorted([(aside + astray, x, y) for aside, x in columns for astray, y in rows])

    best, least = home, math.inf
    for cost, x, y in places:
        if cost >= least:
            break
        tag = FRect((x, y), size)
        total = cost
        for hit in tag.collidelistall(boxes):
            covered = tag.clip(boxes[hit])
            total += covered.w * covered.h * near[hit][1]
            if total >= least:
                break
        else:
            best, least = tag, total
    return best


def _counter(hut: Landmark) -> tuple[Point, ...]:
    x, y = hut.at
    return tuple((x + side * COUNTER[0] * hut.width, y + COUNTER[1] * hut.width) for side in (-1, 0, 1))


def _ripples(board: Board, ways: Ways, labels: list[Label]) -> list[Point]:
    """On open water, as the scene draws them over the painting."""
    chance = Random(board.title)
    covered = [*map(frame, board.landmarks), *(box(label.at, label.size) for label in labels)]
    decks = Nearby((at for deck in ways.bridges + ways.jetties for at in deck), 64)
    spots = [
        (x + chance.uniform(-8, 8), y + chance.uniform(-14, 14))
        for each in ways.waters
        for (x, y), _ in each[::5]
    ]
    return [at for at in spots if decks.nearest(at) is None and box(at, (30, 12)).collidelist(covered) < 0]


def _fireflies(board: Board) -> list[Point]:
    chance = Random(board.title)
    haunts = [frame(landmark) for landmark in board.landmarks if art_of(landmark.picture).fireflies]
    return [
        (
            haunt.centerx + side * haunt.width * chance.uniform(0.3, 0.55),
            chance.uniform(haunt.top, haunt.bottom),
        )
        for haunt in haunts
        for side in (-1, 1, -1, 1)
    ]
