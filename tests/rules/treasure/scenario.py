"""A game of Jungle Treasure in which the test chooses the gems and the cards."""

from msgspec.structs import replace

from game.catalogue import GAMES
from game.content.levels import load_levels
from game.content.treasure import load_box
from game.host.host import Host
from game.rules.core import without
from game.rules.players import CHARACTERS, Player
from game.rules.problems import blocks
from game.rules.problems.play import TurnCard
from game.rules.problems.table import kind_of
from game.rules.problems.temple import PlaceBlock
from game.rules.problems.toss import Catch
from game.rules.treasure.actions import DrawGem, PassOn, SetOut, Stop
from game.rules.treasure.state import new_game

BOX = load_box()


def card(kind, **fields):
    return next(
        each
        for each in BOX.cards
        if kind_of(each) == kind and all(getattr(each, name) == value for name, value in fields.items())
    )


TOSS, ADVENTURER = card("toss"), card("adventurer")


class Game(Host):
    def __init__(self, levels=("explorer",) * 2, first=0, younger=False):
        state = new_game(BOX, tuple(load_levels()[level] for level in levels), first, 1, younger)
        super().__init__(GAMES["treasure"].game, state, tuple(map(Player, CHARACTERS[: len(levels)])), 1)
        self.act(SetOut())

    @property
    def table(self):
        return self.state.table

    @property
    def ending(self):
        return self.state.expedition.ending

    def change(self, **fields):
        self.state = replace(self.state, **fields)

    def draw(self, *gems):
        for gem in gems:
            bag = self.table.bag
            # With only this colour to hand (and one to spare, if the bag has more), luck has no say.
            self.change(table=replace(self.table, bag=(gem,) * min(2, len(bag))))
            assert self.act(DrawGem())
            self.change(table=replace(self.table, bag=without(bag, gem)))

    def turn(self, wanted):
        self.change(pile=(wanted, *without(self.state.pile, wanted)))
        assert self.act(TurnCard())
        self.advance(self.table.shown_at - self.now)

    def face(self, wanted):
        self.draw("green")
        self.turn(wanted)

    def win_a_toss(self):
        self.face(TOSS)
        assert self.act(Catch())

    def build(self, plan):
        for _ in blocks.BLOCKS:
            if self.table.card and (step := blocks.next_block(self.table.problem.site, plan)):
                assert self.act(PlaceBlock(*step))

    def pass_on(self):
        assert self.act(PassOn())
        self.act(SetOut())

    def short_expedition(self):
        self.draw("yellow")
        self.act(Stop())
        self.pass_on()

    def happened(self, kind):
        return [event for step in self.take_steps() for event in step.events if isinstance(event, kind)]
