"""A question or a piece of news, with a picture and a button for each answer."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.content.files import ContentError
from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.scenes.menus.menu import BODY, draw_heading
from game.ui import theme
from game.ui.layout import FILL, columns, rows
from game.ui.scene import Scene
from game.ui.scenery import draw_scenery
from game.ui.stage import Stage
from game.ui.targets import Button, Look, Target

PANEL, ANSWERS = rows(BODY.inset(236, 0).moved(0, 18), 600, 120, gap=20)
INSIDE = PANEL.inset(60, 0)._replace(y=PANEL.y + 84, h=PANEL.h - 124)
PICTURE_WIDTH = 260
DETAIL_LETTERS = 72


@dataclass(frozen=True)
class Answer:
    name: str
    label: str
    icon: str
    look: Look = "green"
    then: Callable[[], object] = lambda: None  # once the message has gone
    closes: bool = True


OKAY = Answer("okay", "Okay", "icons/next")


class Message(Scene):
    picture_width = 300

    def __init__(
        self,
        stage: Stage,
        heading: str,
        words: str,
        *,
        line: str,
        picture: str = "cast/elephant-idle",
        detail: str = "",
        answers: tuple[Answer, ...] = (OKAY,),
    ) -> None:
        """The first answer is the safe one. `detail` is a file's path, for the grown-ups."""
        self.stage, self.audio = stage, stage.audio
        self._heading, self.words, self._line, self.picture = heading, words, line, picture
        self.detail, self._answers = detail, answers

    def enter(self) -> None:
        self.audio.say(self._line, at_once=True)

    def back(self) -> None:
        self.stage.pop()

    def targets(self) -> list[Target]:
        boxes = columns(ANSWERS, *[500] * len(self._answers), gap=30)
        return [
            Button(
                each.name,
                box,
                partial(self._answer, each),
                default=not n,
                label=each.label,
                icon=each.icon,
                look=each.look,
            )
            for n, (each, box) in enumerate(zip(self._answers, boxes, strict=True))
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_scenery(canvas, "camp", self.stage.sway_s)
        canvas.frame("ui/panel", PANEL)
        draw_heading(canvas, self._heading, PANEL.y)
        said, detail = rows(INSIDE, FILL, 160 if self.detail else 20, gap=16)
        picture, words = columns(said, self.picture_width, FILL, gap=40)
        self.draw_picture(canvas, picture)
        canvas.text(self.words, words, theme.LARGE_BODY, "left")
        if self.detail:
            canvas.text(path_lines(self.detail, DETAIL_LETTERS), detail, theme.QUIET_BODY)

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        canvas.sprite(self.picture, box.centre, PICTURE_WIDTH)

    def _answer(self, answer: Answer) -> None:
        if answer.closes:
            self.stage.pop()
        answer.then()


def path_lines(path: str, letters: int) -> str:
    """A path may have no spaces to wrap at."""
    return "\n".join(path[at : at + letters] for at in range(0, len(path), letters))


def map_fault(stage: Stage, fault: ContentError) -> Message:
    words = fault.cause[0].upper() + fault.cause[1:] + "."
    return Message(stage, "A map needs mending", words, line="map-fault", detail=str(fault.path))
