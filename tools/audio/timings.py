"""Measures when each word of a track is spoken, and how loudly, for the puppet show."""

import msgspec
import numpy as np
from tqdm import tqdm

from game.content.files import ContentError, read_data
from game.content.speech import MANIFEST, Recording
from game.content.staging.script import LEVELS_A_SECOND, LOUDEST, Timing, Word
from game.content.staging.staging import timing_file
from game.paths import AUDIO
from tools.audio import mix, tracks
from tools.audio.actor import perform
from tools.audio.cast import load_cast
from tools.audio.job import code_of, digest, write_whole
from tools.audio.levels import RATE, wave_of
from tools.audio.scene import Scene, load_scenes
from tools.audio.script import PAUSE, Sentence

FULL_VOICE = 90  # the percentile of a sentence's loudness that opens a mouth wide
LONGEST_DRIFT_S = 0.05


def build() -> None:
    recordings = {each.number: each for each in read_data(MANIFEST, list[Recording])}
    for scene, job in zip(tqdm(load_scenes().values(), "timings", disable=None), tracks.jobs(), strict=True):
        path, stamp = timing_file(scene.number, AUDIO), digest(job.stamp, code_of("timings"))
        if not path.exists() or read_data(path, Timing).sources != stamp:
            recording = recordings[scene.number]
            timing = Timing(stamp, _words(scene, recording), _loudness(scene, recording))
            write_whole(path, msgspec.json.encode(timing) + b"\n")


def _words(scene: Scene, recording: Recording) -> tuple[Word, ...]:
    """Lays the story out again, just as the mix did."""
    timeline, words = mix._Timeline(), list[Word]()
    for step in scene.story:
        before, titled = timeline.now, bool(timeline.captions)
        timeline.add(step)
        if not titled or (isinstance(step, Sentence) and len(timeline.captions) == 1):
            continue
        if isinstance(step, Sentence):
            caption = recording.captions[len(timeline.captions) - 1]
            if abs(caption.start - timeline.captions[-1].start) > LONGEST_DRIFT_S:
                raise ContentError(
                    MANIFEST, f"track {scene.number} is spoken differently here: build it again"
                )
            starts = [caption.start + start for start in perform(load_cast().direct(step.line)).word_starts]
            words += map(Word, step.line.text.split(), starts, [*starts[1:], caption.end])
        else:
            words.append(
                Word(f"[{step.cue}]", before if step.cue == PAUSE else timeline.effects[-1][0], timeline.now)
            )
    return tuple(Word(text, round(start, 2), round(end, 2)) for text, start, end in words)


def _loudness(scene: Scene, recording: Recording) -> str:
    step = RATE // LEVELS_A_SECOND
    levels = np.zeros(round(recording.seconds * LEVELS_A_SECOND) + 1, int)
    for line, caption in zip(scene.lines, recording.captions, strict=True):
        performance = perform(load_cast().direct(line))
        voice = wave_of(performance.audio)[: round(performance.seconds * RATE) // step * step]
        power = np.sqrt((voice.reshape(-1, step) ** 2).mean(axis=1))
        first = round(caption.start * LEVELS_A_SECOND)
        levels[first : first + len(power)] = (LOUDEST * power / np.percentile(power, FULL_VOICE)).round()
    return "".join(map(str, levels.clip(0, LOUDEST)))
