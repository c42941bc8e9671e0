"""`python -m tools.audio.listen.lines` transcribes the voice lines, and prints what was misheard."""

from collections.abc import Iterator
from difflib import SequenceMatcher

import numpy as np
from tqdm import tqdm

from game.content.speech import line_file, load_lines
from tools.audio.job import seconds_in
from tools.audio.levels import frames
from tools.audio.listen.measure import decode
from tools.audio.listen.whisper import WINDOW_S, normalise, transcribe
from tools.audio.listen.words import word_errors

GAP_S = 0.6
SHUFFLE = 37  # like lines side by side would prompt the recogniser


def reels() -> Iterator[list[str]]:
    """Keys in batches that fill the recogniser's window, as it takes as long over one word."""
    keys = list(load_lines())
    reel: list[str] = []
    for key in (key for first in range(SHUFFLE) for key in keys[first::SHUFFLE]):
        if sum(seconds_in(line_file(each)) + GAP_S for each in (*reel, key)) > WINDOW_S:
            yield reel
            reel = []
        reel.append(key)
    yield reel


def main() -> None:
    errors = words = 0
    for reel in tqdm(list(reels()), unit="reel", disable=None):
        wave = np.concatenate([np.pad(decode(line_file(key)), frames(GAP_S / 2)) for key in reel])
        said = [(key, word) for key in reel for word in normalise(load_lines()[key].text)]
        written, heard = [word for _, word in said], normalise(transcribe(wave))
        errors, words = errors + word_errors(written, heard), words + len(written)
        for change, start, end, first, last in SequenceMatcher(None, written, heard).get_opcodes():
            if change != "equal":
                key, _ = said[min(start, len(said) - 1)]
                tqdm.write(f"{key}: {' '.join(written[start:end])} > {' '.join(heard[first:last])}")
    print(f"word errors in {len(load_lines())} lines: {errors} of {words}, {errors / words:.1%}")


if __name__ == "__main__":
    main()
