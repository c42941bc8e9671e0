"""Finds the phrases in a take: stretches that are each spoken at about one loudness."""

import math
from itertools import pairwise
from typing import NamedTuple

WINDOW_MS = 50  # every time here is counted in these
WORD, PAUSE, PHRASE = 3, 5, 10  # the least that each lasts. Anything under a word is a click
FLOOR_DB = -100.0
FAINTEST_DB = -62.0
ABOVE_ROOM_DB = 7.0
ALIKE_DB = 6.0  # syllables further apart than this are a shout and a whisper
BANG_DB = 10.0  # above the rest of its phrase
SYLLABLES_DB = 5.0  # speech rises and falls by more than this, and a hum or a hiss by less


class Phrase(NamedTuple):
    start: int
    end: int
    level: float  # in dB
    steady: bool
    syllables: int

    @property
    def length(self) -> int:
        return self.end - self.start


def find_phrases(levels: list[float]) -> list[Phrase]:
    """`levels` holds the loudness of each window."""
    levels = [max(FLOOR_DB, level) for level in levels]
    return [phrase for start, end in _between_pauses(levels) for phrase in _by_loudness(levels, start, end)]


def _between_pauses(levels: list[float]) -> list[tuple[int, int]]:
    lasting = [min(levels[at : at + WORD]) for at in range(len(levels) - WORD + 1)]
    if not lasting:
        return []
    # A take with no pause in it has no quiet moment to tell the room by.
    threshold = max(
        FAINTEST_DB, min(_quantile(levels, 0.05), max(lasting) - 2 * ABOVE_ROOM_DB) + ABOVE_ROOM_DB
    )
    stretches: list[tuple[int, int]] = []
    for at in (at for at, level in enumerate(levels) if level >= threshold):
        start = stretches.pop()[0] if stretches and at - stretches[-1][1] < PAUSE else at
        stretches.append((start, at + 1))
    return [
        (start, end) for start, end in stretches if max(lasting[start:end], default=FLOOR_DB) >= threshold
    ]


def _by_loudness(levels: list[float], start: int, end: int) -> list[Phrase]:
    """Cuts a stretch into syllables, and joins them up again, the most alike first."""
    dips = [at for at in range(start + 1, end - 1) if levels[at - 1] > levels[at] <= levels[at + 1]]
    phrases = [_phrase(levels, *ends) for ends in pairwise([start, *dips, end])]
    while joins := [
        (abs(one.level - other.level), at)
        for at, (one, other) in enumerate(pairwise(phrases))
        if abs(one.level - other.level) < ALIKE_DB or min(one.length, other.length) < PHRASE
    ]:
        _, at = min(joins)
        phrases[at : at + 2] = [_phrase(levels, phrases[at].start, phrases[at + 1].end)]
    return phrases


def _phrase(levels: list[float], start: int, end: int) -> Phrase:
    """Its level is the mean power, without any bang."""
    own = levels[start:end]
    usual = _quantile(own, 0.7)
    spoken = [10 ** (level / 10) for level in own if level < usual + BANG_DB]
    steady = _quantile(own, 0.9) - _quantile(own, 0.1) < SYLLABLES_DB
    return Phrase(start, end, 10 * math.log10(sum(spoken) / len(spoken)), steady, _syllables(own))


def _syllables(levels: list[float]) -> int:
    """One more than the times that it falls and rises again."""
    count, peak, trough = 1, levels[0], levels[0]
    for level in levels:
        if min(peak, level) - trough >= SYLLABLES_DB:
            count, peak, trough = count + 1, level, level
        elif level > peak:
            peak = trough = level
        else:
            trough = min(trough, level)
    return count


def _quantile(levels: list[float], share: float) -> float:
    return sorted(levels)[int(share * len(levels))]
