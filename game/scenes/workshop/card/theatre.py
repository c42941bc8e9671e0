"""The stage while a card is being made: its puppets idle, answer a touch, and can be carried about."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from game.content.cards.box import stance
from game.content.cards.card import Card, Placed
from game.content.staging.directions import YOU
from game.content.staging.rigs import STAGE_W
from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Box, Point, around
from game.engine.input import Command, Input, Moved, Pressed, Released
from game.puppets.toy import TOY, Toy
from game.scenes.cd_player.stills import set_picture
from game.scenes.workshop.card import edits
from game.scenes.workshop.card.places import SHELF, THEATRE
from game.ui import theme
from game.ui.focus import DIRECTIONS
from game.ui.stage import Stage
from game.ui.targets import Target

UNIT = THEATRE.w / STAGE_W
SLIP = 14  # a press that moves no further is only a touch
KEY_STEP = 25
LEAST_TARGET = 80
SYLLABLE_S = 0.3


@dataclass
class Carry:
    placed: Placed  # where it has got to
    start: Point | None  # of the pointer; None while the keys have it
    grip: Point = (0, 0)  # from the pointer to its feet, in stage units
    from_shelf: bool = False
    lifted: bool = False


class Theatre:
    def __init__(self, stage: Stage, card: Card, character: str, change: Callable[[Card], None]) -> None:
        self._stage, self._rigs, self._character, self._change = stage, stage.stories.rigs, character, change
        self._toys: dict[tuple[int, str, bool], Toy] = {}
        self._cuts: dict[Toy, Box] = {}  # the last size at which each was ready to draw
        self._set = card.set  # the last that was ready to draw
        self.carry: Carry | None = None
        self.chosen: int | None = None  # by role
        self.show(card)

    @property
    def chosen_puppet(self) -> Placed | None:
        return next((each for each in self._card.puppets if each.role == self.chosen), None)

    @property
    def answering(self) -> bool:
        return any(toy.answering for toy in self._toys.values())

    def show(self, card: Card) -> None:
        self._card, self.carry = card, None
        wanted = set(map(_key, card.puppets))
        self._toys = {key: toy for key, toy in self._toys.items() if key in wanted}
        for placed in card.puppets:
            if _key(placed) not in self._toys:
                way = "left" if placed.faces_left else "right"
                puppet = stance(placed, self._rigs, self._character).puppet
                self._toys[_key(placed)] = Toy(self._stage.stories, puppet, f"{TOY} face {way}")
        self._cuts = {toy: cut for toy, cut in self._cuts.items() if toy in self._toys.values()}
        self._spots = {placed: self._spot(placed) for placed in card.puppets}

    def pictures(self) -> Iterator[Picture]:
        yield set_picture(self._rigs, self._card.set, THEATRE)
        for placed, spot in self._spots.items():
            yield from self._toys[_key(placed)].pictures(spot)

    def place_of(self, placed: Placed) -> Point:
        return _reachable(self._spots[placed]).centre

    def targets(self) -> list[Target]:
        """The smallest lie on top, so that each can be reached."""
        found = [
            Target(f"puppet-{placed.role}", _reachable(spot), partial(self._press, placed), sound=None)
            for placed, spot in self._spots.items()
        ]
        return sorted(found, key=lambda target: -target.box.w * target.box.h)

    def welcome(self, role: int) -> None:
        """A puppet from the shelf, which the same press may go on to carry."""
        self.chosen = role
        if placed := self.chosen_puppet:
            if not self._stage.settings.calm:  # it would be held at the start of its pop, too small to see
                self._toys[_key(placed)].direct(f"{TOY} do pop")
            self._toys[_key(placed)].touch()
            if not self._stage.focus.by_keys:
                grip = 0, self._spots[placed].h / 2 / UNIT
                self.carry = Carry(placed, self._stage.pointer, grip, from_shelf=True)

    def mouth(self, placed: Placed) -> None:
        self._toys[_key(placed)].direct(f"{TOY} do talk in {SYLLABLE_S}")

    def handle(self, event: Input) -> bool:
        if not (carry := self.carry):
            return False
        if carry.start is None:
            return self._steer(carry, event)
        if isinstance(event, Moved | Released):
            self._follow(carry, carry.start, event.at)
        if (
            isinstance(event, Released)
            and carry.lifted
            and SHELF.holds(event.at)
            and carry.placed.puppet != YOU
        ):
            self.take_off(carry.placed)
        elif isinstance(event, Released | Pressed | Command):
            self.put_down()
        return isinstance(event, Moved)

    def put_down(self) -> None:
        carry, self.carry = self.carry, None
        if carry and carry.lifted:
            self._stage.audio.effect("plop")
            self._change(edits.with_placed(self._card, carry.placed))

    def take_off(self, placed: Placed) -> None:
        self._stage.audio.effect("whoosh")
        self._change(edits.without(self._card, placed.role))

    def update(self, ms: float) -> None:
        for toy in self._toys.values():
            toy.update(ms, self._stage.audio)

    def draw(self, canvas: Canvas, marked: bool) -> None:
        """What is still loading keeps its last look, so that no press waits for it."""
        if canvas.has([set_picture(self._rigs, self._card.set, THEATRE)]):
            self._set = self._card.set
        canvas.panel(set_picture(self._rigs, self._set, THEATRE), THEATRE)
        with canvas.clipped(THEATRE):
            for placed, spot in self._spots.items():
                if self.carry and self.carry.placed.role == placed.role:
                    at = self.carry.placed
                    spot = spot.moved((at.x - placed.x) * UNIT, (at.y - placed.y) * UNIT)
                if marked and placed.role == self.chosen:
                    _draw_corners(canvas, _reachable(spot))
                self._draw_puppet(canvas, self._toys[_key(placed)], spot)

    def _draw_puppet(self, canvas: Canvas, toy: Toy, spot: Box) -> None:
        cut = spot._replace(x=0, y=0)
        if self._cuts.get(toy) != cut and canvas.has(toy.pictures(cut)):
            self._cuts[toy] = cut
        if toy in self._cuts:
            toy.draw(canvas, spot, self._stage.settings.calm, self._cuts[toy])

    def _spot(self, placed: Placed) -> Box:
        at, drawn = stance(placed, self._rigs, self._character), self._toys[_key(placed)].extent
        x, y = at.x + drawn.x * at.scale, at.y + drawn.y * at.scale
        scale = at.scale * UNIT
        return Box(THEATRE.x + x * UNIT, THEATRE.y + y * UNIT, drawn.w * scale, drawn.h * scale)

    def _press(self, placed: Placed) -> None:
        self.chosen = placed.role
        self._toys[_key(placed)].touch()
        if self._stage.focus.by_keys:
            self.carry = Carry(placed, None)
        else:
            x, y = _on_stage(self._stage.pointer)
            self.carry = Carry(placed, self._stage.pointer, (placed.x - x, placed.y - y))

    def _follow(self, carry: Carry, start: Point, pointer: Point) -> None:
        if THEATRE.holds(pointer) if carry.from_shelf else math.dist(start, pointer) > SLIP:
            carry.lifted = True
        if carry.lifted:
            x, y = _on_stage(pointer)
            carry.placed = edits.moved(carry.placed, (x + carry.grip[0], y + carry.grip[1]), self._rigs)

    def _steer(self, carry: Carry, event: Input) -> bool:
        if isinstance(event, Command) and event in DIRECTIONS:
            (across, down), placed = DIRECTIONS[event], carry.placed
            carry.placed = edits.moved(
                placed, (placed.x + across * KEY_STEP, placed.y + down * KEY_STEP), self._rigs
            )
            carry.lifted = True
            self._stage.audio.effect("hover")
            return True
        if isinstance(event, Command | Pressed):
            self.put_down()
        return event in (Command.CONFIRM, Command.BACK)


def _key(placed: Placed) -> tuple[int, str, bool]:
    return placed.role, placed.puppet, placed.faces_left


def _on_stage(point: Point) -> Point:
    return (point[0] - THEATRE.x) / UNIT, (point[1] - THEATRE.y) / UNIT


def _reachable(spot: Box) -> Box:
    """The part of it that is on the stage, and large enough to press."""
    large = around(spot.centre, max(LEAST_TARGET, spot.w), max(LEAST_TARGET, spot.h))
    x, y = max(large.x, THEATRE.x), max(large.y, THEATRE.y)
    right, bottom = min(large.right, THEATRE.right), min(large.bottom, THEATRE.bottom)
    return Box(
        min(x, right - LEAST_TARGET),
        min(y, bottom - LEAST_TARGET),
        max(LEAST_TARGET, right - x),
        max(LEAST_TARGET, bottom - y),
    )


def _draw_corners(canvas: Canvas, box: Box, length: float = 36, width: float = 8) -> None:
    for colour, grown in ((theme.INK, 3), (theme.GOLD, 0)):
        for w, h in ((length, width), (width, length)):
            for x in (box.x, box.right - w):
                for y in (box.y, box.bottom - h):
                    canvas.fill(Box(x, y, w, h).inset(-grown), colour)
