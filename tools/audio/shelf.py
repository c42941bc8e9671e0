"""The cues and beds for the tracks, each rendered once and then kept."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from pydub import AudioSegment

from game.paths import AUDIO
from tools.audio import sound
from tools.audio.job import CACHE, code_of, digest, write_whole
from tools.audio.levels import RATE


def cue(name: str) -> AudioSegment:
    return _kept(sound.cue, name)


def bed(name: str) -> AudioSegment:
    return _kept(sound.bed, name)


@cache
def _kept(render: Callable[[str], AudioSegment], name: str) -> AudioSegment:
    path = CACHE / "shelf" / f"{digest(_recipes(), render.__name__, name)}.raw"
    if not path.exists():
        write_whole(path, render(name).raw_data)
    return AudioSegment(path.read_bytes(), frame_rate=RATE, sample_width=2, channels=1)


@cache
def _recipes() -> str:
    code = sorted(Path(sound.__file__).parent.glob("*.py"))
    orchestra = AUDIO / "sources" / "scores" / "orchestra.toml"
    return digest(code_of("levels"), *(path.read_bytes() for path in (*code, orchestra)))
