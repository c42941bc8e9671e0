"""Games of random legal actions, undo included, checked at every step.

`python -m tests.rules.lost_city.random_play 10000` plays that many on every kind of board.
"""

import sys
from functools import cache
from random import Random

from game.bots.problems import any_of
from game.content.boards import shipped_boards
from game.rules.lost_city import RULES, check, new_game
from tests.rules.lost_city.scenario import board
from tests.shipped import STORIES, load_board

MOST_STEPS = 5000


@cache
def setups():
    """The shipped boards, and the least and the oddest that the rules accept."""
    least = board(posts=(8,), perils={}, jetty=9, rock=10, temple=11)
    crowded = board(
        posts=(8, 9), perils=dict.fromkeys((2, 4, 6, 12), "ghost-ruins"), jetty=13, rock=10, temple=14
    )
    return [STORIES.setup(each) for each in (*map(load_board, shipped_boards()), least, crowded)]


def random_game(seed, setup=None):
    """Yields the state before each action, the action, and the step that it made."""
    luck = Random(seed)
    seats = luck.randint(2, 4)
    state = new_game(setup or setups()[seed % len(setups())], seats, luck.randrange(seats), seed)
    for now in range(MOST_STEPS):
        action = any_of(RULES.legal_actions(state), luck)
        step = RULES.apply(state, action, now)
        assert step.state is not state
        check(step.state)
        yield state, action, step
        state = step.state
        if RULES.winners(state):
            return
    raise AssertionError(f"game {seed} did not end")


if __name__ == "__main__":
    lengths = [sum(1 for _ in random_game(seed)) for seed in range(int(sys.argv[1]))]
    print(f"{len(lengths)} games ended; {sum(lengths)} actions in all, at most {max(lengths)} in one")
