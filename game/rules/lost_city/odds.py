"""How rolls meet a challenge, the odds that they will, and what each weapon is worth in the Temple."""

from functools import cache
from typing import NamedTuple

from game.rules.lost_city import tracks as t
from game.rules.lost_city.setup import Setup


class Hint(NamedTuple):
    """Behind this door lies a trial that the weapon passes at once."""

    door: t.Colour
    trial: t.Track


def meets(challenge: t.RollFaces | t.RollTotal, rolls: tuple[int, ...]) -> bool:
    if isinstance(challenge, t.RollTotal):
        return sum(rolls) >= challenge.total
    return any(face in challenge.faces for face in rolls)


@cache
def odds(challenge: t.Challenge, tries: int | None = None, rolls: tuple[int, ...] = ()) -> float:
    """The chance of success with no weapon in so many more tries, by default those that it allows."""
    if isinstance(challenge, t.OwnWeapon):
        return 0.0
    if isinstance(challenge, t.AskOracle):
        return 1 - 0.5 ** (1 if tries is None else tries)
    tries = challenge.rolls if tries is None else tries
    if not tries:
        return float(meets(challenge, rolls))
    return sum(odds(challenge, tries - 1, (*rolls, face)) for face in t.FACES) / len(t.FACES)


def weapon_hints(setup: Setup) -> dict[t.Weapon, list[Hint]]:
    """For the choice of which weapon to keep. The eye never shows the same colour twice running."""
    hints: dict[t.Weapon, list[Hint]] = {weapon: [] for weapon in t.WEAPONS}
    for colour in t.COLOURS:
        track = setup.tracks[setup.cards.oracle[colour].track]
        while isinstance(track.instruction, t.NextTrack):
            track = setup.tracks[track.instruction.track]
        if isinstance(track.instruction, t.Challenge) and track.instruction.weapon:
            hints[track.instruction.weapon].append(Hint(colour, track))
    return hints
