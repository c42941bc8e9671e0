"""Casts the next story on a thread, as that is the work of half a dozen frames."""

from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from game import lull
from game.content.stories import Stories
from game.engine.canvas import Picture
from game.puppets.cover import cover_moment
from game.puppets.show import Show
from game.rules.players import Character
from game.scenes.lost_city.places import STORY


class _Ready(NamedTuple):
    show: Show
    pictures: list[Picture]


class Casting:
    def __init__(self, stories: Stories, characters: Sequence[Character]) -> None:
        self._stories, self._characters = stories, characters
        self._thread = ThreadPoolExecutor(1, "casting")
        self._wanted: tuple[int, int] | None = None  # a track, and the seat that it is for
        self._next: Future[_Ready] = Future()

    @property
    def pictures(self) -> list[Picture]:
        """Of the next story's opening. There are none until it has been cast."""
        return self._next.result().pictures if self.ready else []

    @property
    def ready(self) -> bool:
        return self._next.done()

    def prepare(self, track: int, seat: int) -> None:
        if self._wanted != (track, seat):
            self._wanted, self._next = (track, seat), Future()
            lull.after_frame(partial(self._start, track, seat))

    def prepare_at_once(self, track: int, seat: int) -> None:
        self._wanted, self._next = (track, seat), Future()
        self._next.set_result(self._cast(track, seat))

    def take(self, track: int, seat: int) -> Show:
        """One that is not ready is cast here, as the thread keeps out of frames."""
        if self._wanted != (track, seat) or not self.ready:
            self.prepare_at_once(track, seat)
        show = self._next.result().show
        self._wanted, self._next = None, Future()
        return show

    def _start(self, track: int, seat: int) -> None:
        if self._wanted == (track, seat):
            self._next = self._thread.submit(self._cast, track, seat)

    def _cast(self, track: int, seat: int) -> _Ready:
        show = Show(self._stories, track, self._characters[seat])
        show.wait_at(cover_moment(show, self._stories.recordings[track]))
        return _Ready(show, show.pictures(STORY))
