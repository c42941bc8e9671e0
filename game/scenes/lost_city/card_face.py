"""What is printed on a track's card."""

from dataclasses import dataclass

from game.content.cards.card import GONE, Card
from game.content.cards.dealing import is_own
from game.content.speech import card_line
from game.rules.lost_city.setup import PileName, Setup
from game.rules.lost_city.tracks import COLOURS, LEGEND_TRACK, Colour, is_final

HOME_MADE = "home-made"


@dataclass(frozen=True)
class CardFace:
    track: int
    heading: str
    title: str
    text: str
    line: str | None = None  # spoken as the card is turned
    final: bool = False


def face_of(setup: Setup, number: int, dealt_from: PileName | None = None) -> CardFace:
    """A new home-made card is headed by the pile that it was `dealt_from`."""
    if number == LEGEND_TRACK:
        text = "Who will be first to the Temple of the Oracle?"
        return CardFace(number, "The legend", "The Legend of the Lost City", text)
    track = setup.tracks[number]
    piles = {_heading(name): pile for name, pile in setup.cards.perils.items()}
    piles |= {"Adventure": setup.cards.adventures, "The Temple": tuple(setup.cards.oracle.values())}
    for heading, pile in piles.items():
        for card in pile:
            if card.track == number and is_own(number):
                drawn = _heading(dealt_from) if dealt_from else heading
                return CardFace(number, drawn, track.title, card.text, HOME_MADE)
            if card.track == number:
                return CardFace(number, heading, track.title, card.text, card_line(card))
    if is_final(track.instruction):
        text = "Win this, and you win the game!"
        return CardFace(number, "The Final Challenge", track.title, text, "city-final", final=True)
    return CardFace(number, "The Temple", track.title, "The treasure lies somewhere beyond.")


def _heading(pile: PileName) -> str:
    return "Adventure" if pile == "adventures" else pile.replace("-", " ").title()


def introduction(card: Card) -> str:
    """The line that is spoken as a home-made card is turned."""
    if card.id == GONE:
        return "home-made-gone"
    return HOME_MADE if card.story else "home-made-aloud"


def back_of(pile: PileName | Colour) -> str:
    if pile in COLOURS:
        return f"cards/oracle-{pile}"
    return "cards/adventure" if pile == "adventures" else "cards/peril"
