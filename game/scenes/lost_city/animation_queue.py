"""Plays animations one after another, and keeps the narrator in step with them."""

from collections import deque
from collections.abc import Callable

from game.ui.audio import Audio
from game.ui.motion import Script, Steps


class AnimationQueue:
    def __init__(self, audio: Audio) -> None:
        self._audio = audio
        self.hurried = False  # until all that is queued has been shown
        self.hurries_bots = False  # and on, until a person is asked something
        self._queue: deque[Steps] = deque()
        self._script = Script()
        self._pose: Callable[[float], object] | None = None
        self._announcing = False

    @property
    def running(self) -> bool:
        return self._script.running

    @property
    def talking(self) -> bool:
        """Whether a prompt would cut across a track or a result."""
        return self._announcing or self._audio.track is not None

    def add(self, steps: Steps) -> None:
        self._queue.append(steps)
        if not self.running:
            self._script = Script(self._play())

    def over(self, ms: float, pose: Callable[[float], object]) -> Steps:
        """Calls `pose` in every frame, with a number that runs from 0 to 1."""
        self._pose = pose
        yield ms
        self._pose = None
        pose(1)

    def say(self, line: str, at_once: bool = False) -> None:
        self._audio.say(line, at_once=at_once)
        self._announcing = True

    def until_said(self) -> Steps:
        yield lambda: self.hurried or not self._audio.speaking

    def update(self, ms: float) -> None:
        self._script.update(ms)
        if self._pose:
            self._pose(self._script.t)
        self._announcing &= self._audio.speaking

    def _play(self) -> Steps:
        while self._queue:
            yield from self._queue.popleft()
