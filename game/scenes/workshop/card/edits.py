"""The changes that a child can make to a card."""

from msgspec.structs import replace

from game.content.cards.box import load_puppet_box, stance, talkers, turns
from game.content.cards.card import ADVENTURES, MOST_PUPPETS, SIZES, Card, Placed
from game.content.staging.directions import YOU
from game.content.staging.rigs import STAGE_H, STAGE_W, Rigs
from game.engine.geometry import Point, clamp
from game.rules.core import with_item
from game.rules.lost_city.tracks import Challenge, Track
from game.rules.players import CHARACTERS

FLOOR, AIR = 420, 190
TALKER_SPOTS = ((600, FLOOR), (400, FLOOR), (700, FLOOR - 150), (110, AIR + 40), (400, AIR + 40))
PROP_SPOTS = ((330, FLOOR + 15), (480, AIR - 30), (720, FLOOR + 15), (70, FLOOR + 15), (290, AIR - 50))
EDGE = 60  # a narrow screen loses this much of each side
ELBOW_ROOM = 110


def with_new(card: Card, puppet: str, rigs: Rigs) -> tuple[Card, int]:
    """In a free spot, facing the explorer. Returns its role too."""
    role = min(set(range(MOST_PUPPETS)) - {each.role for each in card.puppets})
    spots = PROP_SPOTS if puppet in load_puppet_box().props else TALKER_SPOTS

    def room_at(spot: Point) -> float:
        return min(ELBOW_ROOM, *(max(abs(each.x - spot[0]), abs(each.y - spot[1])) for each in card.puppets))

    x, y = max(spots, key=room_at)
    explorer = next(each for each in card.puppets if each.puppet == YOU)
    placed = Placed(role, puppet, x, y, faces_left=x > explorer.x and spots is TALKER_SPOTS)
    return with_placed(card, moved(placed, (x, y), rigs)), role


def with_placed(card: Card, placed: Placed) -> Card:
    """Whoever stands lower is nearer, and a prop is in front of all, so that a crown can be worn."""
    puppets = [*(each for each in card.puppets if each.role != placed.role), placed]
    props = load_puppet_box().props
    return replace(
        card, puppets=tuple(sorted(puppets, key=lambda each: (each.puppet in props, each.y, each.role)))
    )


def moved(placed: Placed, to: Point, rigs: Rigs) -> Placed:
    """Nobody can be lost off the stage."""
    height = stance(placed, rigs, CHARACTERS[0]).covers.h
    x, y = clamp(to[0], EDGE, STAGE_W - EDGE), clamp(to[1], min(0.9 * height, FLOOR), STAGE_H)
    return replace(placed, x=round(x), y=round(y))


def resized(placed: Placed, rigs: Rigs) -> Placed:
    return moved(replace(placed, size=(placed.size + 1) % len(SIZES)), (placed.x, placed.y), rigs)


def turned(placed: Placed) -> Placed:
    return replace(placed, faces_left=not placed.faces_left)


def without(card: Card, role: int) -> Card:
    """Its phrases go back to whoever's turn it is."""
    story = card.story
    if story:
        phrases = (replace(each, speaker=None) if each.speaker == role else each for each in story.phrases)
        story = replace(story, phrases=tuple(phrases))
    return replace(card, puppets=tuple(each for each in card.puppets if each.role != role), story=story)


def with_next_speaker(card: Card, index: int) -> Card:
    if not card.story:
        return card
    able, (phrase, speaker) = talkers(card), turns(card)[index]
    phrase = replace(phrase, speaker=able[(able.index(speaker) + 1) % len(able)].role)
    return replace(card, story=replace(card.story, phrases=with_item(card.story.phrases, index, phrase)))


def with_challenge(card: Card, lender: Track) -> Card:
    """What cannot be failed is no peril."""
    pile = card.pile if isinstance(lender.instruction, Challenge) else ADVENTURES
    return replace(card, challenge=lender.number, pile=pile)
