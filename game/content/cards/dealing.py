"""A home-made card as the rules and the narrator know it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.content.cards.acting import SPEAKER
from game.content.cards.box import load_puppet_box, story_seconds
from game.content.cards.card import ADVENTURES, GONE, NUMBERS, Card
from game.content.cards.folder import borrowable
from game.content.speech import Caption, Recording
from game.rules.lost_city.board import Board
from game.rules.lost_city.tracks import Cards, StoryCard, Track, Tracks

TEXT = "A home-made card"


def is_own(track: int) -> bool:
    return track in NUMBERS


def track_of(card: Card, tracks: Tracks) -> Track:
    return replace(tracks[card.challenge], number=card.number, title=card.name)


def recording_of(card: Card, lender: Recording) -> Recording:
    """The family's story, and then the instruction as the narrator gives it in the lender."""
    seconds = story_seconds(card)
    shift = seconds - lender.instruction_at
    # The family may have said anything, so the caption claims no words.
    words = f"“{card.name}”, told in our own words." if card.story else f"Tell “{card.name}” out loud!"
    instruction = (each.moved(shift) for each in lender.captions if each.end > lender.instruction_at)
    return Recording(
        card.number,
        card.name,
        "family",
        lender.seconds + shift,
        load_puppet_box().sets[card.set],
        lender.instruction,
        seconds,
        (Caption(0.0, seconds, SPEAKER, f"“{card.name}”" if card.id == GONE else words), *instruction),
        shift,
    )


def piles_with(own: Sequence[Card], printed: Cards, board: Board) -> Cards:
    """A card whose peril is not on this trail goes among the adventures."""
    on_trail = {space.peril for space in board.trail}

    def joining(pile: str) -> tuple[StoryCard, ...]:
        mine = (card for card in own if (card.pile if card.pile in on_trail else ADVENTURES) == pile)
        return tuple(StoryCard(TEXT, card.number) for card in mine)

    perils = {peril: pile + joining(peril) for peril, pile in printed.perils.items()}
    return replace(printed, perils=perils, adventures=printed.adventures + joining(ADVENTURES))


def as_dealt(saved: Track, card: Card | None, printed: Cards, tracks: Tracks) -> Card:
    """Today's story with the challenge in the save. Of a card that has gone, only the challenge is left."""
    card = card or Card(GONE, saved.number, saved.title)
    lenders = (number for number in borrowable(printed) if tracks[number].instruction == saved.instruction)
    return replace(card, challenge=next(lenders, card.challenge))
