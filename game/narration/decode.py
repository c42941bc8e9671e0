"""Any recording as samples, through PyAV. For the mixing process only."""

import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, groupby
from pathlib import Path
from typing import Any

import av
from av.container import InputContainer

from game.engine.mixer import RATE
from game.narration.limits import LARGEST_MB, LONGEST_S, SAMPLE_BYTES, Trouble

# pydub warns of a missing ffmpeg, which we do without, and of its own age.
with warnings.catch_warnings(action="ignore"):
    from pydub import AudioSegment

MOST_BYTES = round((LONGEST_S + 0.5) * RATE) * 2 * SAMPLE_BYTES  # encoders pad the ends a little
ALONE = {"protocol_whitelist": "none"}  # a playlist must not lead to other files, or to the network
# Before version 19, PyAV refuses a title that is not UTF-8 unless told otherwise.
ANY_TAGS: dict[str, Any] = {"metadata_errors": "ignore"} if int(av.__version__.split(".")[0]) < 19 else {}
CANCELLING_DB, EMPTY_DB = 6.5, 35.0


def decode(file: Path) -> AudioSegment | Trouble:
    """A small file can hold hours, and its header can be wrong, so the length is counted as it comes."""
    stereo = bytearray()
    try:
        if not file.is_file():
            return Trouble.NOT_AUDIO
        if file.stat().st_size > LARGEST_MB * 1_000_000:
            return Trouble.TOO_BIG
        with (
            file.open("rb") as content,
            av.open(content, "r", container_options=ALONE, **ANY_TAGS) as container,
        ):
            for samples in _resampled(_frames(container)):
                stereo += samples
                if len(stereo) > MOST_BYTES:
                    return Trouble.TOO_LONG
    except (av.FFmpegError, OSError):
        return Trouble.NOT_AUDIO
    return _mono(segment(bytes(stereo), channels=2)) if stereo else Trouble.NOT_AUDIO


def segment(samples: bytes, width: int = SAMPLE_BYTES, channels: int = 1) -> AudioSegment:
    return AudioSegment(samples, sample_width=width, frame_rate=RATE, channels=channels)


def _frames(container: InputContainer) -> Iterator[av.AudioFrame]:
    if stream := container.streams.best("audio"):
        for packet in container.demux(stream):
            with suppress(av.InvalidDataError):  # a tag among the frames, or a last one cut short
                yield from (frame for frame in packet.decode() if isinstance(frame, av.AudioFrame))


def _resampled(frames: Iterator[av.AudioFrame]) -> Iterator[bytes]:
    """As stereo. Recordings that were joined end to end may each have their own rate."""
    for (channels, *_), alike in groupby(frames, _shape):
        # PyAV would make a single channel quieter in spreading it over two.
        resampler = av.AudioResampler("s16", "mono" if channels == 1 else "stereo", RATE)
        for frame in chain(alike, [None]):
            for each in resampler.resample(frame):
                kept = each.layout.nb_channels
                samples = bytes(each.planes[0])[: each.samples * kept * SAMPLE_BYTES]
                yield segment(samples, channels=kept).set_channels(2).raw_data


def _shape(frame: av.AudioFrame) -> tuple[int, str, str, int]:
    return frame.layout.nb_channels, frame.layout.name, frame.format.name, frame.rate


def _mono(stereo: AudioSegment) -> AudioSegment:
    """Both channels together, unless they cancel out or one is empty."""
    both = stereo.set_channels(1)
    quieter, louder = sorted(stereo.split_to_mono(), key=lambda channel: channel.rms)
    # Two tellers with a side each lose 6 dB in the sum, and no more.
    cancels = both.dBFS < louder.dBFS - CANCELLING_DB
    return louder if cancels or quieter.dBFS < louder.dBFS - EMPTY_DB else both
