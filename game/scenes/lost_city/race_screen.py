"""Draws the race: the map in its frame, the side panel, and the bar that says what is going on."""

import math
from collections.abc import Sequence

from game.content.speech import load_lines
from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.rules.lost_city.actions import Ask
from game.rules.lost_city.tracks import LEGEND_TRACK
from game.rules.players import Character, Player
from game.scenes.calls import Wording
from game.scenes.lost_city.challenge import stake_of
from game.scenes.lost_city.context import RaceContext
from game.scenes.lost_city.map_view import draw_map_frame
from game.scenes.lost_city.onlookers import Onlookers
from game.scenes.lost_city.places import HOW_TO_CALL, MAP, NEXT_THING
from game.scenes.lost_city.question import Question
from game.scenes.lost_city.rebus import draw_rebus
from game.scenes.prompt_bar import draw_prompt_bar
from game.scenes.seats import kind_picture, people
from game.ui import theme
from game.ui.layout import FILL, columns

CALLING = Wording("How will it end?", "Well", "Badly")
SIGN_PICTURE, SIGN_WORDS = columns(NEXT_THING.inset(32, 18), 72, FILL, gap=12)


class RaceScreen:
    def __init__(self, context: RaceContext, onlookers: Onlookers) -> None:
        self._stage, self._host, self._display = context.stage, context.host, context.display
        self._onlookers, self._calls = onlookers, context.calls

    @property
    def _player(self) -> Player:
        return self._host.players[self._display.shown.seat]

    def draw(
        self,
        canvas: Canvas,
        question: Question | None,
        asked: Question | None,
        listening: bool,
        showing_weapon: bool,
    ) -> None:
        """`asked` is the question, if it is a person's to answer."""
        display, players = self._display, self._host.players
        canvas.backdrop("backdrops/table")
        with canvas.clipped(MAP):
            self._draw_in_the_frame(canvas, question, asked)
        canvas.kept(draw_map_frame)
        display.roster.draw(canvas, players, self._onlookers.calling)
        self._onlookers.draw(canvas)
        display.shrine.draw(canvas, asking=bool(question and Ask() in question.actions))
        if question:
            question.draw_quiet(canvas, people(players))
        if showing_weapon or (asked and not asked.choosing):
            glow = 0.75 + 0.25 * math.sin(self._stage.sway_s * 4)
            canvas.frame("ui/glow", NEXT_THING.inset(-14), alpha=glow)
        else:
            self._draw_instead_of_button(canvas, asked, listening)
        draw_prompt_bar(canvas, self._stage, self._player, self._words(asked))

    def _draw_in_the_frame(self, canvas: Canvas, question: Question | None, asked: Question | None) -> None:
        display, picker = self._display, question.picker if question else None
        display.draw_ground(canvas, question.covers if question else ())
        if display.map_shows:
            if question:
                question.draw_under_pieces(canvas)
            lifted = picker.suggestion.source if picker and asked else None
            display.map.draw_pieces(canvas, self._stage.sway_s, lifted)
            if question and (asked or not picker):
                question.draw_over_pieces(canvas)
        display.draw_scene(canvas, choosing=bool(question and question.choosing))
        if question and not display.oracle.hand.held:
            question.draw_choices(canvas)

    def _draw_instead_of_button(self, canvas: Canvas, asked: Question | None, listening: bool) -> None:
        """The green button's place, when there is no one button to press."""
        player = self._player
        face = f"cast/{player.character}-face"
        if asked:
            canvas.kept(_draw_sign, "icons/back", "Choose")
        elif listening and self._calls.callers:
            listener = self._host.players[self._display.listener].character
            self._calls.draw_how(canvas, listener, CALLING, HOW_TO_CALL)
        elif listening:
            canvas.kept(_draw_sign, "icons/speech", "Listen")
        elif self._display.won:
            canvas.kept(_draw_sign, "ui/crown", "Hooray!")
        elif player.bot:
            canvas.frame("ui/tray", NEXT_THING, corner=36)
            draw_rebus(canvas, (face, kind_picture(player.bot)), NEXT_THING.inset(20))
        else:
            canvas.kept(_draw_sign, face, "Watch")

    def _words(self, asked: Question | None) -> str:
        title, card = self._player.title, self._display.card
        if asked:
            return f"{title}: {load_lines()[asked.line].text}"
        if card.face and card.face.track == LEGEND_TRACK:
            return card.face.text
        if self._display.won:
            return f"{title} wins!"
        if card.attempt and card.attempt.passed is not None:
            return f"{title}: {stake_of(card.attempt, card.attempt.passed)[0]}."
        return f"It is {title}'s turn."


def sign_pictures(characters: Sequence[Character]) -> list[Picture]:
    """For the green button's place."""
    icons = "icons/back", "icons/speech", *(f"cast/{character}-face" for character in characters)
    frames = Frame("ui/tray", NEXT_THING, 36), Frame("ui/panel-dark", HOW_TO_CALL, 34)
    return [*frames, *(Sprite(icon, SIGN_PICTURE.w) for icon in icons)]


def _draw_sign(canvas: Canvas, icon: str, words: str) -> None:
    canvas.frame("ui/tray", NEXT_THING, corner=36)
    canvas.sprite(icon, SIGN_PICTURE.centre, SIGN_PICTURE.w)
    canvas.text(words, SIGN_WORDS, theme.LIGHT_SUBHEADING)
