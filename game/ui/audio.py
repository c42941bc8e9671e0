"""The CD's replacement: tracks by number, voice lines, music and effects.

It keeps its own time, so captions and the game go on just the same with no sound at all.
"""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.content.speech import MUSIC_TRACK, Caption, line_file, load_line_lengths, load_lines
from game.engine.mixer import Mixer
from game.engine.music import Music, Piece
from game.paths import AUDIO

if TYPE_CHECKING:
    from game.content.stories import Stories

DUCKED = 0.4  # of the music's volume, under a line; under a track it stops
BREATH_S = 0.15
READING_LETTERS_A_SECOND = 14
STALL_MS = 500  # after so long a step the sound may be anywhere: a laptop that sleeps stops it
STEP_BACK_S = 2.0  # after a pause in a family's take, whose sentences are unknown


class UnknownSoundError(LookupError):
    pass


@dataclass(frozen=True)
class Part:
    """A stretch of one sound file, in seconds, and what is said in it."""

    file: Path
    start: float
    end: float
    captions: tuple[Caption, ...]
    track: int | None = None
    loudness: Callable[[float], float] | None = None  # of a family's take at each time, from 0 to 1
    shift: float = 0.0  # how much later the track's time is than the file's

    def caption_at(self, seconds: float) -> Caption | None:
        """The sentence being said, which stays up until the next one starts."""
        return next((each for each in reversed(self.captions) if each.start <= seconds), None)

    def after_pause_at(self, seconds: float) -> "Part":
        """What is left to play, from the start of the sentence that was cut."""
        if self.loudness:
            return replace(self, start=max(0, seconds - STEP_BACK_S))
        caption = self.caption_at(seconds)
        return replace(self, start=caption.start) if caption else self


class Moment(NamedTuple):
    """How far a track has got."""

    track: int
    seconds: float  # by the built track, over whose story a family's take is stretched
    loudness: float | None  # of a family's take, from 0 to 1; None while the built voices speak


@dataclass(frozen=True)
class Volumes:
    speech: float = 1.0
    music: float = 1.0
    effects: float = 1.0


class Audio:
    def __init__(
        self, mixer: Mixer, stories: Callable[[], "Stories"], own_story: Callable[[int], Part | None]
    ) -> None:
        """`own_story` gives a family's own telling of a track's story, if there is one."""
        self._stories, self._own_story = stories, own_story
        self._mixer, self._mixer_starts = mixer, 0
        self._silent = False
        self._waking = True  # the output is yet to play, at launch or after a rest
        self._volumes = Volumes()
        self._part: Part | None = None
        self._waiting: list[Part] = []
        self._held: list[Part] = []
        self._held_at: Moment | None = None
        self.position = 0.0  # seconds into the file being spoken
        self._music = Music(mixer)
        self.resting = False  # the music fades away, and goes on from there afterwards
        self._last_effects: dict[str, Path] = {}
        self._last_wordings: dict[str, int] = {}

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
        return self._part.caption_at(self.position) if self._part else None

    @property
    def moment(self) -> Moment | None:
        """Of the track that is playing, or held for a pause."""
        part = self._part
        if not part or part.track is None:
            return self._held_at
        if not part.loudness:
            return Moment(part.track, self.position + part.shift, None)
        stretched = self.position / part.end * self._story_seconds(part.track)
        return Moment(part.track, stretched, part.loudness(self.position))

    @property
    def at_instruction(self) -> bool:
        """Whether the track being played has finished its story."""
        part = self._part
        if not part or part.track is None or part.loudness:
            return False
        return self.position >= self._stories().recordings[part.track].instruction_at - part.shift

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
        self._music.play(Piece(self._stories().sound_file(MUSIC_TRACK), keeps_place=True), start)

    def parts_of(self, number: int, *, story: bool = True, instruction: bool = True) -> list[Part]:
        recording, split = self._stories().recordings[number], self._story_seconds(number)
        own = self._own_story(number) if story else None
        start = 0.0 if story and not own else split
        end = recording.seconds if instruction else split
        parts = [own] if own else []
        if start < end:
            file, shift = self._stories().sound_file(number), recording.shift
            captions = (
                each.moved(-shift) for each in recording.captions if start < each.end and each.start < end
            )
            parts.append(Part(file, start - shift, end - shift, tuple(captions), number, shift=shift))
        return parts

    def telling(self, track: int) -> str:
        """Names the take that the track now plays. It is empty for the narrator."""
        own = self._own_story(track)
        return own.file.name if own else ""

    def play_parts(self, *parts: Part) -> None:
        self._waiting = list(parts)
        self._next_part()

    def say(self, *keys: str, at_once: bool = False) -> None:
        """Speaks lines after the one being said, in place of any still waiting: they never pile up."""
        parts = [line_part(self._next_wording(key)) for key in keys]
        if at_once or not self._part:
            self.play_parts(*parts)
        else:
            self._waiting = [part for part in self._waiting if part.track] + parts

    def hush(self) -> None:
        self.play_parts()

    def stop(self) -> None:
        """Also forgets a track that is held."""
        self._held, self._held_at = [], None
        self.hush()

    def hold(self) -> None:
        """Stops a track for a pause; `resume` takes it up at the start of its sentence."""
        if (part := self._part) and part.track:
            self._held, self._held_at = [part.after_pause_at(self.position), *self._waiting], self.moment
        self.hush()

    def resume(self) -> None:
        held, self._held, self._held_at = self._held, [], None
        self.play_parts(*held)

    def play_music(self, name: str | None, *, loop: bool = True) -> None:
        """Fades over to a piece in audio/music, or to silence. The one that is playing plays on."""
        self._music.play(Piece(music_file(name), loop) if name else None)

    def effect(self, name: str) -> None:
        if name not in effect_files():
            raise UnknownSoundError(f"there is no effect called {name!r}")
        files = effect_files()[name]
        if self._volumes.effects:
            fresh = [file for file in files if file != self._last_effects.get(name)]
            self._last_effects[name] = random.choice(fresh or files)
            self._mixer.effect(self._last_effects[name], self._volumes.effects)

    def update(self, ms: float) -> None:
        if self._part:
            self.position += ms / 1000
            if self.position >= self._part.end:
                self._next_part()
            elif self._part.track and ms > STALL_MS:
                self._speak(self._part)
        self._music.update(ms, self._room_for_music(), self._volumes.music, self.resting)
        silent = self.resting and not self._music.playing and not self.speaking
        if silent != self._silent:
            self._silent, self._waking = silent, True
            self._mixer.rest(silent)
        if self._mixer_starts != self._mixer.starts:
            self._take_up()

    def _take_up(self) -> None:
        """Once an output plays, everything goes on from where it has got to."""
        waking, self._waking, self._mixer_starts = self._waking, False, self._mixer.starts
        self._mixer.speech_volume(self._volumes.speech)
        self._music.take_up()
        if self._part:
            if (
                waking and self._part.track is None
            ):  # the line that opens the game, or wakes it, is said whole
                self.position = self._part.start
            self._speak(self._part)

    def _next_wording(self, key: str) -> str:
        """In turn: `stops.tiger`, `stops--2.tiger`, `stops--3.tiger`, and round again."""
        name, dot, character = key.partition(".")
        number = self._last_wordings.get(name, 0) + 1
        wording = f"{name}--{number}{dot}{character}"
        if wording not in load_lines():
            number, wording = 1, key
        self._last_wordings[name] = number
        return wording

    def _room_for_music(self) -> float:
        if self.track:
            return 0.0
        return DUCKED if self.speaking else 1.0

    def _story_seconds(self, track: int) -> float:
        recording = self._stories().recordings[track]
        return recording.instruction_at if recording.instruction else recording.seconds

    def _next_part(self) -> None:
        self._part = self._waiting.pop(0) if self._waiting else None
        if self._part:
            self.position = self._part.start
            self._speak(self._part)
        else:
            self._mixer.hush()

    def _speak(self, part: Part) -> None:
        self._mixer.speak(part.file, self.position, part.end)


@cache
def effect_files() -> dict[str, list[Path]]:
    """Each effect's recordings, by its name."""
    files: dict[str, list[Path]] = {}
    for file in sorted((AUDIO / "effects").glob("*.ogg")):
        files.setdefault(file.stem.rpartition("-")[0], []).append(file)
    return files


@cache
def music_file(name: str) -> Path:
    file = AUDIO / "music" / f"{name}.ogg"
    if not file.is_file():
        raise UnknownSoundError(f"there is no music called {name!r}")
    return file


def line_part(key: str) -> Part:
    if key not in load_lines():
        raise UnknownSoundError(f"there is no line called {key!r}")
    line = load_lines()[key]
    seconds = load_line_lengths().get(key, 1 + len(line.text) / READING_LETTERS_A_SECOND)
    return Part(line_file(key), 0.0, seconds + BREATH_S, (Caption(0.0, seconds, line.speaker, line.text),))
