"""Races to the Temple that are arranged to show one thing, with a loaded die and a tame Oracle."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import Any

from msgspec.structs import replace

from game.catalogue import Choices, new_host
from game.host.host import Host
from game.rules.lost_city import State
from game.rules.lost_city import phases as p
from game.rules.lost_city.events import TrackPlayed
from game.rules.lost_city.play import Play
from game.rules.lost_city.setup import COINS
from game.rules.lost_city.state import Explorer
from game.rules.lost_city.tracks import WEAPONS
from game.rules.players import Player
from game.scenes.grand.scene import GrandScene
from game.scenes.lost_city.scene import LostCityScene
from tools.play.pilot import Pilot

RaceScene = LostCityScene | GrandScene


def arrange(
    pilot: Pilot,
    players: tuple[Player, ...],
    explorers: Sequence[Explorer],
    *,
    game: str = "lost-city",
    card: int | None = None,
    face: int | None = None,
    yes: bool | None = None,
    **changes: Any,
) -> RaceScene:
    """Seat 0 is to play. `card` is the track to draw, `face` the next roll and `yes` the next answer.

    The story of a challenge that is under way is skipped.
    """
    host = new_host(game, players, 1, Choices())
    race: State = host.state if isinstance(host.state, State) else host.state.race
    race = _seat(race, (*explorers, *race.table.explorers[len(explorers) :]))
    race = _change(race, rolls=1, **changes)
    if isinstance(phase := race.table.phase, p.Facing | p.Failing):
        race = _change(race, played=(TrackPlayed(phase.track),))
    for name, pile in race.setup.piles.items():
        for index in (index for index, each in enumerate(pile) if each.track == card):
            race = _change(race, phase=p.Drawing(name), piles={**race.table.piles, name: (index,)})
    race = _load(race, "rolls", lambda play: face in (None, play.roll("move")))
    race = _load(race, "questions", lambda play: yes in (None, play.ask("coin")))
    state = race if isinstance(host.state, State) else replace(host.state, race=race)
    host.game.check(state)
    pilot.flow.play(Host(host.game, state, players, host.seed))
    scene = pilot.stage.scene
    assert isinstance(scene, RaceScene)
    pilot.wait(1)
    if "skip" in pilot.targets():
        pilot.targets()["skip"].press()
    pilot.wait(700)
    return scene


def _change(race: State, **changes: object) -> State:
    return replace(race, table=replace(race.table, **changes))


def _seat(race: State, explorers: tuple[Explorer, ...]) -> State:
    """Their coins come from the Temple, and their weapons from the first posts."""
    held = [weapon for explorer in explorers for weapon in explorer.weapons]
    stock = {
        post: tuple(weapon for weapon in WEAPONS if held.count(weapon) <= index)
        for index, post in enumerate(race.setup.posts)
    }
    arrived = (seat for seat, explorer in enumerate(explorers) if explorer.space == race.setup.temple)
    coins = COINS - sum(explorer.coins for explorer in explorers)
    return _change(
        race, explorers=explorers, stock=stock, temple_coins=coins, first_at_temple=next(arrived, None)
    )


def _load(race: State, counter: str, wanted: Callable[[Play], bool]) -> State:
    """Winds a counter of luck on to where it gives what is wanted."""
    return next(each for n in count(1) if wanted(Play(each := _change(race, **{counter: n}))))
