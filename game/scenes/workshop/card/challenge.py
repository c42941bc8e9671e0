"""The fourth step: choosing, by its picture, an instruction that the narrator can speak."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from game.content.cards.folder import borrowable
from game.engine.canvas import Canvas, Picture, Sprite
from game.engine.geometry import Box
from game.rules.lost_city import tracks as t
from game.rules.players import CHARACTERS
from game.scenes.lost_city.rebus import ANY_WEAPON, Rebus, draw_rebus, is_setback, picture_of
from game.scenes.workshop.card import edits
from game.scenes.workshop.card.places import INSIDE, STRIP
from game.scenes.workshop.card.step import Bench, Shelf, Step, draw_tick, draw_tile, face_of, middle_of
from game.scenes.workshop.parrot import Advice
from game.ui import theme
from game.ui.layout import FILL, columns, rows
from game.ui.targets import Button, Target

_KINDS, _LIST = rows(INSIDE, 96, FILL, gap=10)
CELLS = rows(_LIST, *[FILL] * 4, gap=8)
MARK_WIDTH = 36


class Sort(NamedTuple):
    name: str
    icon: str
    kinds: tuple[type, ...]


SORTS = (
    Sort("dice", "items/die-5", (t.RollFaces, t.RollTotal)),
    Sort("oracle", "oracle/body", (t.AskOracle,)),
    Sort("weapon", "items/net", (t.OwnWeapon,)),
    Sort("luck", "items/coin", (t.Variant,)),  # all the rest, which just happen
)
SORT_BOXES = columns(_KINDS, *[FILL] * len(SORTS), gap=8)


class ChallengeStep(Step):
    name, label, icon = "challenge", "Challenge", "items/die-5"
    fields = ("challenge",)

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        stories = self.stage.stories
        # The adventures' come first, as they are the gentler.
        lenders = [stories.tracks[number] for number in reversed(borrowable(stories.cards))]
        self._lenders: dict[t.Instruction, t.Track] = {}
        for track in lenders:
            self._lenders.setdefault(track.instruction, track)
        self._shelves = {
            sort: Shelf([each for each in self._lenders if _sort_of(each) is sort], CELLS) for sort in SORTS
        }
        self._sort = SORTS[0]

    @property
    def _chosen(self) -> t.Instruction:
        return self.stage.stories.tracks[self.card.challenge].instruction

    @property
    def _shelf(self) -> Shelf[t.Instruction]:
        return self._shelves[self._sort]

    def open(self) -> None:
        self._sort = _sort_of(self._chosen)
        self._shelf.turn_to(self._chosen)

    def advice(self) -> Advice:
        return Advice("maker-challenge", middle_of(self._shelf))

    def pictures(self) -> Iterable[Picture]:
        """Once decoded at any small size, each is quick to draw at the others."""
        names = {sort.icon for sort in SORTS}
        for each in (each for each, _ in self._shelf.shown() if isinstance(each, t.Challenge)):
            names |= {*_task(each), *_stake(each.success), *_stake(each.failure)}
        return [Sprite(name, MARK_WIDTH) for name in names if "/" in name and name != ANY_WEAPON]

    def targets(self) -> list[Target]:
        sorts = [
            Button(
                f"sort-{sort.name}",
                box,
                partial(self._show, sort),
                sound="card-slide",
                icon=sort.icon,
                look="gold" if sort is self._sort else "wood",
            )
            for sort, box in zip(SORTS, SORT_BOXES, strict=True)
        ]
        tiles = [
            Target(self._name(each), cell, partial(self._choose, each)) for each, cell in self._shelf.shown()
        ]
        return [*sorts, *tiles, *self._shelf.buttons()]

    def draw(self, canvas: Canvas) -> None:
        for each, cell in self._shelf.shown():
            draw_tile(canvas, cell, self.stage.focus.scale(self._name(each)), chosen=each == self._chosen)
            draw_instruction(canvas, each, face_of(cell))
            if each == self._chosen:
                draw_tick(canvas, cell)
        self._shelf.draw_dots(canvas)
        canvas.frame("ui/panel", STRIP, corner=30)
        draw_instruction(canvas, self._chosen, STRIP.inset(40, 16))

    def _name(self, instruction: t.Instruction) -> str:
        return f"challenge-{self._lenders[instruction].number}"

    def _show(self, sort: Sort) -> None:
        self._sort = sort

    def _choose(self, instruction: t.Instruction) -> None:
        self.bench.change(edits.with_challenge(self.card, self._lenders[instruction]))
        self.bench.watch(story=False)


def draw_instruction(canvas: Canvas, instruction: t.Instruction, box: Box) -> None:
    """What it asks, then what is won and what is lost."""
    if not isinstance(instruction, t.Challenge):
        stake = box.inset(0.12 * box.w, 0)
        canvas.frame(f"cards/stake-{'lost' if is_setback(instruction) else 'won'}", stake, corner=24)
        draw_rebus(canvas, picture_of(instruction, CHARACTERS[0]), stake.inset(20, 12), theme.WHITE)
        return
    task, won, lost = columns(box, FILL, 0.28 * box.w, 0.28 * box.w, gap=8)
    draw_rebus(canvas, _task(instruction), task.inset(4, 10))
    for outcome, stake, look, icon in (
        (instruction.success, won, "won", "tick"),
        (instruction.failure, lost, "lost", "cross"),
    ):
        canvas.frame(f"cards/stake-{look}", stake, corner=24)
        mark, picture = columns(stake.inset(10, 14), MARK_WIDTH, FILL, gap=2)
        canvas.sprite(f"icons/{icon}", mark.centre, MARK_WIDTH)
        draw_rebus(canvas, _stake(outcome), picture, theme.WHITE)


def _stake(outcome: t.Outcome) -> Rebus:
    """There is no room here for a choice of two, which the narrator gives."""
    return picture_of(outcome.options[0] if isinstance(outcome, t.Either) else outcome, CHARACTERS[0])


def _task(challenge: t.Challenge) -> Rebus:
    weapon = (f"items/{challenge.weapon}",) if challenge.weapon else ()
    match challenge:
        case t.OwnWeapon():
            return weapon
        case t.RollTotal(total, rolls):
            just_enough = [(total + n) // rolls for n in range(rolls)]
            return (*(f"items/die-{face}" for face in just_enough), f"{total}+")
        case t.RollFaces(faces, rolls):
            tries = (f"×{rolls}",) if rolls > 1 else ()  # noqa: RUF001
            return (*(f"items/die-{face}" for face in faces), *tries, *weapon)
    return ("oracle/body", *weapon)


def _sort_of(instruction: t.Instruction) -> Sort:
    return next(sort for sort in SORTS if isinstance(instruction, sort.kinds))
