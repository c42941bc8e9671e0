"""A game is one entry in one table, even one for a lone player who loses."""

from msgspec import Struct

from game.catalogue import GAMES
from game.engine.geometry import STAGE, around
from game.host.game import Game
from game.rules.core import Rules, Step
from game.rules.players import Player
from game.scenes.covers import COVERS, Cover
from game.scenes.entry import Choices, Entry
from game.scenes.playing import GameScene, Score
from game.ui.targets import Target


class Candle(Struct, frozen=True):
    puffs: int


class CandleScene(GameScene):
    moving = sand_runs = False
    clock_rate = 1

    @property
    def finished(self):
        return self.host.over

    def game_targets(self):
        return [Target("puff", around(STAGE.centre, 200), lambda: self.act("puff"))]

    def score(self):
        return Score([[]])

    def nothing(self, *arguments):
        return None

    show = animate = prompt = draw_game = nothing


RULES = Rules(
    legal_actions=lambda state: ["puff"],
    apply=lambda state, action, now: Step(Candle(state.puffs + 1), ["puffed"]),
    deadline=lambda state: None,
    is_over=lambda state: state.puffs == 2,
    winners=lambda state: (),
)
CANDLE = Entry(
    game=Game("candle", "Candle", Candle, RULES, check=lambda state: None, seats=lambda state: 1),
    scene=CandleScene,
    start=lambda seating, choices, stories: Candle(0),
    restart=lambda seating, state: Candle(0),
    rules_pages={},
    players=range(1, 2),
)


def test_it_is_started_saved_continued_lost_and_counted(pilot, monkeypatch):
    monkeypatch.setitem(COVERS, "candle", Cover("candle", "Candle", "Keep it alight"))
    monkeypatch.setitem(GAMES, "candle", CANDLE)
    pilot.flow.start("candle", (Player("frog"),), Choices())
    for name in ("puff", "pause", "leave", "continue-candle", "puff"):
        pilot.click(name)
    pilot.wait_for("rematch")
    pilot.picture()
    assert "Not this time!" in [" ".join(each.fitted.lines) for each in pilot.stage.canvas.written]
    assert [(line.games, line.wins) for line in pilot.store.family.people] == [(1, {})]
    pilot.click("rematch")
    assert pilot.stage.scene.host.state == Candle(0)
