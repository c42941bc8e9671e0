"""Tells a player the one thing to do next: in speech, in words and with a pointing hand."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field

from game.content.speech import load_lines
from game.engine.canvas import Canvas
from game.engine.geometry import Box, Point, shifted
from game.rules.players import Player
from game.scenes.pointing import GESTURE_MS, best_side, draw_hand
from game.storage.family import Family, Person
from game.ui.stage import Stage
from game.ui.targets import Button, Target

HESITATION_MS = 7000
HINT_GESTURES = 1
EXCUSED_MS = 5000  # while a slip is being explained
SKIP_ALL = "*"  # among a person's lessons, after a game's name


@dataclass(frozen=True)
class Prompt:
    line: str  # a voice line's key
    moment: Hashable  # tells this asking from the last one with the same line
    at: Point | Box | None = field(default=None, compare=False)  # the place or the button to press
    to: Point | None = field(default=None, compare=False)  # where to drag to
    lesson: str | None = field(default=None, compare=False)  # a longer line, for the first time
    patience_ms: float = 0  # quick players need not hear it
    urgent: bool = False  # the sand is running: cut the last line short
    for_everyone: bool = False  # its lesson is not only for the player whose turn it is
    asides: tuple[str, ...] = ()  # lessons for everyone: the first that is new is added

    @property
    def words(self) -> str:
        return load_lines()[self.line].text


class Guide:
    def __init__(self, stage: Stage, game: str, family: Family | None) -> None:
        """With no family, as in a demo, it gives no lessons."""
        self._stage = stage
        self._skipped = f"{game}{SKIP_ALL}"
        self._family = family
        self._table: Sequence[Player] = ()
        self._mover: int | None = None
        self.prompt: Prompt | None = None
        self.teaching = False  # the sand stands still
        self._age = 0.0
        self._spoken = self._hinted = False
        self._gesture_age = math.inf
        self._excused_at: dict[tuple[str, int], float] = {}  # by lesson and seat

    @property
    def busy(self) -> bool:
        return self._gesture_age < GESTURE_MS * (4 if self.teaching else HINT_GESTURES)

    def targets(self, box: Box) -> list[Target]:
        return (
            [Button("skip-guide", box, self._skip, label="Skip guide", icon="icons/skip")]
            if self.teaching
            else []
        )

    def update(self, ms: float, prompt: Prompt | None, players: Sequence[Player], mover: int | None) -> None:
        self._table, self._mover = players, mover
        settings = self._stage.settings
        self._age += ms
        self._gesture_age += ms
        if prompt != self.prompt:
            self._age, self._gesture_age = 0.0, math.inf
            self._spoken = self._hinted = self.teaching = False
        self.prompt = prompt
        if not prompt:
            return
        if not self._spoken and (lessons := self._new_lessons(prompt)):
            self._stage.audio.say(*lessons, at_once=prompt.urgent)
            self._spoken = self._hinted = self.teaching = True
            self._gesture_age = 0.0
        elif not self._spoken and self._age >= prompt.patience_ms:
            self._stage.audio.say(prompt.line, at_once=prompt.urgent)
            self._spoken = True
        elif not self._hinted and settings.hints and self._hesitates():
            self._stage.audio.say(prompt.line)
            self._hinted, self._gesture_age = True, 0.0

    def played(self) -> None:
        """The player has done something, so the lesson is over and a new hint may come."""
        self.teaching = self._hinted = False
        self._age, self._gesture_age = 0.0, math.inf

    def repeat(self) -> None:
        """After a pause, the prompt is spoken again."""
        self._spoken = False

    def draw(self, canvas: Canvas, keep_clear: Sequence[Box]) -> None:
        if self.prompt and self.prompt.at and self.busy:
            at, to = self.prompt.at, self.prompt.to
            draw_hand(canvas, at, to, best_side(at, to, keep_clear), self._gesture_age % GESTURE_MS)

    def _hesitates(self) -> bool:
        if self._stage.audio.speaking:
            self._age = min(self._age, HESITATION_MS / 2)
        return self._age >= HESITATION_MS

    def takes_up(self, lesson: str, for_everyone: bool = False) -> bool:
        """Whether the lesson is new to someone whom it is for. From now on they have had it."""
        return self._teach(lesson, self._learners(for_everyone))

    def excuses(self, lesson: str, seat: int, player: Player) -> bool:
        """A person's first slip gets the lesson in place of its penalty, and so do any while they listen."""
        learners = [self._family.person_of(player)] if self._family and not player.bot else []
        if self._teach(lesson, learners):
            self._excused_at[lesson, seat] = self._stage.now
            self._stage.audio.say(lesson, at_once=True)
        return self._stage.now < self._excused_at.get((lesson, seat), -math.inf) + EXCUSED_MS

    def _teach(self, lesson: str, learners: Sequence[Person]) -> bool:
        if not self._stage.settings.lessons:
            return False
        new_to = [person for person in learners if not {lesson, self._skipped} & person.lessons]
        for person in new_to:
            person.lessons.add(lesson)
        return bool(new_to)

    def put_off(self, lesson: str) -> None:
        """It was cut short, so everyone at the table will have it again."""
        for person in self._learners(everyone=True):
            person.lessons.discard(lesson)

    def _new_lessons(self, prompt: Prompt) -> list[str]:
        own = [prompt.lesson] if prompt.lesson and self.takes_up(prompt.lesson, prompt.for_everyone) else []
        aside = next((lesson for lesson in prompt.asides if self.takes_up(lesson, for_everyone=True)), None)
        return [*own, aside] if aside else own

    def _learners(self, everyone: bool) -> list[Person]:
        players = self._table if everyone or self._mover is None else [self._table[self._mover]]
        return [self._family.person_of(each) for each in players if not each.bot] if self._family else []

    def _skip(self) -> None:
        for person in self._learners(everyone=bool(self.prompt and self.prompt.for_everyone)):
            person.lessons.add(self._skipped)
        self._stage.audio.hush()
        self.played()


def draw_arrow(canvas: Canvas, tip: Point, sway_s: float) -> None:
    """Bobs above the thing to press."""
    canvas.sprite("ui/arrow", shifted(tip, 0, -44 - 9 * math.sin(sway_s * 5)), 76)
