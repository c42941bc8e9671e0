"""The game's narrowest escape, acted again."""

from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.host.host import AnyHost
from game.puppets.show import Show
from game.rules.lost_city.tracks import LEGEND_TRACK, WEAPONS
from game.scenes.lost_city.places import STORY
from game.storage.notes import Moment
from game.ui import theme
from game.ui.layout import FILL, anchored, rows
from game.ui.stage import Stage

PLIGHT_MS = 1400  # for remembering the fix that they were in


class BestEscape:
    def __init__(self, stage: Stage, host: AnyHost, moment: Moment) -> None:
        track, recordings = moment.facts.get("track", LEGEND_TRACK), stage.stories.recordings
        track = track if track in stage.stories.tracks else LEGEND_TRACK
        self._stage, self._title = stage, recordings[track].title
        self._weapon = dict(enumerate(WEAPONS)).get(moment.facts.get("weapon", -1))
        self._show = Show(stage.stories, track, host.players[moment.seat].character)
        self._show.finish()
        stage.canvas.preload(self._show.pictures(STORY))
        self._age = 0.0

    @property
    def done(self) -> bool:
        return self._age >= PLIGHT_MS and not self._show.ending

    def update(self, ms: float) -> None:
        before, self._age = self._age, self._age + ms
        if before < PLIGHT_MS <= self._age:
            self._show.end(True, self._weapon)
        self._show.update(ms, self._stage.audio)

    def draw(self, canvas: Canvas, box: Box) -> None:
        room, title = rows(box, FILL, 64)
        stage = anchored(room, "centre", min(room.w, room.h * STORY.w / STORY.h), FILL)
        self._show.draw(canvas, stage, self._stage.settings.calm, cut_for=STORY)
        canvas.text(self._title, title, theme.LIGHT_SUBHEADING)
