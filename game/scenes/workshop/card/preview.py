"""Watching a card, or a part of it, just as the game will play it."""

from dataclasses import replace

from game.content.cards.card import Card, Phrase
from game.engine.canvas import Canvas
from game.puppets.show import Show
from game.rules.lost_city.tracks import Challenge
from game.scenes.workshop.card.places import THEATRE
from game.ui.motion import Script, Steps
from game.ui.stage import Stage
from game.ui.targets import Target

LOADING_MS, LAST_LOOK_MS = 500, 1200


class Preview:
    def __init__(
        self, stage: Stage, card: Card, character: str, part: Phrase | None = None, story: bool = True
    ) -> None:
        """Of one `part` of the story, or of all of it. With no `story` it starts at the instruction."""
        stage.stories.admit(card)
        self._stage, self._audio, self._track = stage, stage.audio, card.number
        self.show = Show(stage.stories, card.number, character)
        self.begun = False
        self._audio.stop()
        stage.canvas.preload(self.show.pictures(THEATRE))
        self._script = Script(self._phrase(part) if part else self._whole(story))

    @property
    def over(self) -> bool:
        return not self._script.running

    def toys(self) -> list[Target]:
        return self.show.targets(THEATRE, self._stage.settings.calm)

    def update(self, ms: float) -> None:
        self._script.update(ms)
        self.show.update(ms, self._audio)

    def draw(self, canvas: Canvas) -> None:
        self.show.draw(canvas, THEATRE, self._stage.settings.calm)

    def _curtain_up(self) -> Steps:
        latest = self._stage.now + LOADING_MS
        yield lambda: not self._stage.canvas.loading or self._stage.now > latest
        self.begun = True

    def _phrase(self, phrase: Phrase) -> Steps:
        yield from self._curtain_up()
        story = self._audio.parts_of(self._track, instruction=False)[0]
        self._audio.play_parts(replace(story, start=phrase.start))
        yield lambda: not self._audio.track or self._audio.position > phrase.end + 0.1

    def _whole(self, story: bool) -> Steps:
        yield from self._curtain_up()
        self._audio.play_track(self._track, story=story)
        yield lambda: not self._audio.track
        if isinstance(self._stage.stories.tracks[self._track].instruction, Challenge):
            for success in (True, False):
                self.show.seek(self.show.story_s)
                self.show.end(success)
                yield lambda: not self.show.ending
        else:
            yield LAST_LOOK_MS
