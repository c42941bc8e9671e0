"""How a bot tackles the five problems, at a human pace and with a human memory."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from msgspec import structs

from game.rules.core import Action, Timed, chance
from game.rules.players import BotKind
from game.rules.problems import blocks
from game.rules.problems.actions import (
    Catch,
    Grab,
    LiftBlock,
    Miss,
    PlaceBlock,
    PlaceGem,
    ProblemAction,
    Snatch,
    TurnTile,
)
from game.rules.problems.cards import TILES, Adventurer, Mask, Search, Temple, Toss
from game.rules.problems.play import legal_actions
from game.rules.problems.snatch import DEAF_MS, has_hand
from game.rules.problems.table import Table

# How long a medium bot takes over each thing, in ms.
LOOK_MS = 600  # more, to take in a new card
TOSS_MS = 2100
BLOCK_MS = 2400
HELPED_BLOCK_MS = 1500
TILE_MS = 950
GEM_MS = 1550
KEY_MS = 420
GRAB_MS = 900


@dataclass(frozen=True)
class Skill:
    pace: float  # times a medium bot's delays
    memory: float  # the chance of keeping a tile in mind for one more card
    fumbles: float  # the chance of a missed catch, a wrong gem or a false start
    time_sense: float  # the relative error of its feel for the sand
    caution_ms: int  # it stops when it feels this little sand is left, at a medium pace


_MEDIUM = Skill(pace=1.0, memory=0.93, fumbles=0.1, time_sense=0.13, caution_ms=20_000)
SKILLS: dict[BotKind, Skill] = {
    "easy": Skill(pace=1.3, memory=0.75, fumbles=0.2, time_sense=0.2, caution_ms=21_000),
    "medium": _MEDIUM,
    "hard": Skill(pace=0.8, memory=0.98, fumbles=0.04, time_sense=0.07, caution_ms=19_000),
    "child": replace(_MEDIUM, pace=1.8),
    "random": _MEDIUM,
}


def view(table: Table) -> Table:
    """The table as a player knows it: tiles that have never shown all look alike."""
    tiles = tuple(tile if seen else TILES[0] for tile, seen in zip(table.tiles, table.seen, strict=True))
    return structs.replace(table, tiles=tiles)


def plan(table: Table, seat: int, kind: BotKind, seed: int) -> Timed[ProblemAction] | None:
    """The seat's next move on the card that shows. `table` is a `view`."""
    if table.card is None:
        return None
    skill = SKILLS[kind]
    if seat != table.hunter or isinstance(table.card, Adventurer):
        return _watch(table, seat, skill, chance(seed, "watch", seat, table.cards_posed))
    luck = chance(seed, "solve", table.moves)
    if kind == "random":
        own = [action for action in legal_actions(table) if not isinstance(action, Snatch)]
        action, ms = any_of(own, luck), TILE_MS
    else:
        action, ms = _solve(table, skill, luck, seed)
    return Timed(
        table.moved_at + pause(ms + LOOK_MS * (table.moved_at < table.shown_at), skill, luck), action
    )


def pause(ms: int, skill: Skill, luck: Random) -> int:
    return round(ms * skill.pace * luck.uniform(0.75, 1.25))


def any_of(actions: Sequence[Action], luck: Random) -> Action:
    """Each kind of action is as likely as another, however many ways there are to do it."""
    kind = luck.choice(list(dict.fromkeys(map(type, actions))))
    return luck.choice([action for action in actions if type(action) is kind])


def _watch(table: Table, seat: int, skill: Skill, luck: Random) -> Timed[ProblemAction] | None:
    if not has_hand(table, seat):
        return None
    key = Timed[ProblemAction](table.shown_at + max(DEAF_MS, pause(KEY_MS, skill, luck)), Snatch(seat))
    if not isinstance(table.card, Adventurer):
        return key if seat not in table.false_starters and luck.random() < skill.fumbles / 3 else None
    return Timed(table.shown_at + pause(GRAB_MS, skill, luck), Grab(seat)) if seat == table.hunter else key


def _solve(table: Table, skill: Skill, luck: Random, seed: int) -> tuple[ProblemAction, int]:
    fumbled = luck.random() < skill.fumbles
    match table.card:
        case Temple(plan=temple) if step := blocks.next_block(table.site, temple):
            block, at = step
            ms = HELPED_BLOCK_MS if table.level.helped else BLOCK_MS
            return PlaceBlock(block, at) if at else LiftBlock(block), ms
        case Search() as card:
            return TurnTile(_look_for(card, table, skill, luck, seed)), TILE_MS
        case Mask(gems=gems):
            socket = table.sockets.index(False)
            return PlaceGem(socket, luck.choice(table.bag) if fumbled else gems[socket]), GEM_MS
        case Toss():
            return Miss() if fumbled else Catch(), TOSS_MS
    return any_of(legal_actions(table), luck), TILE_MS


def _look_for(card: Search, table: Table, skill: Skill, luck: Random, seed: int) -> int:
    unknown = []
    for place, seen in enumerate(table.seen):
        recall = skill.memory ** (table.cards_posed - seen)
        if seen and chance(seed, "recall", table.hunter, place, seen).random() < recall:
            if table.tiles[place] == card.tile:
                return place
        elif place not in table.face_up:
            unknown.append(place)
    return luck.choice(unknown)
