"""A home-made card, as it is stored and given away."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.content.staging.directions import YOU
from game.content.staging.rigs import STAGE_H, STAGE_W

NUMBERS = range(1001, 10_000)  # of their tracks
MOST_CARDS = 60
MOST_PUPPETS = 6  # the explorer and the props included
MOST_PHRASES = 12
LONGEST_TITLE = 30  # letters
LONGEST_STORY_S = 183  # the longest telling, with its bed round it
ADVENTURES = "adventures"
GONE = "gone"  # the id of what stands in, in a saved game, for a card that is no longer there
SIZES = (0.65, 1.0, 1.4)

Name = Annotated[str, Meta(max_length=40)]
Role = Annotated[int, Meta(ge=0, lt=MOST_PUPPETS)]
Seconds = Annotated[float, Meta(ge=0, le=LONGEST_STORY_S)]


class Placed(Struct, frozen=True, forbid_unknown_fields=True):
    """A puppet or a prop on the stage. Its place is the middle of its bottom edge."""

    role: Role  # stays the same as others come and go
    puppet: Name
    x: Annotated[int, Meta(ge=0, le=STAGE_W)]
    y: Annotated[int, Meta(ge=0, le=STAGE_H)]
    size: Annotated[int, Meta(ge=0, lt=len(SIZES))] = 1
    faces_left: bool = False


class Phrase(Struct, frozen=True, forbid_unknown_fields=True):
    start: Seconds
    end: Seconds
    speaker: Role | None = None  # None: whoever's turn it is


class Story(Struct, frozen=True, forbid_unknown_fields=True):
    file: Annotated[str, Meta(pattern=r"\Astory-[0-9a-f]{16}\.wav\Z")]  # in the card's folder
    seconds: Annotated[float, Meta(gt=0, le=LONGEST_STORY_S)]
    phrases: Annotated[tuple[Phrase, ...], Meta(min_length=1, max_length=MOST_PHRASES)]


EXPLORER = Placed(0, YOU, 165, 415)


class Card(Struct, frozen=True, forbid_unknown_fields=True):
    """It can be played at every stage of its making."""

    id: Annotated[str, Meta(pattern=r"\A[0-9a-f]{16}\Z")]
    number: Annotated[int, Meta(ge=NUMBERS[0], le=NUMBERS[-1])]
    title: Annotated[str, Meta(max_length=8 * LONGEST_TITLE)] = ""
    set: Name = "jungle"
    puppets: Annotated[tuple[Placed, ...], Meta(max_length=MOST_PUPPETS)] = (EXPLORER,)  # from back to front
    story: Story | None = None  # with none, the puppets mime and the family tells it aloud
    challenge: int = 54  # the printed track whose instruction it borrows
    pile: Name = ADVENTURES
    version: Literal[1] = 1

    @property
    def name(self) -> str:
        """One who cannot write need give no title."""
        if self.title:
            return self.title
        star = next((each.puppet for each in sorted(self.puppets, key=_role) if each.puppet != YOU), None)
        return f"{star.replace('-', ' ').title()}'s Story" if star else "Our Own Story"

    @property
    def telling(self) -> str:
        """Its name among the stories that the family has heard. Each recording is a new one."""
        return f"card-{self.id} {self.story.file}" if self.story else f"card-{self.id}"


class OwnCards(NamedTuple):
    """Those that join a game."""

    cards: tuple[Card, ...] = ()
    new: tuple[int, ...] = ()  # the numbers of those that are dealt first, in order


def _role(placed: Placed) -> int:
    return placed.role
