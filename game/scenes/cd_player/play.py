"""A track's puppet play, with a choice of explorer and of ending."""

from collections.abc import Callable
from functools import partial

from game.content.staging.script import FAILURE, SUCCESS
from game.engine.canvas import Canvas, Picture
from game.engine.geometry import shifted
from game.puppets.show import Show
from game.rules.lost_city.tracks import Challenge
from game.rules.players import CHARACTERS
from game.scenes.cd_player import places
from game.scenes.cd_player.places import SCREEN
from game.scenes.cd_player.sleeve import draw_border
from game.ui.stage import Stage
from game.ui.targets import Button, Target

ENDINGS = {SUCCESS: (places.SUCCESS, "cheer", "tick"), FAILURE: (places.FAILURE, "groan", "cross")}
MARK_WIDTH, MARK_INSET = 58, 22


class Play:
    def __init__(self, stage: Stage, track: int, explorer: str, stop_story: Callable[[], None]) -> None:
        self._stage, self._stop_story = stage, stop_story
        self.explorer = explorer
        self.show = Show(stage.stories, track, explorer)
        rules = stage.stories.tracks.get(track)
        self._challenge = rules.instruction if rules and isinstance(rules.instruction, Challenge) else None
        self._successes = 0

    @property
    def endings(self) -> list[str]:
        """Only a challenge can go two ways."""
        return list(ENDINGS) if self._challenge else []

    def pictures(self) -> list[Picture]:
        return self.show.pictures(SCREEN)

    def toys(self) -> list[Target]:
        return self.show.targets(SCREEN, self._stage.settings.calm)

    def buttons(self) -> list[Button]:
        face = f"cast/{self.explorer}-face"
        buttons = [Button("explorer", places.EXPLORER, self._next_explorer, rapid=True, icon=face)]
        for name in self.endings:
            box, mood, _ = ENDINGS[name]
            buttons.append(
                Button(name.lower(), box, partial(self._end, name), icon=f"{face}-{mood}", look="paper")
            )
        return buttons

    def draw(self, canvas: Canvas) -> None:
        draw_border(canvas, SCREEN)
        self.show.draw(canvas, SCREEN, self._stage.settings.calm)

    def draw_marks(self, canvas: Canvas) -> None:
        """What each of its buttons does, in a corner of the face."""
        marks = [(places.EXPLORER, "swap"), *((ENDINGS[name][0], ENDINGS[name][2]) for name in self.endings)]
        for box, icon in marks:
            canvas.sprite(
                f"icons/{icon}", shifted((box.right, box.bottom), -MARK_INSET, -MARK_INSET), MARK_WIDTH
            )

    def _next_explorer(self) -> None:
        self.explorer = CHARACTERS[(CHARACTERS.index(self.explorer) + 1) % len(CHARACTERS)]
        before, self.show = self.show, Show(self._stage.stories, self.show.track, self.explorer)
        if before.time:
            self.show.seek(min(before.time, before.story_s))

    def _end(self, name: str) -> None:
        """Every second success is the weapon's, where one helps."""
        self._stop_story()
        weapon = None
        if name == SUCCESS:
            self._successes += 1
            if self._challenge and self._successes % 2 == 0:
                weapon = self._challenge.weapon
        self.show.end(name == SUCCESS, weapon)
