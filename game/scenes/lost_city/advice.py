"""What a sensible player would do, and why a weapon might be worth having."""

from game.bots.lost_city import plan
from game.content.landmarks import whole_picture
from game.rules.lost_city import Action, Setup, State
from game.rules.lost_city.legal import prompted
from game.rules.lost_city.tracks import Challenge, Weapon

MOST_PLACES = 3


def advice(race: State) -> Action:
    """The green button's action, which is the medium bot's."""
    planned = plan(race, race.table.turn.seat, "medium", seed=0)
    return planned.action if planned else prompted(race.setup, race.table)[0]


def helps_at(setup: Setup, space: int, weapon: Weapon) -> tuple[str, ...]:
    """The pictures of the next perils where a card names the weapon. Every weapon helps at the Temple."""
    ahead = dict.fromkeys(each.peril for each in setup.board.trail[space + 1 :] if each.peril)
    perils = [peril for peril in ahead if _named_in(setup, peril, weapon)]
    return tuple(map(whole_picture, [*perils, "zartak"][:MOST_PLACES]))


def _named_in(setup: Setup, peril: str, weapon: Weapon) -> bool:
    instructions = (setup.tracks[card.track].instruction for card in setup.piles[peril])
    return any(isinstance(each, Challenge) and each.weapon == weapon for each in instructions)
