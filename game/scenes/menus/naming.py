"""Giving a name or a title, by typing or by pressing letters."""

import re
from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

from game.engine import lettering
from game.engine.canvas import Canvas
from game.engine.geometry import around
from game.engine.input import Command, Composing, Input, Typed
from game.letters import first_letters, letters, reads_leftwards, visible
from game.rules.players import MAX_NAME, Player, clean_name
from game.scenes.menus.menu import Menu
from game.ui import theme
from game.ui.layout import FILL, above, anchored, below, grid, left_of
from game.ui.stage import Stage
from game.ui.targets import Button, Target

FIELD = around((1060, 290), 900, 150)
PORTRAIT = left_of(FIELD, 200, gap=20)
WARNING = anchored(above(FIELD, 64, gap=2), "centre", 1020, FILL)
KEYBOARD = around((960, 586), 1196, 338)
KEYS = grid(KEYBOARD, 9, 3, gap=10)
DONE = anchored(below(KEYBOARD, 130, gap=40), "centre", 420, FILL)
SPACE = anchored(below(KEYBOARD, 106, gap=10), "left", 350, FILL)
CARET_WIDTH, CARET_GAP = 5, 6

NO_FONT = "This computer has no font for the letters in boxes. Try another spelling."


class Typing(Menu):
    typing = True

    def __init__(
        self, stage: Stage, text: str, untyped: str, longest: int, done: Callable[[str], None]
    ) -> None:
        """`untyped` is shown while the field is empty."""
        super().__init__(stage)
        self._name, self._untyped, self._longest, self._done = text, untyped, longest, done
        self._composing = ""  # what an input method for Chinese, Japanese or Korean has not yet settled

    def menu_targets(self) -> list[Target]:
        keys = [
            Button(
                f"letter-{letter}", box, partial(self._press, letter), rapid=True, label=letter, look="paper"
            )
            for letter, box in zip(ascii_uppercase, KEYS, strict=False)
        ]
        erase = Button("erase", KEYS[-1], self._erase, rapid=True, icon="icons/back", look="red")
        done = Button("done", DONE, self._finish, default=True, label="Done", icon="icons/next", look="green")
        return [*keys, erase, done]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Typed):
            self._add(event.text)
        elif isinstance(event, Composing):
            self._composing = event.text
        elif self._composing and isinstance(event, Command):
            return True  # Backspace, Enter and the arrows are the input method's for now
        elif event is Command.ERASE:
            self._erase()
        return False

    def draw_menu(self, canvas: Canvas) -> None:
        canvas.frame("ui/panel", FIELD)
        name = self._name + self._composing
        words, style = (name, theme.TYPED) if name else (self._untyped, theme.UNTYPED)
        written = canvas.text(words, FIELD.inset(40, 24), style)
        on_right = name and not reads_leftwards(name)
        caret = written.right + CARET_GAP if on_right else written.x - CARET_GAP - CARET_WIDTH
        canvas.fill(FIELD.inset(0, 36)._replace(x=caret, w=CARET_WIDTH), theme.LEAF)
        if not lettering.can_draw(name):
            canvas.frame("ui/panel-dark", WARNING, corner=24)
            canvas.text(NO_FONT, WARNING.inset(24, 8), theme.LIGHT_BODY)

    def _press(self, letter: str) -> None:
        self._add(letter.lower() if self._name[-1:].strip() else letter)

    def _add(self, text: str) -> None:
        """A space or a joiner at the end stays for now, as the next letter may need it."""
        typed = visible(re.sub(r"\s+", " ", self._name + text))
        self._name = first_letters(typed.lstrip(), self._longest)
        self._composing = ""

    def _erase(self) -> None:
        self._name = "".join(letters(self._name)[:-1])

    def _finish(self) -> None:
        self._done(self._name + self._composing)
        self.stage.pop()


class Naming(Typing):
    heading = "What is your name?"
    line = "name"

    def __init__(self, stage: Stage, player: Player, done: Callable[[str], None]) -> None:
        super().__init__(
            stage, player.name, player.character.title(), MAX_NAME, lambda name: done(clean_name(name))
        )
        self._player = player

    @property
    def wearers(self) -> tuple[Player, ...]:
        return (self._player,)

    def draw_menu(self, canvas: Canvas) -> None:
        canvas.sprite(f"cast/{self._player.character}-face", PORTRAIT.centre, PORTRAIT.w)
        super().draw_menu(canvas)


class Titling(Typing):
    """For something made in the workshop."""

    heading = "What is it called?"
    line = "maker-title"

    def back(self) -> None:
        """As everywhere in the workshop, what has been done is kept."""
        self._finish()

    def menu_targets(self) -> list[Target]:
        space = Button("space", SPACE, partial(self._add, " "), rapid=True, label="space", look="paper")
        return [*super().menu_targets(), space]

    def draw_menu(self, canvas: Canvas) -> None:
        canvas.sprite("icons/pencil", PORTRAIT.centre, 0.7 * PORTRAIT.w)
        super().draw_menu(canvas)
