"""Which stories the family has heard often enough for a reminder to do."""

from dataclasses import replace

from game.rules.lost_city.tracks import LEGEND_TRACK
from game.scenes.lost_city.card_face import HOME_MADE
from game.scenes.lost_city.context import RaceContext, is_brief
from game.ui.audio import Part, line_part

TELLINGS, LEGEND_TELLINGS = 2, 1  # in full
BEFORE_TITLE_S, AFTER_TITLE_S = 0.3, 0.4


class KnownStories:
    def __init__(self, context: RaceContext) -> None:
        self._context, self._heard = context, context.hooks.family.heard
        self._told_today: set[str] = set()

    def is_told_in_full(self, track: int, seat: int) -> bool:
        if self._context.stage.settings.tell_everything:
            return True
        telling = self._telling(track)
        if track == LEGEND_TRACK:
            return self._heard.get(telling, 0) < LEGEND_TELLINGS
        if track in self._context.stage.stories.own:
            # Its maker wants it whole in every game, and at first even when a bot has drawn it.
            wanted = self._heard.get(telling, 0) < TELLINGS or not is_brief(self._context, seat)
            return wanted and telling not in self._told_today
        fresh = telling not in self._told_today and self._heard.get(telling, 0) < TELLINGS
        return fresh and not is_brief(self._context, seat)

    def note_told(self, track: int) -> None:
        """Hearing it again in the same game does not count twice."""
        if (telling := self._telling(track)) not in self._told_today:
            self._told_today.add(telling)
            self._heard[telling] = self._heard.get(telling, 0) + 1

    def reminder(self, track: int) -> Part:
        """The title, with which every track begins. A home-made card's is only shown."""
        stories = self._context.stage.stories
        if track in stories.own:
            return replace(line_part(HOME_MADE), track=track)
        title = stories.recordings[track].captions[0]
        start = max(0, title.start - BEFORE_TITLE_S)
        return Part(stories.sound_file(track), start, title.end + AFTER_TITLE_S, (title,), track)

    def _telling(self, track: int) -> str:
        """Each of a family's takes is a story of its own."""
        if card := self._context.stage.stories.own.get(track):
            return card.telling
        return f"{track} {self._context.stage.audio.telling(track)}".strip()
