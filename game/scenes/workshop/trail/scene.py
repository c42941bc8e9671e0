"""Drawing a trail: input into gestures, and each finished gesture into a board or a hint."""

import math
import random
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.content.boards import write_tile_pictures
from game.content.landmarks import load_landmarks
from game.content.trails.complete import Hint, Playable, complete
from game.content.trails.draft import Draft
from game.content.trails.file import map_bytes
from game.content.trails.surprise import surprise
from game.creations import files
from game.creations.maps import Trails
from game.engine.canvas import Backdrop, Canvas, Picture
from game.engine.input import Command, Input, Moved
from game.scenes.menus.board_offer import time_range
from game.scenes.menus.naming import Titling
from game.scenes.menus.navigation import Navigation
from game.scenes.workshop.editor import Editor
from game.scenes.workshop.parrot import Advice
from game.scenes.workshop.trail import advice, places
from game.scenes.workshop.trail.controls import Controls
from game.scenes.workshop.trail.gauge import Gauge, spoken_length
from game.scenes.workshop.trail.gestures import Bending, Gesture
from game.scenes.workshop.trail.hand import Hand
from game.scenes.workshop.trail.sheet_view import SheetView
from game.scenes.workshop.trail.sketch import sketch
from game.scenes.workshop.trail.tray import PENCIL, SURPRISE, Tray
from game.storage.writer import File
from game.ui import theme
from game.ui.targets import Button, Target

GAME = "lost-city"
TIMED_PLAYERS = 4  # as the lengths of a surprise are
LONGEST_TITLE = 30  # letters
BACKDROP = "backdrops/table"
LONGEST_WAIT_MS = 300
HINT_AFTER_MS = 1100.0  # a child who has only lifted a finger to carry on is left in peace


class Completing(NamedTuple):
    gesture: Gesture
    draft: Draft
    outcome: Future[Playable | Hint]
    due: float  # when it will be waited for


class TrailEditor(Editor[Draft]):
    furniture = places.FURNITURE
    caption_box = places.CAPTION

    def __init__(self, flow: Navigation, path: Path, draft: Draft) -> None:
        """A surprise is offered only for a new trail."""
        stage = flow.stage
        self.outcome = complete(draft, stage.stories.perils)
        super().__init__(flow, path, self.outcome.draft)
        self.view = SheetView(stage, sketch(self.value))
        self.hand = Hand(stage, self.view, self.effects, self._latest, self._finish)
        self._tray = Tray(stage, self._take, None if draft.origin else self._ask_for_surprise)
        self._controls = Controls(stage, self.hand)
        self._gauge = Gauge(stage.settings)
        self._workers = ThreadPoolExecutor(2, "trail")
        self._workers.submit(load_landmarks)  # or the first joke would hold up a frame
        self._completing: Completing | None = None
        self._surprise: Future[Playable] | None = None
        self._hint_in = HINT_AFTER_MS
        self._cheered = self.playable
        self._own_title = ""  # which a surprise keeps
        self._shelf = Trails(path.parent.parent, stage.stories.perils)
        self._untouched: Draft | None = None  # a surprise, until it is changed or played
        self._show()

    @property
    def playable(self) -> bool:
        return isinstance(self.outcome, Playable)

    @property
    def working(self) -> bool:
        """Whether a thread is making something that is not yet on the screen."""
        return bool(self._completing or self._surprise) or self.view.land.busy

    @property
    def busy(self) -> bool:
        changing = self.working or self.view.busy or self._gauge.busy or self.hand.gesture is not None
        return super().busy or changing or any(self.stage.funnel.steering)

    def pictures(self) -> Iterable[Picture]:
        own = [Backdrop(BACKDROP), *self._tray.pictures(), *self.hand.pictures(), *self.view.pictures()]
        return [*super().pictures(), *own]

    def editor_targets(self) -> list[Target]:
        return [
            self._controls.sheet(wanted=not self.playable),
            *self._tray.targets(self.hand.tool),
            Button("name", places.NAME, self._ask_for_name, icon="icons/text-size"),
            Target("time", places.GAUGE, self._tell_time, sound="hourglass-turn"),
        ]

    def advice(self) -> Advice | None:
        if self.hand.gesture or self._completing or self._surprise:
            return None
        if self._controls.steering_is_new:
            return Advice("trail-steer")
        if self.stage.focus.by_keys and self.playable and self.hand.tool in (PENCIL, SURPRISE):
            return None  # the advice would be to drag
        return advice.next_step(self.outcome, self.hand.tool, self.view.lens, self._tray.cells)

    def handle(self, event: Input) -> bool:
        if event is Command.ERASE:
            self.hand.lift()
        if not isinstance(event, Moved):
            self._catch_up()
        return self._controls.handle(event) or super().handle(event)

    def interrupt(self) -> None:
        self.hand.lift()

    def leave(self) -> None:
        self.hand.lift()
        self._catch_up()
        self.view.land.put_away()
        super().leave()

    def update(self, ms: float) -> None:
        self._controls.update(ms)
        if not isinstance(self.hand.gesture, Bending):  # which is too slow to be worked out twice a frame
            self.hand.follow()
        completing = self._completing
        if completing and (completing.outcome.done() or self.stage.now >= completing.due):
            self._catch_up()
        if self.hand.gesture or self._completing:
            self.parrot.settle()
            self._surprise = None  # the child has gone back to the trail that is there
        elif self._surprise and self._surprise.done():
            # Its land is painted first, as its path would make a tangle with the old one.
            self.view.land.wanted = sketch(self._surprise.result().draft)
            if self.view.land.painted == self.view.land.wanted:
                self._take_surprise(self._surprise.result())
        else:
            self._hint_in -= ms
        if self._hint_in <= 0:
            self._hint_in = math.inf
            if isinstance(self.outcome, Hint) and self.outcome.cause != "no-path":
                self._point(self.outcome)
        self.view.update(ms)
        self._gauge.update(ms)
        super().update(ms)

    def draw_editor(self, canvas: Canvas) -> None:
        self.hand.follow()
        canvas.backdrop(BACKDROP)
        self.view.draw(canvas, self.hand.pen, self.hand.doomed_after(self.value))
        if not (self.playable or self.hand.gesture or self._completing or self.parrot.pointing_at):
            self.view.beckon(canvas)
        self._tray.draw(canvas, self.hand.tool)
        self._gauge.draw(canvas, self.stage.focus.scale("time"), len(self.view.board.trail))
        if self.stage.settings.captions and self.audio.caption:
            return
        if words := self._detail() or self.value.title:
            canvas.frame("ui/caption", places.CAPTION, corner=36)
            style = theme.LIGHT_BODY if self._detail() else theme.LIGHT_HEADING
            canvas.text(words, places.CAPTION.inset(26, 6), style)

    def draw_over(self, canvas: Canvas) -> None:
        super().draw_over(canvas)
        if self._controls.hand_shows:
            self.hand.draw(canvas)

    def changed(self, before: Draft) -> None:
        if self.outcome.draft != self.value:
            self.outcome = complete(self.value, self.stage.stories.perils)
        self._show()

    def save(self, value: Draft) -> None:
        files.write(self.path, map_bytes(value))
        write_tile_pictures(self.path.parent)

    def play(self) -> None:
        if self._surprise:
            self._take_surprise(self._surprise.result())
        if isinstance(self.outcome, Hint):
            self._point(self.outcome)
            return
        origin, writer = self.value.origin, self.flow.store.writer
        if origin and not origin.plays:  # it was mended as it opened, and may not have been changed since
            writer.submit(File(self.path), partial(self.save, self.value))
        writer.wait()
        self._untouched = None
        self.view.land.put_away()
        self.flow.play_now(GAME, board=self.path)

    def _take(self, tool: str) -> None:
        self.hand.take(tool)
        self.parrot.settle()
        if tool == SURPRISE:
            self.audio.say("trail-how-long", at_once=True)
        self._controls.took()

    def _finish(self, gesture: Gesture, draft: Draft) -> None:
        """Completing can take longer than a frame, so the gesture's last preview stays up meanwhile."""
        if draft == self.value:
            self._show()
            self.hand.answer(gesture)
        else:
            outcome = self._workers.submit(complete, draft, self.stage.stories.perils)
            self._completing = Completing(gesture, draft, outcome, self.stage.now + LONGEST_WAIT_MS)

    def _latest(self) -> Draft:
        self._catch_up()
        return self.value

    def _catch_up(self) -> None:
        """Waits for the last gesture to be completed, and keeps it."""
        completing, self._completing = self._completing, None
        if not completing:
            return
        outcome = completing.outcome.result()
        is_cut_short = isinstance(outcome, Hint) and len(outcome.draft.spaces) < len(self.value.spaces)
        if is_cut_short and self._is_finished:
            self._leave_on_the_shelf(outcome)
        else:
            self.outcome = outcome
            self.change(outcome.draft)
        self._show()
        self.hand.answer(completing.gesture)
        if advice.came_back(completing.gesture, completing.draft, self.value):
            self.audio.say("trail-needed", at_once=True)
        if self.playable and not self._cheered:
            self._cheer()

    def _cheer(self) -> None:
        self._cheered = True
        self.audio.hush()
        self.audio.effect("sting-happy")
        self.effects.sparkle(self.view.lens.place(self.value.path[-1]), radius=170, count=12)
        if not self.stage.settings.calm:
            self.view.walk()

    def _take_surprise(self, made: Playable) -> None:
        self._surprise, self._cheered = None, True
        if len(self.value.spaces) == 1 or self.value == self._untouched:  # there is nothing of hers to lose
            self.outcome = made
            self.change(replace(made.draft, title=self._own_title or made.draft.title))
        elif not self._leave_on_the_shelf(made):
            self._show()
            return
        self._untouched = self.value
        self.audio.effect("reveal")

    @property
    def _is_finished(self) -> bool:
        """Whether it is her own, and can be played."""
        return self.playable and self.value != self._untouched

    def _leave_on_the_shelf(self, instead: Playable | Hint) -> bool:
        finished, self.outcome = self.outcome, instead
        if not self.start_another(self._shelf, self.value, instead.draft):
            self.outcome = finished
            return False
        self._own_title = ""
        return True

    def _show(self) -> None:
        board = sketch(self.value)
        self.view.show(board, held=False)
        self.view.land.wanted = board
        self._hint_in = HINT_AFTER_MS
        if isinstance(self.outcome, Playable):
            words = time_range(self.flow.games[GAME], self.outcome.board, TIMED_PLAYERS)
            self._gauge.show(self.outcome.minutes, words)
        else:
            self._gauge.show(None)

    def _point(self, hint: Hint) -> None:
        self._hint_in = math.inf
        self.parrot.point(advice.HINTS[hint.cause], self.view.lens.place(hint.at))

    def _detail(self) -> str:
        """For the grown-up whom the parrot asks for."""
        outcome = self.outcome
        return outcome.detail if isinstance(outcome, Hint) and outcome.cause == "needs-tiled" else ""

    def _tell_time(self) -> None:
        if isinstance(self.outcome, Hint):
            self._point(self.outcome)
        else:
            self.audio.say(spoken_length(self.outcome.minutes), at_once=True)
            self.view.walk()

    def _ask_for_surprise(self, minutes: int) -> None:
        if not self._surprise:
            seed = random.getrandbits(32)
            self._surprise = self._workers.submit(surprise, minutes, seed, self.stage.stories.perils)
            self.effects.sparkle(places.SHEET.centre, radius=520, count=18)

    def _ask_for_name(self) -> None:
        self.stage.push(Titling(self.stage, self.value.title, self.path.stem, LONGEST_TITLE, self._rename))

    def _rename(self, title: str) -> None:
        self._own_title = title.strip()
        self.change(replace(self.value, title=self._own_title))
