"""One Ogg file to build. It carries a stamp of its sources, so it knows whether it is out of date."""

import hashlib
import struct
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.paths import DATA

if TYPE_CHECKING:
    from pydub import AudioSegment

CACHE = DATA / ".cache" / "audio"
# Without these, ffmpeg gives every export a random serial number.
BITEXACT = ["-fflags", "+bitexact", "-flags:a", "+bitexact"]
HEADER_BYTES = 512


def digest(*sources: object) -> str:
    return hashlib.sha256(repr(sources).encode()).hexdigest()[:24]


def code_of(*modules: str) -> list[str]:
    """The text of modules in this folder: code that shapes a sound is one of its sources."""
    return [Path(__file__).with_name(f"{module}.py").read_text(encoding="utf-8") for module in modules]


def write_whole(path: Path, data: bytes) -> None:
    """Neither the game nor another build ever sees half a file."""
    for folder in (CACHE, path.parent):
        folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        part = Path(scratch) / path.name
        part.write_bytes(data)
        part.replace(path)


def is_stamped(path: Path, stamp: str) -> bool:
    if not path.exists():
        return False
    with path.open("rb") as file:
        return stamp.encode() in file.read(HEADER_BYTES)


def seconds_in(path: Path) -> float:
    """An Ogg's last page holds its length in samples, and its first the rate."""
    data = path.read_bytes()
    (rate,) = struct.unpack_from("<I", data, data.index(b"\x01vorbis") + 12)
    (samples,) = struct.unpack_from("<q", data, data.rindex(b"OggS") + 6)
    return float(samples / rate)


@dataclass(frozen=True)
class Job:
    target: Path
    sources: object  # whatever decides the sound, with a repr that is the same in every run
    render: Callable[[], "AudioSegment"]
    quality: int = 2  # Vorbis, from -1 to 10
    words: object = ""  # stamped apart, so that the tests can check them without the speech models

    @property
    def stamp(self) -> str:
        return digest(self.sources, self.quality, self.words)

    @property
    def stale(self) -> bool:
        return not is_stamped(self.target, self.stamp)

    def run(self) -> None:
        options = ["-q:a", str(self.quality), *BITEXACT]
        tags = {"sources": self.stamp, "words": digest(self.words)}
        with self.render().export(format="ogg", codec="libvorbis", parameters=options, tags=tags) as ogg:
            write_whole(self.target, ogg.read())
