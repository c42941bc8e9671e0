"""Recording a story: the script, a countdown and a level meter."""

from collections.abc import Callable, Iterable
from functools import partial

from game.creations.gift import is_gift
from game.engine.canvas import Canvas, Frame, Picture
from game.engine.geometry import Box
from game.engine.input import Dropped, Input
from game.narration.limits import Trouble
from game.narration.mixing import Source
from game.narration.takes import script
from game.narration.troubles import LONGEST
from game.scenes.cd_player.places import CAPTION
from game.scenes.cd_player.recorder import Recorder
from game.scenes.cd_player.sleeve import draw_sleeve, sleeve_in, sleeve_picture
from game.scenes.cd_player.transcript import Transcript
from game.scenes.cd_player.trouble import message
from game.scenes.menus.menu import Menu
from game.ui import theme
from game.ui.layout import FILL, columns, rows
from game.ui.stage import Stage
from game.ui.targets import Button, Target

_SIDE, SCRIPT = columns(Box(50, 150, 1820, 780), 520, FILL, gap=20)
DESK, ACTION = rows(_SIDE, FILL, 108, gap=12)
_TOP, LAMP, ADVICE = rows(DESK.inset(40, 36), 280, FILL, 130)
SLEEVE = sleeve_in(_TOP)


class Booth(Menu):
    heading = "Tell the story"
    line = "own-ready"
    backdrop = "table"
    caption_box = CAPTION

    def __init__(self, stage: Stage, track: int, done: Callable[[Source, bool], None]) -> None:
        """`done` is given the story, and whether the microphone went in the middle of it."""
        super().__init__(stage)
        self._track, self._done = track, done
        self._script = Transcript(stage.canvas, SCRIPT, script(stage.stories.recordings[track]))
        self.recorder = Recorder(stage)

    @property
    def busy(self) -> bool:
        return self.recorder.open

    def pictures(self) -> Iterable[Picture]:
        poster = sleeve_picture(self.stage.stories, self._track, SLEEVE)
        return [*super().pictures(), Frame("ui/panel", SCRIPT), Frame("ui/panel-dark", DESK), poster]

    def leave(self) -> None:
        self.recorder.hang_up()

    def abandon(self) -> None:
        self.recorder.hang_up()

    def back(self) -> None:
        """A slip of the finger must not lose a story."""
        if self.recorder.recording:
            self._finish()
        else:
            super().back()

    def handle(self, event: Input) -> bool:
        if isinstance(event, Dropped) and self.busy:
            return True  # nothing may break in on a recording
        if isinstance(event, Dropped) and not is_gift(event.file):
            self.stage.pop()
            self._done(event.file, False)
            return True
        return False

    def menu_targets(self) -> list[Target]:
        button = partial(Button, box=ACTION, default=True)
        if self.recorder.recording:
            action = button("finish", press=self._finish, label="Finished", icon="icons/tick", look="green")
        elif self.busy:
            action = button("cancel", press=self.recorder.hang_up, label="Wait!", icon="icons/stop")
        else:
            action = button(
                "start", press=self.recorder.start, label="Record", icon="icons/microphone", look="red"
            )
        return [action, *self._script.buttons()]

    def update(self, ms: float) -> None:
        self.recorder.update(ms)
        if self.recorder.recording and self.recorder.stopped:
            self._finish()
        elif self.recorder.stopped:
            self.recorder.hang_up()
            self.stage.push(message(self.stage, Trouble.NO_MICROPHONE))

    def draw_menu(self, canvas: Canvas) -> None:
        self._script.draw()
        canvas.frame("ui/panel-dark", DESK)
        draw_sleeve(canvas, self.stage.stories, self._track, SLEEVE)
        if self.recorder.open:
            self.recorder.draw(canvas, LAMP, ADVICE, "Read now!")
            return
        canvas.sprite("icons/microphone", LAMP.centre, 130)
        words = f"Record up to {LONGEST},\nor drop in a recording\nfrom a phone."
        canvas.text(words, ADVICE, theme.LIGHT_BODY)

    def _finish(self) -> None:
        went = self.recorder.gone
        samples = self.recorder.hang_up()
        self.stage.pop()
        self._done(samples, went)
