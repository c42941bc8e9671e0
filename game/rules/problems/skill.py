"""How well a bot plays. Each problem says what such a player would do next."""

from dataclasses import dataclass
from random import Random


@dataclass(frozen=True)
class Skill:
    pace: float  # times a medium bot's delays
    memory: float  # the chance of keeping a tile in mind for one more card
    fumbles: float  # the chance of a missed catch, a wrong gem or a false start
    time_sense: float  # the relative error of its feel for the sand
    caution_ms: int  # it stops when it feels this little sand is left, at a medium pace


@dataclass(frozen=True)
class Solver:
    """A bot in the middle of one move."""

    seat: int
    skill: Skill
    seed: int  # for luck that must last beyond this move
    luck: Random
    fumbles: bool = False  # this time
