"""Home-made cards, ready made."""

from msgspec.structs import replace

from game.content.cards.card import EXPLORER, Phrase, Placed, Story
from game.creations.cards import CardFiles
from tests.narration.sounds import take
from tests.shipped import STORIES

CAST = (EXPLORER, Placed(1, "hippo", 600, 420, faces_left=True), Placed(2, "parrot", 400, 430))
PHRASES = (Phrase(0.5, 1.2), Phrase(1.6, 2.5))


def card_files(home):
    return CardFiles(home, STORIES)


def keep_card(home, seconds=3, **changes):
    """With no `seconds` it has no recording."""
    files = card_files(home)
    card = replace(files.new(), **{"puppets": CAST, **changes})
    if seconds:
        card = replace(
            card, story=Story(files.keep_story(card, take(seconds=seconds).story), seconds, PHRASES)
        )
    files.save(card)
    return card
