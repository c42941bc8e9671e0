"""Turns a recording or a sound file into a track's newest take."""

import threading
import wave
from contextlib import closing
from functools import partial
from io import BytesIO
from pathlib import Path

from game.content.speech import Recording
from game.engine.mixer import RATE
from game.narration.limits import SAMPLE_BYTES, Trouble
from game.narration.process import Send, run_in_process
from game.narration.takes import Take, TakeStore
from game.paths import AUDIO

Source = bytes | Path  # the microphone's samples, or a file


class Mixing:
    """`add_take`, while the game goes on drawing."""

    def __init__(self, takes: TakeStore, track: Recording, source: Source) -> None:
        self.trouble: Trouble | None = None
        # Not a daemon: quitting now must not lose the story.
        self._thread = threading.Thread(target=self._work, args=(takes, track, source), name="mixing")
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def _work(self, takes: TakeStore, track: Recording, source: Source) -> None:
        self.trouble = add_take(takes, track, source)


def add_take(takes: TakeStore, track: Recording, source: Source) -> Trouble | None:
    if not track.captions:
        return Trouble.NO_STORY
    with closing(run_in_process(partial(_mix, source, AUDIO / "beds" / f"{track.bed}.ogg"))) as results:
        result = next(results, Trouble.NOT_MIXED)
    if isinstance(result, Take):
        return None if takes.add(track.number, result) else Trouble.NOT_SAVED
    if result is Trouble.NOT_MIXED and isinstance(source, bytes) and source:
        # A file can be dropped again, but a telling cannot be had twice.
        takes.add(track.number, Take(_wav(source), _wav(source)))
    return result


def _mix(source: Source, bed_file: Path, send: Send[Take | Trouble]) -> None:
    # These bring in PyAV and pydub, which the game itself never loads.
    from game.narration import studio
    from game.narration.decode import decode, segment

    dry = decode(source) if isinstance(source, Path) else segment(source)
    if isinstance(dry, Trouble):
        send(dry)
    elif isinstance(bed := decode(bed_file), Trouble):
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
