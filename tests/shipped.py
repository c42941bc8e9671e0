"""The shipped stories, loaded once for all the tests."""

from functools import partial

from game.content import boards
from game.content.stories import load_stories

STORIES = load_stories()
PERILS = STORIES.perils
load_board = partial(boards.load_board, perils=PERILS)
