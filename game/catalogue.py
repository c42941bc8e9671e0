"""The games on offer: each one's rules, bot and content, joined up for a host."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.bots import lost_city as lost_city_bot
from game.bots import treasure as treasure_bot
from game.content.boards import load_board, shipped_boards
from game.content.levels import level_of
from game.content.lost_city import load_setup
from game.content.speech import load_recordings
from game.content.treasure import load_box
from game.host.host import Game, Host
from game.rules import lost_city
from game.rules.players import Player
from game.rules.problems.blocks import Plan
from game.rules.treasure import play as treasure_play
from game.rules.treasure import state as treasure

AnyHost = Host[Any, Any, Any]

TURN_S = 7  # what a family takes over a turn on the board, besides listening


@dataclass(frozen=True)
class Choices:
    """What the lobby settles besides the players."""

    first: int = 0
    younger: bool = False
    board: Path | None = None  # None: the full trail
    temples: tuple[Plan, ...] = ()  # the family's own, which join the deck


def _treasure_result(state: treasure.State, now: int) -> dict[str, object]:
    return {
        "minutes": round(now / 60_000, 2),
        "gold": [state.gold(seat) for seat in state.table.seats],
        "cards": [len(won) for won in state.won],
        "expeditions": state.expeditions,
    }


def _board_result(state: lost_city.State, now: int) -> dict[str, object]:
    table, recordings = state.table, load_recordings()
    listening = sum(
        recordings[play.track].seconds - play.heard * recordings[play.track].instruction_at
        for play in table.played
    )
    return {
        "minutes": round((table.turns * TURN_S + listening) / 60, 2),
        "tracks": [play.track for play in table.played],
        "first_at_temple": table.first_at_temple,
        "turns": table.turns,
    }


TREASURE = Game(
    name="treasure",
    state_type=treasure.State,
    rules=treasure_play.RULES,
    check=treasure.check,
    seats=lambda state: len(state.won),
    plan=treasure_bot.plan,
    result=_treasure_result,
)
LOST_CITY = Game(
    name="lost-city",
    state_type=lost_city.State,
    rules=lost_city.RULES,
    check=lost_city.check,
    seats=lambda state: len(state.table.explorers),
    plan=lost_city_bot.plan,
    result=_board_result,
)
GAMES: dict[str, Game[Any, Any, Any]] = {game.name: game for game in (TREASURE, LOST_CITY)}


def new_host(name: str, players: tuple[Player, ...], seed: int, choices: Choices | None = None) -> AnyHost:
    choices = choices or Choices()
    levels = tuple(map(level_of, players))
    state: object
    if name == TREASURE.name:
        state = treasure.new_game(load_box(choices.temples), levels, choices.first, seed, choices.younger)
    else:
        setup = load_setup(load_board(choices.board or shipped_boards()[0]))
        state = lost_city.new_game(setup, len(players), choices.first, seed)
    return Host(GAMES[name], state, players, seed)
