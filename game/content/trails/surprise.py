"""Surprise me: a new trail of a chosen length."""

import math
from random import Random

from game.content.board_objects import VIEW, Fit
from game.content.trails.complete import Furnishing, Playable, complete, minutes_for
from game.content.trails.draft import TEMPLE, Draft, Spot, usual_width
from game.content.trails.extras import FIRST_PERIL
from game.content.trails.winding import winding_path
from game.rules.lost_city.board import HUTS, Peril

LENGTHS = (10, 20, 30)  # the minutes on offer
SHORTEST, LONGEST = 8, 45
MOST_TRIES = 12
GOOD_ENOUGH = 1.0

_MOODS = (
    "Misty",
    "Hidden",
    "Golden",
    "Whispering",
    "Emerald",
    "Moonlit",
    "Tangled",
    "Sleepy",
    "Wild",
    "Secret",
)
_CREATURES = ("Monkey", "Toucan", "Sloth", "Jaguar", "Tapir", "Parrot", "Firefly", "Orchid", "Mango", "Gecko")
_WAYS = ("Trail", "Way", "Path", "Valley", "Pass", "Bends", "Trek", "Track")


def surprise(minutes: float, seed: int, perils: tuple[Peril, ...]) -> Playable:
    """The first of a few tries that is good enough, or else the best of them."""
    chance = Random(f"surprise {seed} {minutes:g}")
    title = " ".join(chance.choice(words) for words in (_MOODS, _CREATURES, _WAYS))
    tries: list[tuple[float, Playable]] = []
    while len(tries) < MOST_TRIES:
        made = _try(minutes, chance, title, perils)
        if made:
            tries.append((flaws(made, minutes), made))
            if tries[-1][0] <= GOOD_ENOUGH:
                break
    return min(tries, key=lambda each: each[0])[1]


def _try(minutes: float, chance: Random, title: str, perils: tuple[Peril, ...]) -> Playable | None:
    spaces = min(range(24, 200), key=lambda count: abs(minutes_for(count, _reds_for(count)) - minutes))
    spaces = min(spaces, 80)
    reds = _reds_for(spaces)
    count = min(len(perils), round(reds / (2 if spaces < 50 else 3)))
    path = winding_path(spaces, VIEW, chance)
    if path is None:
        return None
    draft = Draft((Spot(path[0], "compass"), *map(Spot, path[1:])), title=title, fit=Fit(VIEW, VIEW, 1))
    every = (spaces - 5 - FIRST_PERIL) / max(1, count - 1)
    made = complete(draft, perils, Furnishing(every, round(reds / count), animals=7))
    return made if isinstance(made, Playable) else None


def _reds_for(spaces: int) -> int:
    return round((spaces - 11) * 0.385)


def flaws(made: Playable, minutes: float) -> float:
    total = 12 * abs(math.log(made.minutes / minutes))
    for stamp in made.draft.stamps:
        if stamp.is_peril or stamp.kind in (TEMPLE, *HUTS):
            total += 8 * max(0, 0.8 - stamp.width / usual_width(stamp.kind))
    return total
