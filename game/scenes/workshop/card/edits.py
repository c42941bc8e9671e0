"""The changes that a child can make to a card."""

from msgspec.structs import replace

from game.content.cards.box import load_puppet_box, stance, talkers, turns
from game.content.cards.card import ADVENTURES, MOST_PUPPETS, SIZES, Card, Placed
from game.content.staging.directions import YOU
from game.content.staging.rigs import STAGE_H, STAGE_W, Rigs
from game.engine.geometry import Box, Point, clamp
from game.rules.core import with_item
from game.rules.lost_city.tracks import Challenge, Track
from game.rules.players import CHARACTERS

FLOOR = 420
SPOTS = [(x, y) for y in (FLOOR, FLOOR - 100, FLOOR - 200) for x in (640, 560, 400, 320, 480, 720, 240, 80)]
EDGE = 60  # a narrow screen loses this much of each side
FLOATING = 45  # to be lifted a unit is as bad as to have this much area hidden


def with_new(card: Card, puppet: str, rigs: Rigs) -> tuple[Card, int]:
    """Where it hides least of the others, and facing the explorer. Returns its role too."""
    role = min(set(range(MOST_PUPPETS)) - {each.role for each in card.puppets})
    others = [_covers(each, rigs) for each in card.puppets]

    def crowding(placed: Placed) -> float:
        box = _covers(placed, rigs)
        off_stage = box.w * box.h - box.overlap(Box(0, 0, STAGE_W, STAGE_H))
        return sum(box.overlap(other) for other in others) + off_stage + FLOATING * (FLOOR - placed.y)

    placed = min((Placed(role, puppet, x, y) for x, y in SPOTS), key=crowding)
    explorer = next(each for each in card.puppets if each.puppet == YOU)
    turns_round = placed.x > explorer.x and puppet in load_puppet_box().talkers
    return with_placed(card, replace(placed, faces_left=turns_round)), role


def _covers(placed: Placed, rigs: Rigs) -> Box:
    return Box(*stance(placed, rigs, CHARACTERS[0]).covers)


def with_placed(card: Card, placed: Placed) -> Card:
    """Whoever stands lower is nearer, and a prop is in front of all, so that a crown can be worn."""
    puppets = [*(each for each in card.puppets if each.role != placed.role), placed]
    props = load_puppet_box().props
    return replace(
        card, puppets=tuple(sorted(puppets, key=lambda each: (each.puppet in props, each.y, each.role)))
    )


def moved(placed: Placed, to: Point, rigs: Rigs) -> Placed:
    """Nobody can be lost off the stage."""
    height = _covers(placed, rigs).h
    x, y = clamp(to[0], EDGE, STAGE_W - EDGE), clamp(to[1], min(height, FLOOR), STAGE_H)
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
