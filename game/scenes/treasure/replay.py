"""The game's best expedition, again: the cards pile up while the sand runs down."""

import math

from game.engine.canvas import Canvas
from game.engine.geometry import Box, shifted
from game.host.host import AnyHost
from game.rules.treasure.state import Ending, State
from game.scenes.problems.card import draw_card
from game.scenes.problems.hourglass import draw_hourglass
from game.storage.notes import Moment
from game.ui import theme
from game.ui.layout import FILL, below, columns, grid
from game.ui.motion import mix, overshoot, progress
from game.ui.stage import Stage

HUNT_MS, CHEER_MS = 3200, 2200
ACROSS, DOWN = 5, 2


def moment_of(state: State, ending: Ending) -> Moment:
    """A big haul is good, and the less sand to spare the better."""
    haul = len(ending.cards) + len(ending.bonus)
    facts = {
        "first": len(state.won[state.hunter]) - haul,
        "cards": haul,
        "left_ms": ending.sand_left_ms,
        "sand_ms": state.sand_ms,
    }
    return Moment(state.hunter, round(100 * haul * (2 - ending.sand_left_ms / state.sand_ms)), facts)


class BestExpedition:
    def __init__(self, stage: Stage, host: AnyHost, moment: Moment) -> None:
        facts = moment.facts
        self._audio, self._character = stage.audio, host.players[moment.seat].character
        self._cards = host.state.won[moment.seat][facts.get("first", 0) :][
            : min(facts.get("cards", 0), ACROSS * DOWN)
        ]
        self._left_ms, self._sand_ms = facts.get("left_ms", 0), max(1, facts.get("sand_ms", 1))
        self._age = 0.0

    @property
    def done(self) -> bool:
        return self._age >= HUNT_MS + CHEER_MS

    def update(self, ms: float) -> None:
        before, self._age = self._age, self._age + ms
        if before < HUNT_MS <= self._age:
            self._audio.effect("cheer")
        elif int(self._turned(before)) != int(self._turned(self._age)):
            self._audio.effect("card-flip")

    def draw(self, canvas: Canvas, box: Box) -> None:
        figure, glass, cards = columns(box.inset(30, 70), 300, 200, FILL, gap=20)
        t = progress(self._age, HUNT_MS)
        hop = 20 * abs(math.sin(self._age / (170 if t == 1 else 90)))
        canvas.sprite(
            f"cast/{self._character}-{'cheer' if t == 1 else 'idle'}",
            shifted(figure.centre, 0, -hop),
            figure.w,
        )
        left_ms = mix(self._sand_ms, self._left_ms, t)
        draw_hourglass(canvas, glass.centre, glass.w, min(1, left_ms / self._sand_ms), running=t < 1)
        canvas.text(f"{math.ceil(left_ms / 1000)} s", below(glass.inset(0, 40), 80), theme.GOLD_NUMBER)
        for index, (card, place) in enumerate(
            zip(self._cards, grid(cards, ACROSS, DOWN, gap=10), strict=False)
        ):
            size = overshoot(progress(self._turned(self._age) - index, 1))
            draw_card(canvas, card, place.centre, min(place.w, place.h / 1.42), (size, size))

    def _turned(self, age: float) -> float:
        return len(self._cards) * progress(age, HUNT_MS)
