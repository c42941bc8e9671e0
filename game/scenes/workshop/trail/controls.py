"""Pointer, keys and gamepad all move the same hand over the sheet."""

from game.engine.geometry import Point
from game.engine.input import Command, Input, Moved, Pressed, Released
from game.scenes.workshop.trail.cursor import Cursor
from game.scenes.workshop.trail.gestures import Stamping
from game.scenes.workshop.trail.hand import Hand
from game.scenes.workshop.trail.places import SHEET, TRAY
from game.scenes.workshop.trail.tray import SURPRISE
from game.ui.focus import DIRECTIONS
from game.ui.stage import Stage
from game.ui.targets import Target


class Controls:
    def __init__(self, stage: Stage, hand: Hand) -> None:
        self._stage, self._hand = stage, hand
        self._cursor: Cursor | None = None  # while the keys are on the sheet
        self._pointer_down = False
        self._pressed_at: Point = (0, 0)
        self._has_steered = False

    @property
    def steering_is_new(self) -> bool:
        return self._steering and not self._has_steered

    @property
    def hand_shows(self) -> bool:
        """Over the sheet, or with a picture on its way to or from the tray."""
        if self._stage.focus.by_keys:
            return self._steering and self._cursor is not None
        hand = self._hand
        return SHEET.holds(hand.at) or hand.gesture is not None or (self._pointer_down and bool(hand.stamp))

    def sheet(self, *, wanted: bool) -> Target:
        """The keys stay on it once they have drawn, or a second press would start a game."""
        default = wanted or self._has_steered
        return Target("sheet", SHEET, self._toggle, default=default, rapid=True, sound=None)

    def took(self) -> None:
        """A tool has been chosen, which the keys carry straight to the sheet."""
        if self._stage.focus.by_keys:
            self._focus("surprise-" if self._hand.tool == SURPRISE else "sheet")

    def update(self, ms: float) -> None:
        if not self._steering:
            self._cursor = None
            return
        self._steered().glide(self._stage.funnel.steering, ms, drawing=self._hand.gesture is not None)
        self._follow_cursor()

    def handle(self, event: Input) -> bool:
        if isinstance(event, Moved | Pressed | Released):
            return self._point(event)
        if not isinstance(event, Command):
            return False
        if self._hand.gesture and self._pointer_down:
            if event in (Command.BACK, Command.INTERRUPTED):
                self._pointer_down = False
                self._hand.lift()
            return event in (*DIRECTIONS, Command.NEXT, Command.CONFIRM, Command.BACK)
        return self._steering and self._steer(event)

    @property
    def _steering(self) -> bool:
        focus = self._stage.focus
        return focus.by_keys and focus.name == "sheet"

    def _point(self, event: Moved | Pressed | Released) -> bool:
        hand = self._hand
        if hand.gesture and not self._pointer_down:  # the keys had it, and somebody has knocked the mouse
            hand.lift()
        dragging_in = self._pointer_down and not hand.gesture and hand.stamp and TRAY.holds(self._pressed_at)
        hand.move(event.at)
        if isinstance(event, Pressed):
            self._pointer_down, self._pressed_at = True, event.at
            if SHEET.holds(event.at):
                hand.press()
        elif isinstance(event, Released):
            self._pointer_down = False
            if dragging_in and SHEET.holds(event.at):
                hand.drop()
            hand.lift()
        return hand.gesture is not None

    def _steer(self, command: Command) -> bool:
        hand = self._hand
        if command in DIRECTIONS:
            # Past the edge, the focus goes on to the buttons.
            moved = self._steered().step(DIRECTIONS[command])
            self._follow_cursor()
            return moved or hand.gesture is not None
        if command is Command.BACK:
            self._stage.audio.effect("back")
            if hand.gesture:
                hand.lift()
            else:
                self._focus("play")
            return True
        if command is Command.NEXT:
            hand.lift()
        return False

    def _toggle(self) -> None:
        self._has_steered = True
        self._follow_cursor()
        if self._hand.gesture:
            self._hand.lift()
            return
        self._hand.press()
        if isinstance(self._hand.gesture, Stamping):  # it has been steered here already
            self._hand.lift()

    def _follow_cursor(self) -> None:
        if self._hand.at != self._steered().at:
            self._hand.move(self._steered().at)

    def _steered(self) -> Cursor:
        self._cursor = self._cursor or Cursor(self._hand.home)
        return self._cursor

    def _focus(self, name: str) -> None:
        """On the first target whose name starts so."""
        targets = self._stage.scene.targets()
        self._stage.focus.target = next(each for each in targets if each.name.startswith(name))
