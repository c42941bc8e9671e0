"""How the menus present each game."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Cover:
    title: str
    blurb: str
    problems: bool  # levels, sand and snatch keys matter
    board: bool


COVERS = {
    "treasure": Cover("Jungle Treasure", "Beat the hidden hourglass", problems=True, board=False),
    "lost-city": Cover("The Lost City", "Race to the Temple", problems=False, board=True),
    "grand": Cover("Grand Expedition", "Both games in one", problems=True, board=True),
}
