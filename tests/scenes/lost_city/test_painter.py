import math
from itertools import combinations

import pygame
import pytest
from font_fredoka_one import FredokaOne

from game.content.board_objects import PICTURES
from game.content.boards import BOARDS, STARTER
from game.content.geometry import walk
from game.rules.lost_city.board import HUTS, SPACE_WIDTH, Board, Space
from game.scenes.lost_city.painter import paint, paint_land, paint_with
from game.scenes.lost_city.painter.cutouts import Cutouts
from game.scenes.lost_city.painter.layout import box, frame, lay_out
from game.scenes.lost_city.painter.ways import find_ways
from tests.content.maps import Draft
from tests.shipped import load_board

BLEED = 150
SCALE = 0.5


@pytest.fixture(scope="module", params=sorted(BOARDS.glob("*.tmx")), ids=lambda path: path.stem)
def board(request):
    return load_board(request.param)


@pytest.fixture(scope="module")
def painting(board):
    return paint(board, SCALE, BLEED)


def colour(painting, at):
    return painting.get_at([round((each + BLEED) * SCALE) for each in at])


def is_water(pixel):
    return pixel.b > 170 and pixel.b > pixel.r + 60


def test_a_painting_covers_the_board_and_its_bleed(painting):
    assert painting.size == (918, 630)


def test_a_board_is_painted_the_same_every_time(board, painting):
    assert pygame.image.tobytes(paint(board, SCALE, BLEED), "RGB") == pygame.image.tobytes(painting, "RGB")


def test_spaces_show_their_colours(board, painting):
    for space in board.trail:
        pixel = colour(painting, (space.at[0] + 12, space.at[1] + 6))
        if space.kind in ("yellow", "red"):
            assert pixel.r > 180 > pixel.b
            assert (pixel.g > 150) == (space.kind == "yellow")


def test_a_river_runs_on_through_the_bleed(painting):
    assert sum(is_water(painting.get_at((x, 0))) for x in range(painting.width)) > 20


def test_the_raft_and_most_ripples_are_on_open_water(board, painting):
    layout = lay_out(board)
    assert is_water(colour(painting, layout.raft[len(layout.raft) // 2]))
    assert sum(is_water(colour(painting, at)) for at in layout.ripples) > 0.85 * len(layout.ripples)


def test_a_bridge_stands_wherever_the_trail_crosses_water(board):
    assert len(find_ways(board).bridges) == (2 if board.title == "The Short Trail" else 1)


def test_a_bridge_carries_the_trail_over_itself_but_not_past_itself():
    def bridges(*corners):
        trail = tuple(Space("yellow", at) for at in walk(corners, 70))
        return find_ways(Board("", (1536, 960), trail)).bridges

    (bridge,) = bridges((100, 400), (800, 400), (800, 120), (450, 120), (450, 800))
    assert all(abs(x - 450) < 5 for x, _ in bridge)
    assert bridge[0][1] < 400 - 31 < 400 + 31 < bridge[-1][1]
    assert not bridges((100, 400), (800, 400), (800, 470), (100, 470))


def test_kept_cutouts_paint_the_same(board, painting):
    cutouts = Cutouts(SCALE, lasting=True)
    paint_land(Board("", board.size, ()), cutouts)
    again = paint_with(cutouts, board, BLEED)
    assert pygame.image.tobytes(again, "RGB") == pygame.image.tobytes(painting, "RGB")


def test_labels_keep_clear_of_spaces_of_each_other_and_of_the_edge(board):
    tags = [box(label.at, label.size) for label in lay_out(board).labels]
    spaces = [box(space.at, (SPACE_WIDTH, SPACE_WIDTH)) for space in board.trail]
    assert len(tags) == sum(bool(landmark.label) for landmark in board.landmarks)
    assert all(tag.collidelist(spaces) < 0 and pygame.FRect((0, 0), board.size).contains(tag) for tag in tags)
    assert not any(a.colliderect(b) for a, b in combinations(tags, 2))


def test_a_label_is_wide_enough_for_its_text(board):
    pygame.font.init()
    font = pygame.font.Font(FredokaOne, 26)
    assert all(font.size(label.text)[0] + 12 <= label.size[0] for label in lay_out(board).labels)


def test_each_post_shows_three_weapons_in_its_own_hut(board):
    stocks = lay_out(board).stocks
    huts = [frame(landmark) for landmark in board.landmarks if landmark.picture in HUTS]
    assert list(stocks) == [index for index, space in enumerate(board.trail) if space.kind == "post"]
    assert sorted(box(middle, (40, 40)).collidelist(huts) for _, middle, _ in stocks.values()) == [
        *range(len(huts))
    ]
    assert all(math.dist(left, middle) >= 40 for left, middle, _ in stocks.values())


def test_scenery_and_lines_of_no_length_are_painted(tmp_path):
    draft = Draft(tmp_path)
    draft.add(PICTURES[-1], 900, 100)
    draft.add_line("River", [(900, 300), (900, 300)])
    draft.delete(*draft.layer("Raft"))
    draft.add_line("Raft", [(510, 400), (510, 400)])
    plain, changed = (paint(board, SCALE, BLEED) for board in (load_board(STARTER), draft.load()))
    assert colour(plain, (930, 100)) != colour(changed, (930, 100))
    assert colour(plain, (1360, 170)) == colour(changed, (1360, 170))
