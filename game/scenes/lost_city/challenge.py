"""A track's instruction in pictures: what it asks, how it is going, and what hangs on it."""

from dataclasses import dataclass, field

from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point, around, row, shifted
from game.rules.lost_city import tracks as t
from game.rules.players import Character
from game.scenes.lost_city.rebus import Rebus, draw_rebus, is_setback, picture_of, words_for
from game.ui import theme

SLOT = 92
STAKE = theme.LIGHT_BODY._replace(size=34, colour=theme.WHITE)
_PATHS = {
    True: ("The easy path", ("icons/next", "icons/star")),
    False: ("The hard path", ("icons/next", "board/space-red")),
}


@dataclass
class Attempt:
    """One player's go at one instruction."""

    instruction: t.Instruction
    tracks: t.Tracks
    character: Character
    rolls: list[int] = field(default_factory=list)
    answers: list[bool] = field(default_factory=list)
    armed: bool = False  # has the weapon that the challenge names
    passed: bool | None = None
    task: tuple[str, Rebus] | None = None  # in place of the challenge's own, when another game sets it


def draw_attempt(canvas: Canvas, attempt: Attempt, box: Box) -> None:
    canvas.frame("ui/panel", box)
    inner, instruction = box.inset(34, 30), attempt.instruction
    if not isinstance(instruction, t.Challenge):
        _draw_sure_thing(canvas, attempt, instruction, inner)
        return
    words, rebus = attempt.task or _task(instruction)
    canvas.text(words, inner._replace(h=64), theme.HEADING._replace(size=44))
    tries = 0 if attempt.task or isinstance(instruction, t.OwnWeapon) else 112
    spares = 84 if instruction.weapon and (tries or attempt.task) else 0
    room = Box(inner.x, inner.y + 68, inner.w, 340 - tries - spares)
    draw_rebus(canvas, rebus, around(room.centre, room.w, min(room.h - 10, 240 if not tries else 160)))
    if spares:
        _draw_weapon(canvas, attempt, instruction, Box(inner.x, room.bottom, inner.w, spares))
    elif instruction.weapon:
        canvas.sprite(_mark(attempt.armed), shifted(room.centre, 150, 70), 110)
    if tries:
        _draw_tries(canvas, attempt, instruction, (inner.centre[0], room.bottom + spares + tries / 2))
    for passed, top in ((True, inner.bottom - 292), (False, inner.bottom - 142)):
        draw_stake(canvas, attempt, passed, Box(inner.x, top, inner.w, 142))


def draw_stake(canvas: Canvas, attempt: Attempt, passed: bool, box: Box) -> None:
    """What is won, or lost."""
    outcome = t.outcomes(attempt.instruction)[0 if passed else 1]
    words, rebus = words_for(outcome, attempt.tracks), picture_of(outcome, attempt.tracks, attempt.character)
    if isinstance(outcome, t.NextTrack):
        words, rebus = _PATHS[passed]
    if attempt.passed is passed:
        canvas.frame("ui/glow", box.inset(-18))
    look = "void" if attempt.passed is (not passed) else "won" if passed else "lost"
    canvas.frame(f"cards/stake-{look}", box, corner=36)
    face = box.inset(18, 12)
    canvas.sprite(_mark(passed), (face.x + 36, face.centre[1]), 68)
    if isinstance(outcome, t.Either):
        draw_rebus(canvas, rebus, Box(face.x + 80, face.y + 14, face.w - 80, face.h - 28), theme.WHITE)
        return
    draw_rebus(canvas, rebus, Box(face.x + 78, face.y + 6, 160, face.h - 12), theme.WHITE)
    canvas.text(words, Box(face.x + 252, face.y, face.w - 256, face.h), STAKE)


def _task(challenge: t.Challenge) -> tuple[str, Rebus]:
    match challenge:
        case t.OwnWeapon():
            return f"Do you have a {challenge.weapon}?", (f"items/{challenge.weapon}",)
        case t.RollTotal(total):
            return f"Score {total} or more", (f"{total}+",)
        case t.RollFaces(faces):
            return "Roll one of these" if faces[1:] else "Roll this", tuple(f"items/die-{n}" for n in faces)
    return "Ask the Oracle", ("oracle/body", "oracle/yes")


def _mark(good: bool) -> str:
    return "icons/tick" if good else "icons/cross"


def _draw_sure_thing(canvas: Canvas, attempt: Attempt, outcome: t.Outcome, inner: Box) -> None:
    pose = "groan" if is_setback(outcome) else "cheer"
    canvas.sprite(f"cast/{attempt.character}-{pose}", (inner.centre[0], inner.y + 130), 190)
    rebus = picture_of(outcome, attempt.tracks, attempt.character)
    draw_rebus(canvas, rebus, Box(inner.x + 10, inner.y + 280, inner.w - 20, 230))
    words = Box(inner.x, inner.y + 524, inner.w, inner.h - 524)
    canvas.text(words_for(outcome, attempt.tracks), words, theme.HEADING)


def _draw_weapon(canvas: Canvas, attempt: Attempt, challenge: t.Challenge, box: Box) -> None:
    words = f"A {challenge.weapon} spares one" if attempt.task else f"or show a {challenge.weapon}"
    canvas.text(words, Box(box.x + 10, box.y, box.w - 190, box.h), theme.LABEL._replace(colour=theme.WOOD))
    canvas.sprite(f"items/{challenge.weapon}", (box.right - 130, box.centre[1]), 84)
    canvas.sprite(_mark(attempt.armed), (box.right - 56, box.centre[1]), 56)


def _draw_tries(canvas: Canvas, attempt: Attempt, challenge: t.Challenge, at: Point) -> None:
    """A place for each roll or answer that is allowed, filled as they come."""
    if not isinstance(challenge, t.RollFaces | t.RollTotal):
        for index, slot in enumerate(row(at, max(1, len(attempt.answers)), 2 * SLOT, SLOT, 10)):
            canvas.frame("ui/tray", slot, corner=22)
            made = attempt.answers[index : index + 1]
            name = f"oracle/{'yes' if made[0] else 'no'}" if made else "icons/help"
            canvas.sprite(name, slot.centre, 164 if made else 56)
        return
    adding = isinstance(challenge, t.RollTotal)
    slots = row(shifted(at, -62 if adding else 0, 0), max(challenge.rolls, len(attempt.rolls)), SLOT, SLOT, 8)
    for index, slot in enumerate(slots):
        canvas.frame("ui/tray", slot, corner=22)
        if index >= len(attempt.rolls):
            canvas.sprite("icons/help", slot.centre, 56)
            continue
        canvas.sprite(f"items/die-{attempt.rolls[index]}", slot.centre, SLOT - 12)
        if isinstance(challenge, t.RollFaces):
            canvas.sprite(_mark(attempt.rolls[index] in challenge.faces), shifted(slot.centre, 30, 30), 46)
    if adding:
        total = Box(slots[-1].right + 8, at[1] - 38, 124, 76)
        canvas.text(f"= {sum(attempt.rolls)}", total, theme.HEADING._replace(size=60), "left")
