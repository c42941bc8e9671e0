"""Who sits at the table."""

from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.letters import CODES_A_LETTER, first_letters, visible

Character = Literal["tiger", "elephant", "flamingo", "gorilla", "llama", "frog"]
LevelName = Literal["cub", "scout", "explorer", "legend"]
BotKind = Literal["easy", "medium", "hard", "random", "child"]
Hat = Literal["pirate", "wizard", "party", "crown", "professor"]

CHARACTERS: tuple[Character, ...] = get_args(Character)
LEVEL_NAMES: tuple[LevelName, ...] = get_args(LevelName)
BOT_KINDS: tuple[BotKind, ...] = get_args(BotKind)
HATS: tuple[Hat, ...] = get_args(Hat)

MIN_SAND_S, MAX_SAND_S = 20, 180
MAX_NAME = 16  # letters, as a person counts them
_JOINERS = "\u200c\u200d"  # invisible, but part of how some languages and emoji are spelt


class Level(Struct, frozen=True, forbid_unknown_fields=True):
    sand_ms: Annotated[int, Meta(ge=MIN_SAND_S * 1000, le=MAX_SAND_S * 1000)]
    reach_ms: Annotated[int, Meta(ge=1, le=5000)]  # how long a hand takes when this player is the hunter
    helped: bool = False  # a Cub's help: all of a Scout's, blocks that hop into place, and a head start
    guided: bool = False  # a Scout's help: the outline, blocks that turn, slower gems and a forgiven vine
    from_memory: bool = False  # a Legend's card turns face down again, and nothing else gives it away

    @property
    def has_outline(self) -> bool:
        return self.helped or self.guided


class Player(Struct, frozen=True, forbid_unknown_fields=True):
    character: Character
    name: Annotated[str, Meta(max_length=MAX_NAME * CODES_A_LETTER)] = ""
    level: LevelName = "explorer"
    sand_s: Annotated[int, Meta(ge=MIN_SAND_S, le=MAX_SAND_S)] | None = None  # None: the level's own
    key: Annotated[int, Meta(ge=0, lt=512)] = 0  # the snatch key's scancode; 0: the seat's default
    bot: BotKind | None = None
    person: Annotated[str, Meta(max_length=40)] = (
        ""  # the id of whoever sits here, even while a bot stands in
    )
    hat: Hat | None = None  # from an envelope of the Rescue

    @property
    def title(self) -> str:
        return self.name or self.character.title()


def with_own_animals(players: Sequence[Player]) -> tuple[Player, ...]:
    """The narrator calls players by their animals, so whoever comes second with one borrows another."""
    seated: list[Player] = []
    for player in players:
        if any(each.character == player.character for each in seated):
            player = replace(player, character=free_character([*players, *seated]))
        seated.append(player)
    return tuple(seated)


def free_character(players: Sequence[Player]) -> Character:
    """The first of those that fewest have."""
    return min(CHARACTERS, key=[player.character for player in players].count)


def clean_name(text: str) -> str:
    """Whole accents, single spaces and nothing invisible. An empty name shows as the character's."""
    kept = " ".join(visible(" ".join(text.split())).split())
    return first_letters(kept, MAX_NAME).strip(f" {_JOINERS}")
