"""Turns a recording or a dropped file into a take on the shelf, while the game goes on drawing."""

import threading
from contextlib import closing
from functools import partial
from pathlib import Path

from game.content.speech import Recording
from game.narration import decode
from game.narration.limits import Trouble
from game.narration.process import Send, run_in_process
from game.narration.takes import Take, TakeStore
from game.paths import AUDIO


class Mixing:
    def __init__(self, takes: TakeStore, track: Recording, source: bytes | Path) -> None:
        self.trouble: Trouble | None = None
        # Not a daemon: quitting now must not lose the story.
        self._thread = threading.Thread(target=self._work, args=(takes, track, source), name="mixing")
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def _work(self, takes: TakeStore, track: Recording, source: bytes | Path) -> None:
        bed = AUDIO / "beds" / f"{track.bed}.ogg"
        with closing(run_in_process(partial(_mix, source, bed))) as results:
            result = next(results, Trouble.NOT_AUDIO)
        if isinstance(result, Trouble):
            self.trouble = result
        elif not takes.add(track.number, result):
            self.trouble = Trouble.NOT_SAVED


def _mix(source: bytes | Path, bed: Path, send: Send[Take | Trouble]) -> None:
    from game.narration import studio  # and with it pydub, which the game itself never loads

    decode.start()
    samples = decode.decode(source) if isinstance(source, Path) else source
    send(samples if isinstance(samples, Trouble) else studio.produce(samples, bed))
