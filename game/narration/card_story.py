"""A recording made into a home-made card's story, cut into phrases for the puppets to take in turn."""

from io import BytesIO
from itertools import groupby, pairwise
from typing import NamedTuple

from game.content.cards.card import MOST_PHRASES, Phrase
from game.content.cards.folder import wav_seconds
from game.narration.limits import Trouble
from game.narration.loudness import LEVELS_A_SECOND, levels_of
from game.narration.mixing import Source, mix, unmixed
from game.narration.takes import Take

Span = tuple[float, float]

SPOKEN = 0.1  # of a mouth's opening
BREATH_S, PAUSE_S = 0.2, 0.45
SHORTEST_S, LONG_S = 0.4, 5.0  # of a phrase


class CardStory(NamedTuple):
    wav: bytes
    seconds: float
    phrases: tuple[Phrase, ...]
    trouble: Trouble | None = None  # in spite of which it is kept


def mix_for_card(source: Source, bed: str) -> CardStory | Trouble:
    result = mix(source, bed)
    if isinstance(result, Take):
        return _story(result.story)
    if take := unmixed(source, result):
        return _story(take.story)._replace(trouble=result)
    return result


def cut_into_phrases(levels: list[float], seconds: float) -> tuple[Phrase, ...]:
    """At the pauses, or at a breath if it runs on. Where there are too many, the shortest are passed over."""
    spans: list[Span] = []
    for spoken, run in groupby(enumerate(levels), lambda each: each[1] > SPOKEN):
        if spoken:
            steps = [step for step, _ in run]
            start, end = steps[0] / LEVELS_A_SECOND, min(seconds, (steps[-1] + 1) / LEVELS_A_SECOND)
            spans.append((spans.pop()[0] if spans and start - spans[-1][1] < BREATH_S else start, end))
    while joins := [
        (after[0] - before[1], at)
        for at, (before, after) in enumerate(pairwise(spans))
        if len(spans) > MOST_PHRASES or _belong_together(before, after)
    ]:
        _, at = min(joins)
        spans[at : at + 2] = [(spans[at][0], spans[at + 1][1])]
    return tuple(Phrase(start, end) for start, end in spans or [(0.0, seconds)])


def _belong_together(before: Span, after: Span) -> bool:
    if min(before[1] - before[0], after[1] - after[0]) < SHORTEST_S:
        return True
    return after[0] - before[1] < PAUSE_S and after[1] - before[0] < LONG_S


def _story(wav: bytes) -> CardStory:
    seconds = wav_seconds(BytesIO(wav))
    return CardStory(wav, seconds, cut_into_phrases(list(levels_of(BytesIO(wav))), seconds))
