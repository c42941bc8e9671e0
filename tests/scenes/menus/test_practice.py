import pygame
import pytest
from msgspec import Struct
from msgspec.structs import replace

from game.engine.geometry import around
from game.rules.core import Step
from game.rules.players import Player
from game.rules.problems.table import Card, Problem, ProblemAction, ProblemEvent, moved, solved
from game.scenes.guide import Prompt
from game.scenes.problems import kinds
from game.scenes.problems.places import PANEL, PILE, TILE_PLACES
from game.scenes.problems.view import WINDOW, Print, ProblemView
from game.storage.store import Store
from game.ui.targets import Target
from tools.play.hands import Pointer
from tools.play.problems import tackle


def practise(pilot, kind):
    pilot.flow.home()
    for name in ("practice", kind):
        pilot.click(name)
    return pilot.stage.scene


def solve(pilot, practice):
    pilot.click("pile")
    pilot.wait(200)
    for _ in range(200):
        if not practice.table.card:
            return
        tackle(Pointer(pilot), practice, practice.view)
    pytest.fail("the problem is never solved")


@pytest.mark.parametrize("kind", kinds.PROBLEMS)
def test_practice_keeps_a_personal_best(pilot, kind):
    practice = practise(pilot, kind)
    for _ in range(2):
        solve(pilot, practice)
    assert pilot.store.family.find(Player("tiger")).best_ms("explorer", kind) == practice.best_ms > 0


def test_a_lucky_tap_before_the_card_shows_sets_no_record_and_saving_goes_on(pilot, home):
    practice = practise(pilot, "search")
    solve(pilot, practice)
    solve(pilot, practice)
    best = practice.best_ms
    pilot.press(PILE)
    pilot.wait(50)
    pilot.press(TILE_PLACES[practice.table.tiles.index(practice.table.card.tile)])
    assert not practice.table.card and practice.best_ms == best
    pilot.close()
    store = Store(home)
    assert (store.family.find(Player("tiger")).best_ms("explorer", "search"), store.take_notices()) == (
        best,
        [],
    )


def test_a_cubs_best_time_is_not_the_legends(pilot):
    pilot.flow.home()
    for name in ("practice", "cub", "mask"):
        pilot.click(name)
    cub = pilot.stage.scene
    solve(pilot, cub)
    solve(pilot, cub)
    for name in ("back", "legend", "mask"):
        pilot.click(name)
    assert cub.best_ms and pilot.stage.scene.best_ms is None


class Beat(ProblemAction, frozen=True):
    pass


class Beaten(ProblemEvent, frozen=True):
    pass


class Drum(Struct, Card, frozen=True, tag="drum"):
    gold: int
    beats: int

    def pose(self, table):
        return Step(replace(table, problem=Drumming(self)))


class Drumming(Struct, Problem, frozen=True, tag="drum"):
    card: Drum
    beats: int = 0

    def legal_actions(self, table):
        return [Beat()]

    def play(self, table, action, now):
        if self.beats + 1 == self.card.beats:
            return solved(moved(table, now), self.card)
        return Step(replace(moved(table, now), problem=Drumming(self.card, self.beats + 1)), [Beaten()])

    def suggest(self, table, solver):
        return Beat(), 500


class DrumView(ProblemView):
    @staticmethod
    def face(card):
        return [Print("ui/disc", WINDOW, 200)]

    def targets(self):
        return [Target("drum", around(PANEL.centre, 400), lambda: self.context.act(Beat()), default=True)]

    def prompt(self):
        return Prompt("okay", self.context.table.cards_posed)

    def draw(self, canvas, drop):
        canvas.fill(around(PANEL.centre, 400).moved(0, drop), "#ff00ff")


def test_a_problem_from_outside_the_game_is_registered_once_and_practised(pilot, request):
    kinds.register(kinds.ProblemKind(Drum, Drumming, DrumView, "ui/disc", own_cards=(Drum(1, beats=3),)))
    request.addfinalizer(lambda: kinds.PROBLEMS.pop("drum"))
    practice = practise(pilot, "drum")
    for name in ("pile", "drum", "drum"):
        pilot.click(name)
    pilot.wait(500)
    assert practice.table.problem == Drumming(Drum(1, 3), beats=2)
    assert pilot.picture().get_at(pilot.stage.canvas.to_pointer(PANEL.centre)) == pygame.Color("#ff00ff")
    pilot.click("drum")
    assert not practice.table.problem and practice.best_ms > 0


def test_every_card_of_the_game_is_registered():
    cards = {card for card in Card.__subclasses__() if card.__module__.startswith("game.")}
    assert cards == {kind.card for kind in kinds.PROBLEMS.values()}
