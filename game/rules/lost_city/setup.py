"""What comes out of the box: a board, the cards and their tracks, known to fit together."""

from functools import cached_property

from msgspec import Struct

from game.rules.lost_city import tracks as t
from game.rules.lost_city.board import Board, SpaceKind

PileName = str  # a peril, or "adventures"

COINS, STARTING_COINS = 19, 3
FIRST_TOKENS = (1, 3, 5, 7)


class Setup(Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """Raises ValueError if the parts do not make a game."""

    board: Board
    cards: t.Cards
    tracks: t.Tracks
    ordeals: bool = False  # perils and final Challenges are settled by another game: see ordeal.py

    def __post_init__(self) -> None:
        check_cards(self.cards, self.tracks)
        require(self.spaces("compass") == (0,), "the trail must start at its one compass")
        require(self.spaces("temple") == (self.temple,), "the trail must end at its one Temple")
        require(len(self.spaces("grey-rock")) == 1, "the trail needs one Grey Rock")
        require(len(self.spaces("jetty")) == 1, "the trail needs one jetty")
        require(any(post < self.jetty for post in self.posts), "the jetty needs a post before it")
        require(set(FIRST_TOKENS) <= set(self.yellow), "the tokens must start on yellow spaces")
        for space in self.board.trail:
            has_cards = space.peril in self.cards.perils
            require(has_cards == (space.kind == "red"), "red spaces, and no others, need a peril with cards")

    def spaces(self, kind: SpaceKind) -> tuple[int, ...]:
        return tuple(index for index, space in enumerate(self.board.trail) if space.kind == kind)

    @cached_property
    def posts(self) -> tuple[int, ...]:
        """The first is the Riverside Trading Post."""
        return self.spaces("post")

    @cached_property
    def yellow(self) -> tuple[int, ...]:
        return self.spaces("yellow")

    @cached_property
    def jetty(self) -> int:
        return self.spaces("jetty")[0]

    @property
    def temple(self) -> int:
        return len(self.board.trail) - 1

    @cached_property
    def piles(self) -> dict[PileName, t.Pile]:
        """The cards in play: the adventures, and the perils that lie on this trail."""
        piles: dict[PileName, t.Pile] = {"adventures": self.cards.adventures}
        for space in self.board.trail:
            if space.peril:
                piles[space.peril] = self.cards.perils[space.peril]
        return piles

    @cached_property
    def trail_cards(self) -> dict[int, t.StoryCard]:
        """Those of all the piles in play, by track."""
        return {card.track: card for pile in self.piles.values() for card in pile}

    def posts_near(self, space: int) -> list[int]:
        """Every post, the nearest first. Ties go forwards."""
        return sorted(self.posts, key=lambda post: (abs(post - space), -post))

    def locate(self, place: t.Place, start: int) -> int:
        return self.posts_near(start)[0] if place == "nearest-post" else self.spaces(place)[0]


def require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)


def check_cards(cards: t.Cards, tracks: t.Tracks) -> None:
    """Raises ValueError unless every card leads to tracks that can be played to an end."""
    for number, track in tracks.items():
        require(number == track.number, f"track {track.number} is filed under {number}")
    perils = [card for pile in cards.perils.values() for card in pile]
    for card in (*perils, *cards.adventures):
        instruction = _instruction(tracks, card.track)
        on_trail = all(isinstance(outcome, t.Plain | t.Either) for outcome in t.outcomes(instruction))
        require(on_trail, f"track {card.track} has an outcome that belongs in the Temple")
    for card in perils:
        is_challenge = isinstance(tracks[card.track].instruction, t.Challenge)
        require(is_challenge, f"track {card.track} is a peril, and needs a challenge")
    for colour in t.COLOURS:
        require(colour in cards.oracle, f"the Oracle has no {colour} card")
        _check_finale(tracks, cards.oracle[colour].track, ())


def _check_finale(tracks: t.Tracks, number: int, before: tuple[int, ...]) -> None:
    require(number not in before, f"track {number} leads back to itself")
    instruction = _instruction(tracks, number)
    if t.outcomes(instruction) == (t.WinGame(), t.TryAgain()):
        return
    for outcome in t.outcomes(instruction):
        if not isinstance(outcome, t.NextTrack):
            raise ValueError(f"track {number} is in the Temple, and must lead to a final Challenge")
        _check_finale(tracks, outcome.track, (*before, number))


def _instruction(tracks: t.Tracks, number: int) -> t.Instruction:
    require(number in tracks, f"there is no track {number}")
    return tracks[number].instruction
