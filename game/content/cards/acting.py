"""Writes the stage directions for a home-made card."""

from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from game.content.cards.box import stance, story_seconds, talkers, turns
from game.content.cards.card import Card, Placed
from game.content.staging.cast import Cast
from game.content.staging.directions import WEAPON, YOU
from game.content.staging.rigs import STAGE_H, STAGE_W, Rigs
from game.content.staging.script import FAILURE, SUCCESS, Timed, Word, read_act
from game.content.staging.staging import Staging
from game.rules.lost_city import tracks as t

SPEAKER, VOICE = "Our story", "our-story"  # in a caption, and in a direction
FIRST_LAYER = 20  # in front of every part of a set, so that nobody is lost behind a bush
GESTURE_EVERY_S = 1.8
CLOSE, LEAN = 1.1, 0.15  # the camera only leans towards a speaker, so that nobody is cut off
SPEAKING = ("hop much 16", "wobble much 5", "squash much 0.08", "tip much 7", "pulse much 0.07")
LISTENING = ("swap surprised", "do think", "do startle", "swap happy do shrug", "do tremble")
MOODS = ("happy", "sly", "surprised", "cross")

# `{chief}` is the first puppet that talks. With none, its rows are left out.
WON = """
you do swing; sound whoosh
+0.4: bang at {chief}@0,-90 layer 40 do burst; {chief} do spin; {chief} do hop much 70; sound boing
+1.0: you do cheer; you do hop times 3; sound success
+1.0: confetti at 400,-30 layer 41 copies 24 spread 800,40 lag 1 keep rain
+2.4: still
"""
LOST = """
you do panic
+0.2: {chief} by {pounce},0 arc 70; {chief} do pulse much 0.3; sound growl
+0.7: bang at you.top layer 40 do burst; you do hop much 90 in 0.7; sound bonk
+0.7: you.hat do spin; camera do shake
+1.4: you do sit swap dizzy; stars on you.top@0,-30; sound failure
+1.5: {chief} do wobble times 4
+2.4: still
"""
COINS_WON = "coin on you.paw do pop; you do cheer; sound coins"
COINS_LOST = "coin at you.pocket layer 40 by 500,-60 arc 160 turn 720 in 1.2; you do slump; sound coin"
ASLEEP = "you do sit swap shut; zzz on you.top@30,-30 do pop; sound snore"
OFF = "you keep stride in 0.3; you swap {mood} face {way}; sound running"
GLAD, GLUM = "you do cheer; you do hop times 2; sound success", "you do slump; sound failure"

Row = tuple[float, str]


def stage_card(
    card: Card, file: Path, instruction: t.Instruction, rigs: Rigs, character: str, weapon: str
) -> Staging:
    cast = Cast(rigs, reserved={YOU: f"explorer-{character}", WEAPON: weapon})
    rows = [*_opening(card, rigs, character), *_speeches(card, rigs), *_closing(card, instruction)]
    story = cast.write_out(Timed(at + each.at, *each[1:]) for at, row in rows for each in read_act(row))
    endings = {name: cast.write_out(_ending(text, card)) for name, text in ((SUCCESS, WON), (FAILURE, LOST))}
    watching = cast.write_out(read_act(f"{_role(talkers(card)[0])} face right"))
    cast.join(WEAPON)
    phrases = [Word("", phrase.start, phrase.end) for phrase, _ in turns(card)]
    return Staging(file, cast, cast.idling() + story, endings, True, watching, phrases, (), "")


def _role(placed: Placed) -> str:
    return YOU if placed.puppet == YOU else f"puppet-{placed.role}"


def _opening(card: Card, rigs: Rigs, character: str) -> Iterator[Row]:
    """Just as the child left it, since the first moment is the card's picture."""
    yield 0, f"set {card.set}"
    for n, placed in enumerate(card.puppets):
        at, way = stance(placed, rigs, character), "left" if placed.faces_left else "right"
        place = f"at {at.x:.1f},{at.y:.1f} size {at.scale} face {way} layer {FIRST_LAYER + n}"
        yield 0, f"{_role(placed)} is {placed.puppet} {place}"
    yield 0, "poster"


def _speeches(card: Card, rigs: Rigs) -> Iterator[Row]:
    gestures, reactions, moods = cycle(SPEAKING), cycle(LISTENING), cycle(MOODS)
    props = [each for each in card.puppets if each not in talkers(card)]
    for n, (phrase, speaker) in enumerate(turns(card)):
        who, start = _role(speaker), phrase.start
        yield start, "; ".join(f"{_role(each)} voice none swap plain" for each in talkers(card))
        yield start, f"{who} voice {VOICE}; you do rest"
        x, y = (
            STAGE_W / 2 + LEAN * (speaker.x - STAGE_W / 2),
            STAGE_H / 2 + LEAN * (speaker.y - STAGE_H * 0.75),
        )
        yield start, f"camera to {x:.0f},{y:.0f} size {CLOSE} in 0.8"
        yield min(start + 0.8, phrase.end - 0.05), "still"
        for beat in range(max(1, round((phrase.end - start) / GESTURE_EVERY_S))):
            at = start + beat * GESTURE_EVERY_S
            yield at, f"{who} do {next(gestures)}"
            if who != YOU:
                yield at + 0.7, f"you do rest swap plain; you {next(reactions)}"
                yield from _mood(at, speaker, next(moods), rigs)
            if props:
                yield at + 1, f"{_role(props[(n + beat) % len(props)])} do wobble"


def _mood(at: float, placed: Placed, mood: str, rigs: Rigs) -> Iterator[Row]:
    if any(mood in part.looks for part in rigs[placed.puppet].parts.values()):
        yield at, f"{_role(placed)} swap {mood}"


def _closing(card: Card, instruction: t.Instruction) -> Iterator[Row]:
    """What is sure to happen is acted while the narrator says it."""
    end = story_seconds(card)
    yield max(0, end - 0.6), f"camera to {STAGE_W // 2},{STAGE_H // 2} size 1 in 0.6"
    if isinstance(instruction, t.Challenge):
        yield end, "you do rest; you do tremble"
    else:
        yield end, "you do rest swap plain"
        yield end + 0.2, _outcome(instruction)


def _outcome(outcome: t.Outcome) -> str:
    match outcome:
        case t.Coins(by):
            return COINS_WON if by > 0 else COINS_LOST
        case t.MissTurn():
            return ASLEEP
        case t.Move(by):
            return OFF.format(mood="happy", way="right") if by > 0 else OFF.format(mood="sad", way="left")
        case t.GoTo() | t.Swap() | t.RollAgain():
            return OFF.format(mood="surprised", way="right")
        case t.LoseWeapon():
            return GLUM
    return GLAD


def _ending(text: str, card: Card) -> list[Timed]:
    chief, explorer = talkers(card)[0], talkers(card)[-1]
    rows = [row for row in text.strip().splitlines() if chief != explorer or "{chief}" not in row]
    return read_act("\n".join(rows).format(chief=_role(chief), pounce=(explorer.x - chief.x) // 2))
