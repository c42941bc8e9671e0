"""A chapter's opening or closing, or the campfire, acted on the whole screen."""

from collections.abc import Iterable, Sequence

from game.engine.canvas import Canvas, Picture
from game.engine.geometry import STAGE
from game.puppets.show import Show
from game.rules.players import Player
from game.ui import theme
from game.ui.layout import anchored
from game.ui.stage import Stage
from game.ui.targets import Button, Target

SKIP = anchored(STAGE.inset(4, 0), "bottom-right", 260, 84, margin=16)
UNSKIPPABLE_MS = 1500  # or the press that led here would skip it
LONGEST_WAIT_MS, LAST_LOOK_MS = 1200, 500


class Telling:
    def __init__(self, stage: Stage, track: int, players: Sequence[Player], star: int) -> None:
        """The story happens to the explorer at the seat `star`."""
        self._stage = stage
        friends = [player.character for seat, player in enumerate(players) if seat != star]
        self._show = Show(stage.stories, track, players[star].character, friends)
        self._age = self._silent_ms = 0.0
        self._begun = False
        self._begin()

    @property
    def finished(self) -> bool:
        return self._silent_ms >= LAST_LOOK_MS

    def pictures(self) -> Iterable[Picture]:
        return self._show.pictures(STAGE)

    def targets(self) -> list[Target]:
        """One for all the puppets, as finding where each is would take a fifth of every frame."""
        toys = [Target("toys", STAGE, self._touch, rapid=True, sound=None)]
        skip = Button("skip", SKIP, self._skip, default=True, label="Skip", icon="icons/skip")
        return [*toys, skip] if self._age >= UNSKIPPABLE_MS else toys

    def press(self, seat: int) -> None:
        """A key tickles a puppet."""
        if toys := self._show.targets(STAGE, self._stage.settings.calm):
            toys[seat % len(toys)].press()

    def update(self, ms: float) -> None:
        self._age += ms
        if not self._begun:
            self._begin()
        self._show.update(ms, self._stage.audio)
        if self._begun and not self._stage.audio.track:
            self._silent_ms += ms

    def draw(self, canvas: Canvas) -> None:
        if canvas.view != STAGE:
            canvas.fill(canvas.view, theme.NIGHT)
        self._show.draw(canvas, STAGE, self._stage.settings.calm)

    def _begin(self) -> None:
        """The voice waits for the puppets, but not for long."""
        if self._show.can_begin(self._stage.canvas, STAGE) or self._age >= LONGEST_WAIT_MS:
            self._begun = True
            self._stage.audio.play_track(self._show.track)

    def _touch(self) -> None:
        self._show.touch(self._stage.pointer, STAGE, self._stage.settings.calm)

    def _skip(self) -> None:
        self._stage.audio.stop()
        self._silent_ms = LAST_LOOK_MS
