"""One stage direction, such as `you.hat to hippo.mouth arc 80 in 0.6`."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal, NamedTuple, get_args

from msgspec import Struct

Gesture = Literal[
    "shake", "wobble", "tip", "hop", "bob", "sway", "circle", "spin", "squash", "pulse", "flap", "pop",
    "twinkle", "scroll", "rain", "stride", "talk",
]  # fmt: skip
Ease = Literal["smooth", "even", "in", "out", "spring", "bounce"]
Pair = tuple[float, float]

GESTURES: tuple[Gesture, ...] = get_args(Gesture)
YOU, ME, WEAPON, CAMERA, DARK = "you", "me", "weapon", "camera", "dark"
SET, SOUND, STILL, POSTER = "set", "sound", "still", "poster"  # these direct no puppet
MOST_COPIES = 100

_NAME = r"[a-z][a-z0-9-]*"
_NUMBER = r"-?(?:\d{1,5}(?:\.\d*)?|\.\d+)"
_SUBJECT = re.compile(rf"({_NAME})(?:\.({_NAME}))?")


class Place(NamedTuple):
    """A point on the stage or, with `who`, measured from the pivot of a puppet's part."""

    x: float = 0
    y: float = 0
    who: str = ""
    part: str = ""


class Direction(Struct, frozen=True):
    who: str
    part: str = ""
    name: str = ""  # of the set or the sound
    puppet: str = ""
    at: Place | None = None
    to: Place | None = None
    walk: Place | None = None
    on: Place | None = None
    by: Pair | None = None
    home: bool = False
    turn: float | None = None
    size: Pair | None = None
    fade: float | None = None
    tint: str = ""
    face: str = ""
    layer: float | None = None
    swap: str = ""
    look: Place | None = None
    voice: str = ""
    hide: bool = False
    show: bool = False
    do: str = ""
    keep: str = ""
    stop: bool = False
    copies: int = 0
    spread: Pair | None = None
    row: Pair | None = None
    lag: float | None = None
    seconds: float | None = None
    arc: float = 0
    times: int = 0
    much: float | None = None
    ease: Ease | None = None
    ambient: bool = False  # part of the puppet's `idle` act

    @property
    def places(self) -> list[Place]:
        return [place for place in (self.at, self.to, self.walk, self.on, self.look) if place]


@lru_cache(maxsize=1024)  # the explorer's acts, above all, are in every story
def parse_direction(text: str) -> Direction:
    subject, *words = text.split()
    if subject in (SET, SOUND):
        if len(words) != 1:
            raise ValueError(f"{subject} needs one name")
        return Direction(subject, name=_name(words[0]))
    found = _SUBJECT.fullmatch(subject)
    if not found:
        raise ValueError(f"{subject} is not the name of a puppet or a part")
    settings: dict[str, Any] = {}
    while words:
        word = words.pop(0)
        key = _KEYS.get(word, word)
        if key in settings:
            raise ValueError(f"{word} is there twice")
        if word in _ALONE:
            settings[key] = True
        elif word not in _READERS:
            raise ValueError(f"there is no direction called {word}")
        elif not words:
            raise ValueError(f"{word} needs something after it")
        else:
            settings[key] = _READERS[word](words.pop(0))
    return Direction(found[1], found[2] or "", **settings)


def _matching(pattern: str, kind: str) -> Callable[[str], str]:
    matches = re.compile(pattern).fullmatch

    def read(word: str) -> str:
        if not matches(word):
            raise ValueError(f"{word} is not {kind}")
        return word

    return read


_name = _matching(_NAME, "a name")
_numeral = _matching(_NUMBER, "a number")
_unsigned = _matching(f"(?!-){_NUMBER}", "a number of seconds")
_two_numerals = _matching(f"{_NUMBER},{_NUMBER}", "two numbers, such as 400,300")


def _number(word: str) -> float:
    return float(_numeral(word))


def _seconds(word: str) -> float:
    return float(_unsigned(word))


def _count(word: str) -> int:
    if not word.isdecimal() or not 1 <= int(word) <= MOST_COPIES:
        raise ValueError(f"{word} is not a count from 1 to {MOST_COPIES}")
    return int(word)


def _pair(word: str) -> Pair:
    x, y = _two_numerals(word).split(",")
    return float(x), float(y)


def _size(word: str) -> Pair:
    return _pair(word) if "," in word else (_number(word), _number(word))


def _place(word: str) -> Place:
    subject, _, offset = word.partition("@")
    if found := _SUBJECT.fullmatch(subject):
        x, y = _pair(offset) if offset else (0, 0)
        return Place(x, y, found[1], found[2] or "")
    return Place(*_pair(word))


_ALONE = ("home", "hide", "show", "stop")
_KEYS = {"in": "seconds", "is": "puppet"}
_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("is", "swap", "voice", "do", "keep"), _name),
    **dict.fromkeys(("at", "to", "walk", "on", "look"), _place),
    **dict.fromkeys(("by", "spread", "row"), _pair),
    **dict.fromkeys(("turn", "fade", "layer", "arc", "much"), _number),
    **dict.fromkeys(("in", "lag"), _seconds),
    **dict.fromkeys(("copies", "times"), _count),
    "size": _size,
    "tint": _matching("#[0-9a-f]{6}", "a colour, such as #ff8080"),
    "face": _matching("left|right", "left or right"),
    "ease": _matching("|".join(get_args(Ease)), f"one of {', '.join(get_args(Ease))}"),
}
