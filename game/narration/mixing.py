"""Turns a recording or a sound file into a track's newest take."""

import wave
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Generic, TypeVar

from game.content.speech import Recording, bed_file
from game.engine.mixer import RATE
from game.narration.limits import SAMPLE_BYTES, Trouble
from game.narration.process import Send, run_in_process
from game.narration.takes import Take, TakeStore

T = TypeVar("T")
Source = bytes | Path  # the microphone's samples, or a file


class Mixing(Generic[T]):
    """Does the work while the game goes on drawing. Quitting waits for it, so that no story is lost."""

    def __init__(self, work: Callable[[], T]) -> None:
        thread = ThreadPoolExecutor(1, "mixing")
        self._outcome = thread.submit(work)
        thread.shutdown(wait=False)

    @property
    def done(self) -> bool:
        return self._outcome.done()

    def result(self) -> T:
        return self._outcome.result()


def add_take(takes: TakeStore, track: Recording, source: Source) -> Trouble | None:
    if not track.captions:
        return Trouble.NO_STORY
    result = mix(source, track.bed)
    if isinstance(result, Take):
        return None if takes.add(track.number, result) else Trouble.NOT_SAVED
    if take := unmixed(source, result):
        takes.add(track.number, take)
    return result


def mix(source: Source, bed: str) -> Take | Trouble:
    with closing(run_in_process(partial(_mix, source, bed_file(bed)))) as results:
        return next(results, Trouble.NOT_MIXED)


def unmixed(source: Source, trouble: Trouble) -> Take | None:
    """If the mixing broke down. A file can be dropped again, but a telling cannot be had twice."""
    if trouble is Trouble.NOT_MIXED and isinstance(source, bytes) and source:
        return Take(_wav(source), _wav(source))
    return None


def _mix(source: Source, under: Path, send: Send[Take | Trouble]) -> None:
    # These bring in PyAV and pydub, which the game itself never loads.
    from game.narration import studio
    from game.narration.decode import decode, segment

    dry = decode(source) if isinstance(source, Path) else segment(source)
    if isinstance(dry, Trouble):
        send(dry)
    elif isinstance(bed := decode(under), Trouble):
        send(Trouble.NOT_MIXED)
    elif story := studio.mix(dry, bed):
        send(Take(_wav(dry.raw_data), _wav(story.raw_data)))
    else:
        send(Trouble.NO_VOICE)


def _wav(samples: bytes) -> bytes:
    content = BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((1, SAMPLE_BYTES, RATE, 0, "NONE", ""))
        file.writeframes(samples)
    return content.getvalue()
