"""Checks the stored word times against the shipped tracks, with a recogniser that the build does not use."""

import re
import sys
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydub import AudioSegment
from transformers import Wav2Vec2ForCTC, Wav2Vec2Processor

from game.arguments import Parser
from game.content.speech import MUSIC_TRACK, Recording
from game.content.stories import Stories, load_stories
from tools.audio.job import CACHE, digest
from tools.audio.levels import wave_of

MODEL = "facebook/wav2vec2-base-960h"
RATE, FRAME_S = 16000, 0.02
TARGET_S = 0.2


def main() -> None:
    parser = Parser(prog="python -m tools.audio.listen.timings", description=__doc__)
    parser.add_argument("tracks", type=int, nargs="*", metavar="TRACK")
    stories = load_stories()
    errors, directed = [], []
    for track in parser.parse_args().tracks or sorted(stories.recordings.keys() - {MUSIC_TRACK}):
        staging = stories.staging(track)
        spoken = [word for word in staging.words if not word.text.startswith("[")]
        # The recogniser takes a sneeze or a boing for the start of the next word.
        muddled = {word for cue, word in pairwise(staging.words) if cue.text.startswith("[")}
        for word, heard in zip(spoken, heard_starts(stories, stories.recordings[track]), strict=False):
            if word in muddled:
                continue
            errors.append(abs(word.start - heard))
            if any(timed.at == word.start for timed in staging.story):
                directed.append(errors[-1])
            if errors[-1] > TARGET_S:
                print(f"track {track}: {word.text} is stored at {word.start:.2f} and heard at {heard:.2f}")
    for name, each in (("words", errors), ("words with a direction", directed)):
        late = sum(error > TARGET_S for error in each)
        print(f"{len(each)} {name}: median {np.median(each):.2f} s, worst {max(each):.2f} s, {late} too far")
    sys.exit(max(directed) > TARGET_S)


def heard_starts(stories: Stories, recording: Recording) -> list[float]:
    """When each word after the title starts. It is given the words in order, and none of their times."""
    vocabulary = _recogniser()[0].tokenizer.get_vocab()
    letters, firsts = list[int](), []
    for word in recording.transcript.upper().split():
        firsts.append(len(letters))
        letters += [vocabulary[letter] for letter in re.sub("[^A-Z']", "", word) + "|"]
    frames = _first_frames(_likelihoods(stories, recording.number), letters)
    return [frames[first] * FRAME_S for first in firsts[len(recording.captions[0].text.split()) :]]


def _likelihoods(stories: Stories, track: int) -> NDArray[np.float32]:
    """Of each letter in each frame, as logarithms."""
    file = stories.sound_file(track)
    kept = CACHE / "letters" / f"{digest(MODEL, file.read_bytes())}.npy"
    if not kept.exists():
        processor, model = _recogniser()
        samples = wave_of(AudioSegment.from_ogg(file).set_frame_rate(RATE))
        heard = processor(samples, sampling_rate=RATE, return_tensors="pt").input_values
        kept.parent.mkdir(exist_ok=True)
        np.save(kept, model(heard).logits[0].log_softmax(-1).numpy())
    return np.asarray(np.load(kept))


def _first_frames(likelihoods: NDArray[np.float32], letters: list[int]) -> list[int]:
    """The frame at which each letter starts, on the likeliest path through them with blanks between."""
    states = np.zeros(2 * len(letters) + 1, int)
    states[1::2] = letters
    may_skip = (states != 0) & (states != np.roll(states, 2))
    scores, steps = np.where(np.arange(len(states)) < 2, 0, -np.inf), []
    for frame in likelihoods:
        padded = np.concatenate([[-np.inf, -np.inf], scores])
        ways = np.stack([scores, padded[1:-1], np.where(may_skip, padded[:-2], -np.inf)])
        steps.append(ways.argmax(axis=0))
        scores = ways.max(axis=0) + frame[states]
    state, starts = len(states) - 1, {}
    for index in reversed(range(len(steps))):
        starts[state] = index
        state -= steps[index][state]
    return [starts.get(2 * index + 1, 0) for index in range(len(letters))]


@cache
def _recogniser() -> tuple[Any, Any]:
    return Wav2Vec2Processor.from_pretrained(MODEL), Wav2Vec2ForCTC.from_pretrained(MODEL).requires_grad_(
        False
    )


if __name__ == "__main__":
    main()
