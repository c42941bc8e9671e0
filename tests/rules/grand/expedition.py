"""A Grand Expedition on the tests' small trail, and whole games of random actions.

`python -m tests.rules.grand.expedition 1000` plays that many.
"""

from functools import cache
from random import Random

from msgspec.structs import replace

from game.bots.grand import plan
from game.bots.problems import any_of
from game.content.grand import load_terms
from game.content.levels import load_levels
from game.content.treasure import load_box
from game.rules.grand import RULES, check, new_game
from game.rules.lost_city import actions as a
from game.rules.problems.adventurer import Adventurer
from game.rules.problems.play import TurnCard
from tests.rules.lost_city.random_play import setups
from tests.rules.lost_city.scenario import TEMPLE, Game, small_setup

MOST_STEPS = 20_000
# Red spaces, by the first card of their pile.
CROCODILE, PIRANHAS = 11, 15


@cache
def parts():
    return load_box(), load_terms()


def start(setup, levels, seed):
    return new_game(setup, *parts(), tuple(load_levels()[name] for name in levels), 0, seed)


class Expedition:
    """Seat 0 starts. `me` is seat 0's explorer."""

    def __init__(self, level="explorer", setup=None, seed=1, **explorer):
        self.state = start(setup or small_setup(), (level, "explorer"), seed)
        self.now = 0
        self.arrange(lambda game: game.put(0, **explorer))

    @property
    def me(self):
        return self.state.race.table.explorers[0]

    @property
    def ordeal(self):
        return self.state.ordeal

    @property
    def legal(self):
        return RULES.legal_actions(self.state)

    def arrange(self, change):
        game = Game()
        game.state = self.state.race
        change(game)
        self.state = replace(self.state, race=game.state)

    def do(self, action, after_ms=0):
        self.now += after_ms
        before = self.state
        self.state, events = RULES.apply(before, action, self.now)
        assert self.state is not before
        check(self.state)
        return list(events)

    def walk_to(self, space):
        self.arrange(lambda game: game.put(game.seat, space=space - 1))
        self.arrange(lambda game: game.load("rolls", lambda play: play.roll("move") == 1))
        events = self.do(a.Roll())
        return events + self.do(a.MoveTo(space)) if a.MoveTo(space) in self.legal else events

    def meet_peril(self, space):
        self.walk_to(space)
        self.arrange(lambda game: game.change(piles=dict.fromkeys(game.table.piles, (0,))))
        return self.do(a.DrawCard())

    def meet_final(self, door):
        self.walk_to(TEMPLE)
        return self.enter(door)

    def enter(self, door):
        self.arrange(lambda game: game.change(eye="white"))
        self.arrange(lambda game: game.load("questions", lambda play: shows(play, door)))
        return self.do(a.Ask())

    def face(self, *kinds):
        """Turns the first card of an ordeal of just these kinds of problem."""
        cards = tuple(next(card for card in self.state.box.cards if isinstance(card, kind)) for kind in kinds)
        self.state = replace(self.state, ordeal=replace(self.ordeal, cards=cards))
        return self.do(TurnCard())

    def solve(self):
        """A bot's moves, made in next to no time."""
        events = []
        for _ in range(100):
            if not self.ordeal:
                break
            pause = 200 if isinstance(self.state.table.card, Adventurer) else 1
            events += self.do(plan(self.state, self.state.table.hunter, "hard", 1).action, pause)
        return events

    def run_out(self):
        at, action = RULES.deadline(self.state)
        return self.do(action, at - self.now)


def shows(play, colour):
    play.ask("door")
    return play.table.eye == colour


def random_game(seed):
    """Yields the state before each action, the action, its time and its step.

    Most moves on a problem are a bot's, since no temple is ever built at random.
    """
    luck = Random(seed)
    levels = luck.choices(list(load_levels()), k=luck.randint(2, 4))
    state, now = start(setups()[seed % len(setups())], levels, seed), 0
    for _ in range(MOST_STEPS):
        now += luck.randrange(1500) if luck.random() < 0.99 else 60_000  # a daydream
        legal, due = RULES.legal_actions(state), RULES.deadline(state)
        # With every hand on its way to the adventurer, there is only a deadline to wait for.
        action = any_of(legal, luck) if legal else due.action
        if (
            state.table.card
            and luck.random() < 0.8
            and (move := plan(state, state.table.hunter, "hard", seed))
        ):
            action = move.action
        if due and due.at <= now:
            now, action = due
        step = RULES.apply(state, action, now)
        check(step.state)
        yield state, action, now, step
        state = step.state
        if RULES.winners(state):
            return
    raise AssertionError(f"game {seed} did not end")
