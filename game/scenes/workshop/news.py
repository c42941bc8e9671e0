"""What the workshop asks and tells about one creation."""

from pathlib import Path

from game.content.files import ContentError
from game.engine.canvas import Canvas
from game.engine.geometry import STAGE, Box, shifted
from game.scenes.menus.message import OKAY, Answer, Message
from game.scenes.workshop.exhibit import SHAPE, Exhibit
from game.ui.effects import Effects
from game.ui.layout import anchored
from game.ui.stage import Stage

BADGE = 150


class News(Message):
    """A message with the creation's picture, and a badge that says what is happening to it."""

    picture_width = 520

    def __init__(
        self,
        stage: Stage,
        exhibit: Exhibit,
        heading: str,
        words: str,
        *,
        line: str,
        badge: str,
        detail: str = "",
        answers: tuple[Answer, ...] = (OKAY,),
    ) -> None:
        super().__init__(stage, heading, words, line=line, picture=badge, detail=detail, answers=answers)
        self.exhibit = exhibit
        self._effects = Effects(stage.settings)

    @property
    def busy(self) -> bool:
        return self._effects.busy or not self.exhibit.is_ready

    def celebrate(self) -> None:
        self.audio.effect("sting-happy")
        self._effects.confetti(STAGE.centre, 36)

    def update(self, ms: float) -> None:
        self._effects.update(ms)

    def draw_picture(self, canvas: Canvas, box: Box) -> None:
        width = min(box.w - 60, (box.h - 30) * SHAPE)
        picture = anchored(box, "left", width, width / SHAPE)
        canvas.frame("ui/tray", picture.inset(-14), corner=24)
        self.exhibit.draw_picture(canvas, picture)
        canvas.sprite(self.picture, shifted((picture.right, picture.bottom), -6, -40), BADGE)

    def draw_over(self, canvas: Canvas) -> None:
        self._effects.draw(canvas)


def sentence(cause: str) -> str:
    return f"{cause[:1].upper()}{cause[1:]}."


def trouble(stage: Stage, heading: str, error: Exception, path: Path) -> Message:
    cause = str(error)
    if isinstance(error, ContentError):
        cause, path = error.cause, error.path
    elif isinstance(error, OSError):
        cause = error.strerror or cause
    picture = "cast/gorilla-groan"
    return Message(
        stage, heading, sentence(cause), line="workshop-puzzled", picture=picture, detail=str(path)
    )
