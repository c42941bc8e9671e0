"""The child's hand on the sheet: the tool in it, the gesture under way, and how each one looks and sounds."""

import math
import random
from collections.abc import Callable

from game.content.board_objects import SCENERY
from game.content.trails import edits
from game.content.trails.draft import POST, Draft, usual_width
from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import Point, shifted, towards
from game.rules.lost_city.board import HUTS
from game.scenes.workshop.trail import gestures
from game.scenes.workshop.trail.gestures import (
    Bending,
    Carrying,
    Drawing,
    Gesture,
    Pouring,
    Rubbing,
    Stamping,
)
from game.scenes.workshop.trail.key_hints import draw_key_hints
from game.scenes.workshop.trail.places import SHEET, TRAY
from game.scenes.workshop.trail.sheet_view import SheetView
from game.scenes.workshop.trail.sketch import landmark_of, sketch
from game.scenes.workshop.trail.tray import PENCIL, RUBBER, SURPRISE, picture_of
from game.ui.effects import Effects, Flight
from game.ui.motion import ease_out
from game.ui.stage import Stage

TUNE = (0, 1, 2, 3, 2, 1, 2, 3, 0, 2, 1, 3, 2, 0, 1, 2)  # a note for each space
NOTE_GAP_MS = 90
TOOL_WIDTH, LEAF_WIDTH = 96, 46
LEAVES = ("foliage/leaf-1", "foliage/leaf-2", "foliage/leaf-3")
TIPS = {PENCIL: (38, -38), RUBBER: (22, -24)}  # from where a tool touches to the middle of its picture


class Hand:
    def __init__(
        self,
        stage: Stage,
        view: SheetView,
        effects: Effects,
        draft: Callable[[], Draft],
        done: Callable[[Gesture, Draft], None],
    ) -> None:
        """`draft` gives the trail as it is. `done` is told of each finished gesture and its result."""
        self._stage, self._view, self._effects = stage, view, effects
        self._draft, self._done = draft, done
        self.tool = PENCIL
        self.at: Point = (0, 0)  # on the screen
        self.gesture: Gesture | None = None
        self._shown_at: Point | None = None
        self._note_at = -math.inf

    @property
    def stamp(self) -> str | None:
        return None if self.tool in (PENCIL, RUBBER, SURPRISE) else self.tool

    @property
    def pen(self) -> Point | None:
        """Where the path is being drawn to."""
        gesture = self.gesture
        return gesture.at if isinstance(gesture, Drawing) and gesture.joined else None

    @property
    def home(self) -> Point:
        """Where the keys find it: the pencil is ready to draw on, and anything else is in the middle."""
        view = self._view
        return view.lens.place(view.board.trail[-1].at) if self.tool == PENCIL else SHEET.centre

    def doomed_after(self, draft: Draft) -> int | None:
        """The last space that the rubber would leave, if it were pressed now."""
        if self.tool != RUBBER or self.gesture or not SHEET.holds(self.at):
            return None
        space = edits.space_at(draft, self._view.lens.spot(self.at))
        return None if space is None else gestures.last_spared(space)

    def take(self, tool: str) -> None:
        self.lift()
        self.tool = tool
        if self.stamp:
            self._stage.canvas.preload([self._in_hand(self.stamp)])

    def press(self) -> None:
        draft = self._draft()
        at = self._view.lens.spot(self.at)
        # An animal stays in hand for more of the same, but it must not stand in the way of anything else.
        if self.tool == SURPRISE or (self.tool in SCENERY and gestures.is_taken(draft, at)):
            self.tool = PENCIL
        self.gesture = Rubbing(draft, at) if self.tool == RUBBER else gestures.grab(draft, at, self.stamp)
        self._shown_at = None
        self._stage.audio.effect("rustle" if isinstance(self.gesture, Drawing | Rubbing) else "block-pick")
        if isinstance(self.gesture, Drawing):
            self._scatter_leaves(self.at, 3)

    def drop(self) -> None:
        """Lets go of a stamp that was dragged from the tray, which leaves the hand empty."""
        self.gesture = gestures.grab(self._draft(), self._view.lens.spot(self.at), self.stamp)
        self.tool = PENCIL
        self.lift()

    def move(self, at: Point) -> None:
        self.at = at
        if self.gesture:
            self.gesture.move(self._view.lens.spot(at))

    def lift(self) -> None:
        self.follow()
        gesture, self.gesture = self.gesture, None
        if not gesture:
            return
        result = gesture.result()
        if isinstance(gesture, Carrying) and TRAY.holds(self.at):
            result = edits.remove_stamp(gesture.before, gesture.index)
        elif self.stamp and self.stamp not in SCENERY:
            self.tool = PENCIL
        elif isinstance(gesture, Rubbing) and len(result.spaces) < len(gesture.before.spaces):
            self.tool = PENCIL  # the parrot may be about to ask for more path
        self._done(gesture, result)

    def follow(self) -> None:
        """Shows the gesture as it now is. Once a frame is enough, however often the pointer has moved."""
        gesture, view = self.gesture, self._view
        if not gesture or gesture.at == self._shown_at:
            return
        self._shown_at, before = gesture.at, view.board
        view.show(gesture.preview(), held=True)
        if isinstance(gesture, Rubbing) and view.board != before:
            view.land.wanted = view.board
            self._stage.audio.effect("zip")
            self._scatter_leaves(self.at, 4)
        elif len(view.board.trail) != len(before.trail):
            self._sing(len(view.board.trail))
            if isinstance(gesture, Drawing):
                self._scatter_leaves(view.lens.place(view.board.trail[-1].at), 2)

    def pictures(self) -> list[Sprite]:
        tools = [Sprite(picture_of(tool), TOOL_WIDTH) for tool in TIPS]
        return [*tools, *(Sprite(leaf, LEAF_WIDTH) for leaf in LEAVES)]

    def draw(self, canvas: Canvas) -> None:
        gesture, view = self.gesture, self._view
        if self._stage.focus.by_keys:
            draw_key_hints(canvas, self.at, gamepad=bool(self._stage.funnel.pads))
        if isinstance(gesture, Carrying) and gesture.dragged and not SHEET.holds(self.at):
            name, width, _ = self._in_hand(gesture.stamp.kind)
            canvas.sprite(name, self.at, width, scale=0.6, alpha=0.7)
        elif isinstance(gesture, Stamping) or (isinstance(gesture, Carrying) and _is_lifted(gesture)):
            resting = sketch(gesture.before).landmarks
            for landmark in view.board.landmarks:
                if landmark not in resting:
                    view.figures.draw_lifted(canvas, landmark)
        elif self.stamp:
            name, width, _ = self._in_hand(self.stamp)
            canvas.sprite(name, self.at, width, alpha=0.85)
        else:
            tool = RUBBER if self.tool == RUBBER else PENCIL
            lift = 0 if gesture else -8
            canvas.sprite(picture_of(tool), shifted(self.at, TIPS[tool][0], TIPS[tool][1] + lift), TOOL_WIDTH)

    def _in_hand(self, kind: str) -> Sprite:
        width = usual_width(HUTS[0] if kind == POST else kind) * self._view.lens.unit
        return Sprite(picture_of(kind), width or TOOL_WIDTH)

    def answer(self, gesture: Gesture) -> None:
        """Once what it made is on the sheet."""
        view, audio = self._view, self._stage.audio
        match gesture:
            case Pouring():
                audio.effect("splash")
            case Carrying(stamp=stamp) if stamp.line:
                audio.effect("splash")
            case Carrying(dragged=False, stamp=stamp):
                view.touch(landmark_of(stamp))
            case Stamping() | Carrying():
                audio.effect("block-drop")
                self._greet(gesture)
            case Bending(dragged=False, index=0):
                view.walk()
            case Bending(dragged=False, index=index):
                view.spaces.bounce(index)
                self._sing(index)
            case Bending():
                audio.effect("twang")

    def _greet(self, gesture: Gesture) -> None:
        """The picture that has just been put down tells its joke."""
        view, resting = self._view, sketch(gesture.before).landmarks
        arrived = [each for each in view.board.landmarks if each not in resting]
        if arrived and len(view.board.landmarks) >= len(resting):
            landmark = min(arrived, key=lambda each: math.dist(each.at, gesture.at))
            self._effects.sparkle(view.lens.place(landmark.at), count=6)
            view.touch(landmark)

    def _sing(self, space: int) -> None:
        if self._stage.now - self._note_at >= NOTE_GAP_MS:
            self._note_at = self._stage.now
            self._stage.audio.effect(f"relay-catch-{TUNE[space % len(TUNE)]}")

    def _scatter_leaves(self, at: Point, count: int) -> None:
        for _ in range(0 if self._stage.settings.calm else count):
            end = towards(at, random.uniform(0, 360), random.uniform(60, 110))
            leaf, spin = random.choice(LEAVES), random.uniform(-200, 200)
            self._effects.fly(
                Flight(leaf, at, end, LEAF_WIDTH, arc=30, spin=spin, fades=True, curve=ease_out)
            )


def _is_lifted(gesture: Carrying) -> bool:
    return gesture.dragged and not gesture.stamp.line
