"""The games on offer: each one's rules, bot and content, joined up for a host."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.bots import grand as grand_bot
from game.bots import lost_city as lost_city_bot
from game.bots import treasure as treasure_bot
from game.content.boards import load_board, shipped_boards
from game.content.grand import load_terms
from game.content.levels import level_of
from game.content.stories import Stories, load_stories
from game.content.treasure import load_box
from game.host.host import Game, Host
from game.rules import grand, lost_city
from game.rules.lost_city.board import Board
from game.rules.lost_city.events import TrackPlayed
from game.rules.players import Player
from game.rules.problems.blocks import Plan
from game.rules.problems.cards import Contents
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


def _treasure_result(state: treasure.State, stories: Stories) -> dict[str, object]:
    return {
        "minutes": round(state.table.moved_at / 60_000, 2),
        "gold": [state.gold(seat) for seat in state.table.seats],
        "cards": [len(won) for won in state.won],
        "expeditions": state.expeditions,
    }


def _listening_s(play: TrackPlayed, stories: Stories) -> float:
    recording = stories.recordings[play.track]
    story, instruction = recording.instruction_at, recording.seconds - recording.instruction_at
    return story * (not play.heard) + instruction * (not play.story_only)


def _race_result(race: lost_city.State, stories: Stories, ordeal_ms: int = 0) -> dict[str, object]:
    table = race.table
    seconds = (
        table.turns * TURN_S + sum(_listening_s(play, stories) for play in table.played) + ordeal_ms / 1000
    )
    return {
        "minutes": round(seconds / 60, 2),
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
    result=_race_result,
)
GRAND = Game(
    name="grand",
    state_type=grand.State,
    rules=grand.RULES,
    check=grand.check,
    seats=lambda state: len(state.failures),
    plan=grand_bot.plan,
    result=lambda state, stories: _race_result(state.race, stories, state.ordeal_ms),
)
GAMES: dict[str, Game[Any, Any, Any]] = {game.name: game for game in (TREASURE, LOST_CITY, GRAND)}


def new_host(
    name: str,
    players: tuple[Player, ...],
    seed: int,
    choices: Choices | None = None,
    stories: Stories | None = None,
) -> AnyHost:
    choices, stories = choices or Choices(), stories or load_stories()
    box = None if name == LOST_CITY.name else load_box(choices.temples)
    setup = (
        None
        if name == TREASURE.name
        else stories.setup(load_board(choices.board or shipped_boards()[0], stories.perils))
    )
    return _deal(players, choices.first, seed, box, setup, choices.younger)


def rematch(host: AnyHost, first: int, seed: int) -> AnyHost:
    """The same players, box and board, with new luck."""
    match host.state:
        case treasure.State(box=box, younger=younger):
            return _deal(host.players, first, seed, box, None, younger)
        case grand.State(box=box, race=race):
            return _deal(host.players, first, seed, box, race.setup)
    return _deal(host.players, first, seed, None, host.state.setup)


def _deal(
    players: tuple[Player, ...],
    first: int,
    seed: int,
    box: Contents | None,
    setup: lost_city.Setup | None,
    younger: bool = False,
) -> AnyHost:
    """A box makes Jungle Treasure, a board the Lost City, and both the Grand Expedition."""
    levels = tuple(map(level_of, players))
    if box and setup:
        return Host(GRAND, grand.new_game(setup, box, load_terms(), levels, first, seed), players, seed)
    if setup:
        return Host(LOST_CITY, lost_city.new_game(setup, len(players), first, seed), players, seed)
    assert box
    return Host(TREASURE, treasure.new_game(box, levels, first, seed, younger), players, seed)


def playing_minutes(name: str, board: Board, players: int) -> int:
    """A rule of thumb, to the nearest five, fitted to simulated games on the shipped boards."""
    reds = sum(space.kind == "red" for space in board.trail)
    each = len(board.trail) * 0.01 + reds * (0.215 if name == GRAND.name else 0.18)
    return 5 * round((4 + players * each) / 5)
