"""A track's instruction in pictures: what it asks, how it is going, and what hangs on it."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from itertools import zip_longest

from game.engine.canvas import Canvas, Frame
from game.engine.geometry import Box, around
from game.rules.lost_city import tracks as t
from game.rules.players import Character
from game.scenes.lost_city.rebus import Rebus, draw_rebus, is_setback, picture_of, words_for
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, rows

SLOT, STAKE_HEIGHT = 92, 164
MARGINS, STAKE_CORNER = (32, 30), 36
UNKNOWN = "icons/help"
STAKE = theme.NAME._replace(colour=theme.WHITE)
_PATHS = {
    True: ("The easy path", ("icons/next", "icons/star")),
    False: ("The hard path", ("icons/next", "board/space-red")),
}


@dataclass(eq=False)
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

    @property
    def so_far(self) -> Hashable:
        """All that changes."""
        return tuple(self.rolls), tuple(self.answers), self.passed, self.task


def draw_attempt(canvas: Canvas, attempt: Attempt, box: Box) -> None:
    canvas.kept(_draw_attempt, attempt, attempt.so_far, box)


def _draw_attempt(canvas: Canvas, attempt: Attempt, so_far: Hashable, box: Box) -> None:
    canvas.frame("ui/panel", box)
    inner, instruction = box.inset(*MARGINS), attempt.instruction
    if not isinstance(instruction, t.Challenge):
        _draw_sure_thing(canvas, attempt, instruction, inner)
        return
    words, rebus = attempt.task or _task(instruction)
    if attempt.answers:
        rebus = ("oracle/yes" if attempt.answers[-1] else "oracle/no",)
    has_tries = not attempt.task and isinstance(instruction, t.RollFaces | t.RollTotal)
    has_way_round = bool(instruction.weapon and (attempt.task or not isinstance(instruction, t.OwnWeapon)))
    heading, task, way_round, tries, won, lost = rows(
        inner,
        72,
        FILL,
        84 if has_way_round else 0,
        112 if has_tries else 0,
        STAKE_HEIGHT,
        STAKE_HEIGHT,
        gap=6,
    )
    canvas.text(words, heading, theme.HEADING)
    draw_rebus(canvas, rebus, around(task.centre, task.w, min(task.h - 10, 170 if has_tries else 260)))
    if has_way_round:
        _draw_weapon(canvas, attempt, instruction, way_round)
    elif instruction.weapon:
        mark = anchored(task, "bottom-right", 110, 110, margin=24)
        canvas.sprite(_mark(attempt.armed), mark.centre, mark.w)
    if isinstance(instruction, t.RollFaces | t.RollTotal) and has_tries:
        _draw_rolls(canvas, attempt, instruction, tries)
    draw_stake(canvas, attempt, True, won)
    draw_stake(canvas, attempt, False, lost)


def stake_frames(box: Box) -> list[Frame]:
    """For an attempt in this box."""
    stake = box.inset(*MARGINS)._replace(h=STAKE_HEIGHT)
    looks = [Frame(f"cards/stake-{look}", stake, STAKE_CORNER) for look in ("won", "lost", "void")]
    return [*looks, Frame("ui/glow", stake.inset(-18))]


def stake_of(attempt: Attempt, passed: bool) -> tuple[str, Rebus]:
    """What is won, or lost."""
    outcome = t.outcomes(attempt.instruction)[0 if passed else 1]
    if isinstance(outcome, t.NextTrack):
        return _PATHS[passed]
    return words_for(outcome, attempt.tracks), picture_of(outcome, attempt.character)


def draw_stake(canvas: Canvas, attempt: Attempt, passed: bool, box: Box) -> None:
    """A low box, or a choice of two outcomes, has room only for the pictures."""
    canvas.kept(_draw_stake, *stake_of(attempt, passed), passed, attempt.passed, box)


def _draw_stake(
    canvas: Canvas, words: str, rebus: Rebus, passed: bool, result: bool | None, box: Box
) -> None:
    if result is passed:
        canvas.frame("ui/glow", box.inset(-18))
    look = "void" if result is (not passed) else "won" if passed else "lost"
    canvas.frame(f"cards/stake-{look}", box, corner=STAKE_CORNER)
    mark, rest = columns(box.inset(18, 12), 64, FILL, gap=6)
    canvas.sprite(_mark(passed), mark.centre, mark.w)
    if "or" in rebus or box.h < 100:
        draw_rebus(canvas, rebus, around(rest.centre, rest.w, min(rest.h, 90)), theme.WHITE)
        return
    picture, label = columns(rest, 136, FILL, gap=8)
    draw_rebus(canvas, rebus, around(picture.centre, picture.w, min(picture.h, 106)), theme.WHITE)
    canvas.text(words, label, STAKE)


def _task(challenge: t.Challenge) -> tuple[str, Rebus]:
    match challenge:
        case t.OwnWeapon():
            return f"Do you have a {challenge.weapon}?", (f"items/{challenge.weapon}",)
        case t.RollTotal(total):
            return f"Score {total} or more", (f"{total}+",)
        case t.RollFaces(faces):
            return "Roll one of these" if faces[1:] else "Roll this", tuple(f"items/die-{n}" for n in faces)
    return "Ask the Oracle", ("oracle/ball", "icons/next", "oracle/body")


def _mark(good: bool) -> str:
    return "icons/tick" if good else "icons/cross"


def _draw_sure_thing(canvas: Canvas, attempt: Attempt, outcome: t.Outcome, inner: Box) -> None:
    figure, picture, words = rows(inner, 290, 250, FILL, gap=10)
    pose = "groan" if is_setback(outcome) else "cheer"
    canvas.sprite(f"cast/{attempt.character}-{pose}", figure.centre, 200)
    draw_rebus(canvas, picture_of(outcome, attempt.character), picture.inset(10))
    canvas.text(words_for(outcome, attempt.tracks), words, theme.HEADING)


def _draw_weapon(canvas: Canvas, attempt: Attempt, challenge: t.Challenge, box: Box) -> None:
    label, weapon, mark = columns(box, FILL, 84, 56)
    words = f"A {challenge.weapon} spares one" if attempt.task else f"or show a {challenge.weapon}"
    canvas.text(words, label, theme.QUIET_LABEL)
    canvas.sprite(f"items/{challenge.weapon}", weapon.centre, weapon.w)
    canvas.sprite(_mark(attempt.armed), mark.centre, mark.w)


def _draw_rolls(canvas: Canvas, attempt: Attempt, challenge: t.RollFaces | t.RollTotal, box: Box) -> None:
    """A place for each roll that is allowed, filled as they come."""
    count, sum_width = (
        max(challenge.rolls, len(attempt.rolls)),
        120 if isinstance(challenge, t.RollTotal) else 0,
    )
    side = min(SLOT, (box.w - sum_width) / count - 6)
    *slots, total = columns(around(box.centre, box.w, side), *[side] * count, sum_width, gap=6)
    for slot, roll in zip_longest(slots, attempt.rolls):
        canvas.frame("ui/tray", slot, corner=22)
        canvas.sprite(f"items/die-{roll}" if roll else UNKNOWN, slot.centre, side - 12 if roll else 56)
        if roll and isinstance(challenge, t.RollFaces):
            mark = anchored(slot, "bottom-right", 46, 46, margin=-7)
            canvas.sprite(_mark(roll in challenge.faces), mark.centre, mark.w)
    if sum_width:
        canvas.text(f"= {sum(attempt.rolls)}", total, theme.TITLE, "left")
