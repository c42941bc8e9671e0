"""While a card's story plays, the others call whether it will end well."""

from functools import partial
from itertools import count

from game.engine import keys
from game.engine.canvas import Canvas
from game.scenes.calls import star_flight
from game.scenes.lost_city.context import RaceContext
from game.scenes.lost_city.places import MAP
from game.scenes.seats import people, snatch_keys
from game.storage.notes import STAR
from game.ui import theme
from game.ui.targets import Target

LESSON = "lesson-city-calls"
STARS = theme.ON_PICTURE._replace(size=26)


class Onlookers:
    def __init__(self, context: RaceContext) -> None:
        self._context, self._calls, self._roster = context, context.calls, context.display.roster
        self._offers = count()

    @property
    def calling(self) -> set[int]:
        """The seats that may call, or have."""
        return {*self._calls.callers, *self._context.host.notes.calls}

    def invite(self, listener: int) -> str | None:
        """Returns a line that explains it, if it is new to any of them.

        Calls that are still open were made at a door, and are about the trial behind it.
        """
        if self._calls.callers:
            return None
        self._context.host.notes.calls.clear()
        self._calls.open(next(self._offers), but=[listener])
        return (
            LESSON
            if self._calls.callers and self._context.guide.takes_up(LESSON, for_everyone=True)
            else None
        )

    def reward(self, went_well: bool) -> None:
        for number, seat in enumerate(self._calls.settle(went_well)):
            goal = self._roster.stars_box(seat).centre
            self._context.effects.fly(star_flight(self._context.stage, seat, MAP.centre, goal, number))
            self._roster.react(seat, "cheer")

    def targets(self) -> list[Target]:
        """A player's plate is their key, for a pointer."""
        seats = () if self._context.stage.focus.by_keys else self._calls.callers
        return [
            Target(
                f"call-{seat}",
                self._roster.box(seat),
                partial(self._calls.press, seat),
                rapid=True,
                sound=None,
            )
            for seat in seats
        ]

    def draw(self, canvas: Canvas) -> None:
        context, players = self._context, self._context.host.players
        for seat in self.calling:
            key, call = self._roster.call_boxes(seat)
            if seat in self._calls.callers:
                canvas.frame("ui/keycap", key, corner=22)
                canvas.text(keys.label(snatch_keys(players)[seat]), key.inset(6).moved(0, -4), theme.NAME)
            self._calls.draw(canvas, seat, players[context.display.listener].character, call)
        for seat in people(players):
            if stars := context.host.notes.count(seat, STAR) - context.effects.on_the_way(f"star-{seat}"):
                box = self._roster.stars_box(seat)
                canvas.sprite("icons/star", box.centre, box.w)
                canvas.text(str(stars), box.inset(4, 8).moved(0, 2), STARS)
