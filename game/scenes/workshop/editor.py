"""What the three editors share: back, undo, redo, play, the parrot, and saving at every change."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from game.creations.history import History
from game.creations.maps import Maps
from game.engine.canvas import Canvas, Picture
from game.engine.geometry import STAGE, Box
from game.engine.input import Command, Input
from game.scenes.menus.navigation import Navigation
from game.scenes.workshop.parrot import Advice, Parrot
from game.storage.writer import File
from game.ui.effects import Effects
from game.ui.layout import FILL, anchored, columns, rows
from game.ui.scene import Scene
from game.ui.targets import Button, Target

T = TypeVar("T")


class Furniture(NamedTuple):
    """Where the things stand that every editor has."""

    back: Box
    undo: Box
    redo: Box
    perch: Box
    play: Box


_TOP, WORK, _BOTTOM = rows(STAGE.inset(24, 12), 116, FILL, 116, gap=8)
_BACK, _, _UNDO, _REDO, TOOLS = columns(_TOP.inset(0, 8), 110, 10, 110, 110, FILL, gap=12)
_PERCH, CAPTION, _PLAY = columns(_BOTTOM, 220, FILL, 340, gap=16)
BARS = Furniture(_BACK, _UNDO, _REDO, anchored(_PERCH, "bottom", FILL, 170), _PLAY)
NARROWEST_LABELLED = 260
FADED = 0.35


@dataclass(frozen=True)
class Work(Generic[T]):
    """A creation, and where it is kept or will be."""

    path: Path
    value: T


class Editor(Scene, Generic[T]):
    """Edits a value that never changes in place. Between the BARS, TOOLS and WORK are its own to fill."""

    furniture = BARS
    caption_box = CAPTION.inset(0, 10)

    def __init__(self, flow: Navigation, path: Path, value: T) -> None:
        """`path` is where the creation is kept, or will be."""
        self.flow, self.stage, self.audio = flow, flow.stage, flow.stage.audio
        self.parrot = Parrot(self.stage, self.furniture.perch)
        self.effects = Effects(self.stage.settings)
        self._history = History(Work(path, value))

    @abstractmethod
    def editor_targets(self) -> list[Target]: ...

    @abstractmethod
    def draw_editor(self, canvas: Canvas) -> None:
        """With its backdrop."""

    @abstractmethod
    def advice(self) -> Advice | None:
        """The one thing to do next. It is asked for in every frame."""

    @abstractmethod
    def save(self, value: T) -> None:
        """Runs on the saving thread. An OSError or a ValueError becomes a notice, not an error."""

    @abstractmethod
    def play(self) -> None:
        """The green button, once everything is saved. If it is not `playable`, say why."""

    @property
    def playable(self) -> bool:
        return True

    def changed(self, before: T) -> None:
        """After every change, undo and redo."""

    @property
    def value(self) -> T:
        return self._history.value.value

    @property
    def path(self) -> Path:
        return self._history.value.path

    def change(self, value: T) -> None:
        """One step that can be undone."""
        before = self.value
        if value != before:
            self._history.add(Work(self.path, value))
            self._keep(before)

    def start_another(self, shelf: Maps, finished: T, value: T) -> bool:
        """In place of a change that would wipe out something `finished`, which stays on the shelf.

        The work goes on in a new file. If the shelf has no room for one, the parrot says so.
        """
        writer, before = self.flow.store.writer, self.value
        writer.wait()
        if shelf.is_full:
            self.parrot.point("workshop-full", self.furniture.back.centre)
            return False
        if finished != before:
            writer.submit(File(self.path), partial(self.save, finished))
            writer.wait()
        self._history.add(Work(shelf.new_path(), value))
        self._keep(before)
        return True

    @property
    def busy(self) -> bool:
        return self.parrot.busy or self.effects.busy

    def pictures(self) -> Iterable[Picture]:
        return self.parrot.pictures()

    def enter(self) -> None:
        self.audio.hush()
        self.audio.play_music("title")

    def leave(self) -> None:
        self.flow.store.writer.wait()  # the shelves are about to read it

    def back(self) -> None:
        self.stage.pop()

    def update(self, ms: float) -> None:
        self.effects.update(ms)
        self.parrot.update(ms, self.advice())

    def handle(self, event: Input) -> bool:
        if event is Command.ERASE and not self.typing:
            self.audio.effect("back")
            self._undo()
            return True
        return False

    def targets(self) -> list[Target]:
        places = self.furniture
        targets = [*self.editor_targets(), self.parrot.target()]
        targets.append(Button("back", places.back, self.back, sound="back", icon="icons/back"))
        if self._history.can_undo:
            targets.append(
                Button("undo", places.undo, self._undo, rapid=True, sound="back", icon="icons/undo")
            )
        if self._history.can_redo:
            targets.append(
                Button("redo", places.redo, self._redo, rapid=True, sound="pop", icon="icons/redo")
            )
        play = Button(
            "play",
            places.play,
            self._play,
            default=self.playable and not any(target.default for target in targets),
            label="Play it" if places.play.w >= NARROWEST_LABELLED else "",
            icon="icons/play",
            look="green" if self.playable else "wood",
        )
        return [*targets, play]

    def draw(self, canvas: Canvas) -> None:
        self.draw_editor(canvas)
        if not self._history.can_undo:
            _draw_faded(canvas, self.furniture.undo, "icons/undo")
        if not self._history.can_redo:
            _draw_faded(canvas, self.furniture.redo, "icons/redo")

    def draw_over(self, canvas: Canvas) -> None:
        self.effects.draw(canvas)
        self.parrot.draw(canvas)

    def _undo(self) -> None:
        if self._history.can_undo:
            self._go_to_step(self._history.earlier, self._history.undo)

    def _redo(self) -> None:
        self._go_to_step(self._history.later, self._history.redo)

    def _go_to_step(self, work: Work[T], go: Callable[[], None]) -> None:
        before = self.value
        if work.path != self.path:
            self.flow.store.writer.wait()  # a save that is under way reads `path`
        go()
        self._keep(before)

    def _keep(self, before: T) -> None:
        self.parrot.settle()
        self.flow.store.writer.submit(File(self.path), partial(self.save, self.value))
        self.changed(before)

    def _play(self) -> None:
        self.flow.store.writer.wait()
        self.play()


def _draw_faded(canvas: Canvas, box: Box, icon: str) -> None:
    canvas.frame("ui/button-wood", box, corner=box.h * 0.45, alpha=FADED)
    canvas.sprite(icon, box.moved(0, -4).centre, box.h * 0.62, alpha=FADED)
