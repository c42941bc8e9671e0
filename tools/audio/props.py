"""The radio play's cues as effects of their own, for the puppets' endings and their answers to a touch."""

import zlib
from functools import partial

from pydub import AudioSegment

from game.paths import AUDIO
from tools.audio import shelf
from tools.audio.job import Job, code_of
from tools.audio.sound.cues import CUES
from tools.audio.sound.effects import EFFECTS

LONGEST_MS = 1800
FADE_MS = 400


def jobs() -> list[Job]:
    code = code_of("props")
    return [
        Job(
            AUDIO / f"effects/{name}-1.ogg",
            (code, zlib.crc32(shelf.cue(name).raw_data)),
            partial(_short, name),
        )
        for name in CUES
        if name not in EFFECTS and name != "theme"
    ]


def _short(name: str) -> AudioSegment:
    cue = shelf.cue(name)
    return cue if len(cue) <= LONGEST_MS else cue[:LONGEST_MS].fade_out(FADE_MS)
