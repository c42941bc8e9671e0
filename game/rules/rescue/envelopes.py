"""What is in each chapter's envelope, and so what a family has unlocked."""

from collections.abc import Collection
from typing import NamedTuple

from game.rules.players import Hat

CHAPTERS = range(1, 13)
MOST_STARS = 3


class Gifts(NamedTuple):
    problems: tuple[str, ...] = ()  # kinds of team problem
    twists: tuple[str, ...] = ()
    hats: tuple[Hat, ...] = ()


FIRST_PROBLEMS = ("relay", "gem-river", "all-hands")
ENVELOPES = {
    1: Gifts(problems=("raft",)),
    2: Gifts(twists=("wind",), hats=("pirate",)),
    3: Gifts(problems=("tiptoe",)),
    4: Gifts(problems=("crane",)),
    5: Gifts(twists=("wobble",)),
    6: Gifts(twists=("decoy",), hats=("wizard",)),
    7: Gifts(problems=("fireflies",), twists=("darkness",)),
    8: Gifts(twists=("monkey",)),
    9: Gifts(problems=("drums",)),
    10: Gifts(hats=("party",)),
    11: Gifts(hats=("crown",)),
    12: Gifts(hats=("professor",)),
}


def unlocked_by(chapters: Collection[int]) -> Gifts:
    """The first chapter's problems, and all that these chapters' envelopes hold, in order."""
    opened = [gifts for chapter, gifts in ENVELOPES.items() if chapter in chapters]
    return Gifts(
        problems=(*FIRST_PROBLEMS, *(kind for gifts in opened for kind in gifts.problems)),
        twists=tuple(twist for gifts in opened for twist in gifts.twists),
        hats=tuple(hat for gifts in opened for hat in gifts.hats),
    )


class Outcome(NamedTuple):
    """How one try at a chapter ended."""

    chapter: int
    stars: int  # none: night fell first
    treasure: int

    @property
    def next_chapter(self) -> int:
        """The same again after a loss. The story starts over after its end."""
        return self.chapter % len(CHAPTERS) + 1 if self.stars else self.chapter
