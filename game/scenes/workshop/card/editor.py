"""The card editor: a stage, and five steps beside it that can be taken in any order."""

from collections.abc import Iterable
from functools import partial

from game.content.cards.card import Card, Phrase
from game.creations.cards import CardFiles
from game.creations.gift import is_gift
from game.engine.canvas import Backdrop, Canvas, Frame, Picture
from game.engine.input import Command, Dropped, Input
from game.rules.players import CHARACTERS
from game.scenes.cd_player.sleeve import draw_border
from game.scenes.menus.navigation import Navigation
from game.scenes.workshop.card import places
from game.scenes.workshop.card.challenge import ChallengeStep
from game.scenes.workshop.card.finishing import CardStep
from game.scenes.workshop.card.preview import Preview
from game.scenes.workshop.card.staging import PuppetStep, SetStep
from game.scenes.workshop.card.step import Step
from game.scenes.workshop.card.telling import StoryStep
from game.scenes.workshop.card.theatre import Theatre
from game.scenes.workshop.editor import Editor
from game.scenes.workshop.parrot import Advice
from game.storage.writer import File
from game.ui.scenery import draw_scenery
from game.ui.targets import Button, Look, Target

BACKDROP = "table"
GAME = "lost-city"


class CardEditor(Editor[Card]):
    furniture = places.FURNITURE

    def __init__(self, flow: Navigation, files: CardFiles, card: Card, is_new: bool) -> None:
        super().__init__(flow, files.path_of(card), card)
        self._files = files
        self.character: str = next((each.character for each in flow.store.family.lineup), CHARACTERS[0])
        self.theatre = Theatre(self.stage, card, self.character, self.change)
        self.preview: Preview | None = None
        self.telling = StoryStep(self)
        self._steps: list[Step] = [
            SetStep(self),
            PuppetStep(self),
            self.telling,
            ChallengeStep(self),
            CardStep(self),
        ]
        self.step = self._steps[0] if is_new else self._steps[-1]
        self._saved, self._loaded_ahead = not is_new, False

    @property
    def busy(self) -> bool:
        loading = self.stage.canvas.loading
        return (
            super().busy
            or loading
            or self.preview is not None
            or self.telling.working
            or self.theatre.answering
        )

    @property
    def playable(self) -> bool:
        """It can be played at any step, but until the last the green button is Next."""
        return self.step is self._steps[-1]

    def save(self, value: Card) -> None:
        self._files.save(value)

    def keep_story(self, wav: bytes) -> str:
        return self._files.keep_story(self.value, wav)

    def play(self) -> None:
        self.stop_watching()
        if not self._saved:
            self._saved = True
            self.flow.store.writer.submit(File(self.path), partial(self.save, self.value))
            self.flow.store.writer.wait()
        self.flow.play_now(GAME, first_card=self.value.number)

    def changed(self, before: Card) -> None:
        self._saved = True
        self.stop_watching()
        self.theatre.show(self.value)
        # An undo must be seen, wherever it falls.
        if self.value.puppets == before.puppets and not self.step.shows(before):
            self._go_to(next(step for step in self._steps if step.shows(before)))

    def watch(self, part: Phrase | None = None, story: bool = True) -> None:
        self.theatre.put_down()
        self.parrot.settle()
        self.preview = Preview(self.stage, self.value, self.character, part, story)

    def stop_watching(self) -> None:
        if self.preview:
            self.preview = None
            self.audio.stop()

    def advice(self) -> Advice | None:
        if self.preview or self.telling.working:
            return None
        if self.theatre.carry and self.theatre.carry.start is None:
            return Advice("maker-carry")
        return self.step.advice()

    def pictures(self) -> Iterable[Picture]:
        yield from (Backdrop(f"backdrops/{BACKDROP}"), Frame("ui/panel-dark", places.SHELF))
        yield from (*super().pictures(), *self.theatre.pictures(), *self.step.pictures())

    def enter(self) -> None:
        self.preview, self._loaded_ahead = None, False
        super().enter()

    def leave(self) -> None:
        self.theatre.put_down()
        self.stop_watching()
        self.telling.rescue()
        super().leave()
        self._files.let_go(self.path)

    def abandon(self) -> None:
        self.telling.recorder.hang_up()

    def back(self) -> None:
        """A slip of the finger must not lose a story."""
        if self.telling.recorder.recording:
            self.telling.finish()
        elif self.telling.recorder.open:
            self.telling.cancel()
        elif not self.telling.mixing:
            super().back()

    def handle(self, event: Input) -> bool:
        if self.telling.working:
            return isinstance(event, Dropped)
        if isinstance(event, Dropped) and not is_gift(event.file):
            self._go_to(self.telling)
            self.telling.mix(event.file)
            return True
        if event is Command.BACK and self.preview:
            self.stop_watching()
            return True
        return self.theatre.handle(event) or super().handle(event)

    def update(self, ms: float) -> None:
        if self.stage.settled and not self._loaded_ahead:
            self._loaded_ahead = True
            self.stage.canvas.preload(picture for step in self._steps for picture in step.pictures())
        self.theatre.update(ms)
        self.telling.update(ms)
        if self.preview:
            self.preview.update(ms)
            if self.preview.over:
                self.stop_watching()
        super().update(ms)

    def targets(self) -> list[Target]:
        return self.telling.targets() if self.telling.working else super().targets()

    def editor_targets(self) -> list[Target]:
        if self.preview:
            watch = Button("stop", places.WATCH, self.stop_watching, label="Stop", icon="icons/stop")
        else:
            watch = Button("watch", places.WATCH, self.watch, label="Watch", icon="icons/play", look="gold")
        puppets = self.preview.toys() if self.preview else self.theatre.targets()
        return [*puppets, *self._tabs(), *self.step.targets(), watch, *self._next()]

    def draw(self, canvas: Canvas) -> None:
        if self.telling.working:
            self.draw_editor(canvas)
        else:
            super().draw(canvas)

    def draw_editor(self, canvas: Canvas) -> None:
        draw_scenery(canvas, BACKDROP, self.stage.sway_s, fronds=False)
        draw_border(canvas, places.THEATRE)
        if self.preview and self.preview.begun:
            self.preview.draw(canvas)
        else:
            self.theatre.draw(
                canvas, marked=isinstance(self.step, PuppetStep) or self.theatre.carry is not None
            )
        canvas.frame("ui/panel-dark", places.SHELF)
        self.step.draw(canvas)

    def _tabs(self) -> list[Button]:
        return [
            Button(
                f"step-{step.name}",
                box,
                partial(self._go_to, step),
                sound="card-slide",
                label=step.label,
                icon=step.icon,
                look="gold" if step is self.step else "wood",
            )
            for step, box in zip(self._steps, places.TABS, strict=True)
        ]

    def _next(self) -> list[Button]:
        if self.step is self._steps[-1]:
            return []
        following, done = self._steps[self._steps.index(self.step) + 1], self.step.done
        press = partial(self._go_to, following)
        look: Look = "green" if done else "wood"
        return [
            Button(
                "next",
                places.NEXT,
                press,
                done,
                sound="card-slide",
                label="Next",
                icon="icons/next",
                look=look,
            )
        ]

    def _go_to(self, step: Step) -> None:
        self.theatre.put_down()
        self.stop_watching()
        self.parrot.settle()
        self.audio.hush()  # or the last step's advice would run on over this one
        self.step = step
        step.open()
