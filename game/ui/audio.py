"""The CD's replacement: tracks by number, voice lines, music and effects.

It keeps its own time, so captions and the game go on just the same with no sound at all.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.content.speech import (
    MUSIC_TRACK,
    Caption,
    line_file,
    load_line_lengths,
    load_lines,
)
from game.content.stories import Stories
from game.engine.mixer import Mixer
from game.engine.music import Music, Piece
from game.paths import AUDIO

DUCKED = 0.4  # of the music's volume, under a line; under a track it stops
BREATH_S = 0.15
READING_LETTERS_A_SECOND = 14


@dataclass(frozen=True)
class Part:
    """A stretch of one sound file, in seconds, and what is said in it."""

    file: Path
    start: float
    end: float
    captions: tuple[Caption, ...]
    track: int | None = None


@dataclass(frozen=True)
class Volumes:
    speech: float = 1.0
    music: float = 1.0
    effects: float = 1.0


class Audio:
    def __init__(self, mixer: Mixer, stories: Stories, own_story: Callable[[int], Part | None]) -> None:
        """`own_story` gives a family's own telling of a track's story, if there is one."""
        self._stories, self._own_story = stories, own_story
        self._mixer = mixer
        self._volumes = Volumes()
        self._part: Part | None = None
        self._waiting: list[Part] = []
        self._held: list[Part] = []
        self.position = 0.0  # seconds into the file being spoken
        self._music = Music(mixer)
        self._last_take: dict[str, Path] = {}

    @property
    def speaking(self) -> bool:
        return self._part is not None

    @property
    def no_device(self) -> bool:
        return self._mixer.no_device

    @property
    def track(self) -> int | None:
        return self._part.track if self._part else None

    @property
    def caption(self) -> Caption | None:
        """The sentence being said, which stays up until the next one starts."""
        begun = [each for each in self._part.captions if each.start <= self.position] if self._part else []
        return begun[-1] if begun else None

    @property
    def at_instruction(self) -> bool:
        """Whether the track being played has finished its story."""
        if not self._part or self._part.track is None:
            return False
        recording = self._stories.recordings[self._part.track]
        return (
            self._part.file == self._stories.sound_file(recording.number)
            and self.position >= recording.instruction_at
        )

    def set_volumes(self, volumes: Volumes) -> None:
        if volumes != self._volumes:
            self._volumes = volumes
            self._mixer.speech_volume(volumes.speech)

    def play_track(self, number: int, *, story: bool = True, instruction: bool = True) -> None:
        if number == MUSIC_TRACK:
            self.play_music_track()
        else:
            self.play_parts(*self.parts_of(number, story=story, instruction=instruction))

    def play_music_track(self, start: float | None = None) -> None:
        """From `start`, or else from where it was."""
        recording = self._stories.recordings[MUSIC_TRACK]
        self._music.play(Piece(self._stories.sound_file(recording.number), seconds=recording.seconds), start)

    def parts_of(self, number: int, *, story: bool = True, instruction: bool = True) -> list[Part]:
        recording = self._stories.recordings[number]
        split = recording.instruction_at if recording.instruction else recording.seconds
        own = self._own_story(number) if story else None
        start, end = 0.0 if story and not own else split, recording.seconds if instruction else split
        captions = tuple(
            caption for caption in recording.captions if start < caption.end and caption.start < end
        )
        built = (
            Part(self._stories.sound_file(recording.number), start, end, captions, number)
            if start < end
            else None
        )
        return [part for part in (own, built) if part]

    def play_parts(self, *parts: Part) -> None:
        self._waiting = list(parts)
        self._next_part()

    def say(self, *keys: str, at_once: bool = False) -> None:
        """Speaks lines after the one being said, in place of any still waiting: they never pile up."""
        parts = [_line(key) for key in keys]
        if at_once or not self._part:
            self.play_parts(*parts)
        else:
            self._waiting = [part for part in self._waiting if part.track] + parts

    def hush(self) -> None:
        self.play_parts()

    def hold(self) -> None:
        """Stops a track for a pause; `resume` takes it up at the start of its sentence."""
        if (part := self._part) and part.track:
            start = self.caption.start if self.caption else part.start
            self._held = [Part(part.file, start, part.end, part.captions, part.track), *self._waiting]
        self.hush()

    def resume(self) -> None:
        held, self._held = self._held, []
        self.play_parts(*held)

    def play_music(self, name: str | None, *, loop: bool = True) -> None:
        """Fades over to a piece in audio/music, or to silence. The one that is playing plays on."""
        self._music.play(Piece(AUDIO / "music" / f"{name}.ogg", loop) if name else None)

    def effect(self, name: str) -> None:
        takes = _takes(name)
        fresh = [take for take in takes if take != self._last_take.get(name)] or takes
        if fresh and self._volumes.effects:
            self._last_take[name] = random.choice(fresh)
            self._mixer.effect(self._last_take[name], self._volumes.effects)

    def update(self, ms: float) -> None:
        if self._part:
            self.position += ms / 1000
            if self.position >= self._part.end:
                self._next_part()
        self._music.update(ms, 0.0 if self.track else DUCKED if self._part else 1.0, self._volumes.music)

    def _next_part(self) -> None:
        self._part = self._waiting.pop(0) if self._waiting else None
        if self._part:
            self.position = self._part.start
            self._mixer.speak(self._part.file, self._part.start, self._volumes.speech)
        else:
            self._mixer.hush()


def _line(key: str) -> Part:
    line = load_lines()[key]
    seconds = load_line_lengths().get(key, 1 + len(line.text) / READING_LETTERS_A_SECOND)
    return Part(line_file(key), 0.0, seconds + BREATH_S, (Caption(0.0, seconds, line.speaker, line.text),))


@cache
def _takes(effect: str) -> list[Path]:
    return sorted((AUDIO / "effects").glob(f"{effect}-[0-9].ogg"))
