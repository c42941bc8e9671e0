"""Compares the words of a script with those that were heard."""

from collections.abc import Sequence
from typing import get_args

from game.rules.lost_city.tracks import Weapon

# The transcript's normaliser writes every number in digits, except for "one".
KEY_WORDS = {*get_args(Weapon), "one", "yes", "no", "not", "forward", "back"}


def word_errors(said: Sequence[str], heard: Sequence[str]) -> int:
    """How many words were dropped, added or changed."""
    row = list(range(len(heard) + 1))
    for count, word in enumerate(said, 1):
        above, row = row, [count]
        for at, other in enumerate(heard):
            row.append(min(above[at] + (word != other), above[at + 1] + 1, row[at] + 1))
    return row[-1]


def key_words(words: Sequence[str]) -> list[str]:
    return [word for word in words if word in KEY_WORDS or word.isdigit()]


def instruction_is_clear(instruction: Sequence[str], heard: Sequence[str]) -> bool:
    """Whether the end of a transcript has the instruction's key words, in order, and no others."""
    endings = (heard[start:] for start in range(len(heard) + 1))
    ending = min(endings, key=lambda words: word_errors(instruction, words))
    return key_words(ending) == key_words(instruction)
