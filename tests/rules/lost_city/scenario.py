"""A small trail, and a game on it that a test can arrange, with a loaded die and a tame Oracle."""

from functools import cache
from itertools import count

from msgspec.structs import replace

from game.rules.core import with_item
from game.rules.lost_city import RULES, check, new_game
from game.rules.lost_city import actions as a
from game.rules.lost_city import tracks as t
from game.rules.lost_city.board import Board, Space
from game.rules.lost_city.legal import prompted
from game.rules.lost_city.play import Play
from game.rules.lost_city.setup import COINS
from tests.shipped import STORIES

RIVERSIDE, MIDWAY, LAST_POST = 8, 26, 36
DEATH_RIVER, PIRANHA_FALLS, SNAKE_GROVE = 11, 15, 30
JETTY, GREY_ROCK, TEMPLE = 18, 22, 44
ALL = t.WEAPONS


def board(posts=(RIVERSIDE, MIDWAY, LAST_POST), perils=None, jetty=JETTY, rock=GREY_ROCK, temple=TEMPLE):
    kinds = {0: "compass", jetty: "jetty", rock: "grey-rock", temple: "temple"} | dict.fromkeys(posts, "post")
    if perils is None:
        perils = {DEATH_RIVER: "death-river", PIRANHA_FALLS: "piranha-falls", SNAKE_GROVE: "snake-grove"}
    kinds |= dict.fromkeys(perils, "red")
    trail = tuple(Space(kinds.get(at, "yellow"), (at, 0), perils.get(at)) for at in range(temple + 1))
    return Board("Test", (100, 100), trail)


@cache
def small_setup():
    return STORIES.setup(board())


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]


class Game:
    """Seat 0 starts. `me` is seat 0's explorer."""

    def __init__(self, seats=2, setup=None, **explorer):
        self.state = new_game(setup or small_setup(), seats, 0, seed=1)
        self.put(0, **explorer)

    @property
    def table(self):
        return self.state.table

    @property
    def me(self):
        return self.table.explorers[0]

    @property
    def seat(self):
        return self.table.turn.seat

    @property
    def legal(self):
        return RULES.legal_actions(self.state)

    @property
    def prompt(self):
        return list(prompted(self.state.setup, self.table))

    def change(self, **changes):
        self.state = replace(self.state, table=replace(self.table, **changes))

    def put(self, seat, **changes):
        """Coins come from the Temple, and weapons from the first post that has them."""
        stock = dict(self.table.stock)
        for weapon in changes.get("weapons", ()):
            post = next(post for post in stock if weapon in stock[post])
            stock[post] = tuple(kind for kind in stock[post] if kind != weapon)
        explorers = with_item(self.table.explorers, seat, replace(self.table.explorers[seat], **changes))
        self.change(explorers=explorers, stock=stock, temple_coins=COINS - sum(e.coins for e in explorers))
        return self

    def do(self, action):
        assert action in self.legal
        self.state, events = RULES.apply(self.state, action, self.state.now + 1)
        check(self.state)
        return list(events)

    def load(self, counter, wanted):
        """Winds a counter of luck on to where it gives what is wanted."""
        for number in count(getattr(self.table, counter)):
            self.change(**{counter: number})
            if wanted(Play(self.state)):
                break
        if self.state.lingering:
            self.state = replace(self.state, lingering=replace(self.state.lingering, **{counter: number}))

    def roll(self, face, action=None):
        self.load("rolls", lambda play: play.roll("move") == face)
        return self.do(action or a.Roll())

    def buy_roll(self, face, seat=0):
        return self.roll(face, a.BuyRoll(seat))

    def ask(self, yes, action=None):
        self.load("questions", lambda play: play.ask("coin") == yes)
        return self.do(action or a.Ask())

    def enter(self, colour):
        self.change(eye=next(other for other in t.COLOURS if other != colour))
        self.load("questions", lambda play: (play.ask("door"), play.table.eye)[1] == colour)
        return self.do(a.Ask())

    def walk_to(self, space):
        """The player whose turn it is arrives by a roll of one."""
        self.put(self.seat, space=space - 1)
        events = self.roll(1)
        return events + self.do(a.MoveTo(space)) if a.MoveTo(space) in self.legal else events

    def pass_turn(self):
        return self.walk_to(20)

    def draw(self, instruction, at=24):
        """The player whose turn it is lands on a token, and draws an adventure with this instruction."""
        setup = self.state.setup
        number = setup.cards.adventures[0].track
        tracks = setup.tracks | {number: replace(setup.tracks[number], instruction=instruction)}
        self.state = replace(self.state, setup=replace(setup, tracks=tracks))
        self.change(piles={**self.table.piles, "adventures": (0,)}, tokens=(at, 3, 5, 7))
        self.walk_to(at)
        self.do(a.MoveToken(at, 1))
        return self.do(a.DrawCard())

    def reach_final(self):
        """The player whose turn it is, at the Temple with a machete, passes the thorns to an easy final."""
        self.enter("green")
        assert isinstance(self.state.setup.tracks[self.table.phase.track].instruction, t.AskOracle)

    def fail_final(self):
        self.reach_final()
        events = self.ask(False)
        return events + self.do(a.Decline()) if a.BuyAnswer() in self.legal else events


def challenge(kind, **terms):
    """It wins two spaces or loses three."""
    return kind(success=t.Move(2), failure=t.Move(-3), **terms)
