"""What Cub, Explorer and Legend mean."""

from functools import cache

from msgspec.structs import replace

from game.content.files import ContentError, read_data
from game.paths import LEVELS
from game.rules.players import LEVEL_NAMES, Level, LevelName, Player


@cache
def load_levels() -> dict[LevelName, Level]:
    path = LEVELS / "levels.toml"
    levels = read_data(path, dict[LevelName, Level])
    if missing := [name for name in LEVEL_NAMES if name not in levels]:
        raise ContentError(path, f"the level {missing[0]} is missing")
    return levels


def level_of(player: Player) -> Level:
    level = load_levels()[player.level]
    return replace(level, sand_ms=player.sand_s * 1000) if player.sand_s else level
