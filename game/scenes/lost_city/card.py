"""A track on screen. Its card is turned, the picture opens into a stage, and the challenge slides in."""

import random
from collections.abc import Sequence

from pygame import Color

from game.engine.canvas import Canvas, Frame, Sprite
from game.engine.geometry import Box, Point, around
from game.puppets.show import Show
from game.rules.players import Character
from game.scenes.lost_city import climax
from game.scenes.lost_city.card_face import CardFace
from game.scenes.lost_city.casting import Casting
from game.scenes.lost_city.challenge import Attempt, draw_attempt, draw_stake, stake_frames
from game.scenes.lost_city.places import (
    APRON,
    CHALLENGE,
    MAP,
    SKIP,
    STORY,
    STORY_ASIDE,
    TITLE,
    TRACK_TAG,
    UNDER_STORY,
)
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, rows
from game.ui.motion import between, ease, ease_out, mix, progress
from game.ui.ribbon import draw_ribbon
from game.ui.stage import Stage

CARD = anchored(MAP.moved(0, -26), "centre", 940, 780)
PICTURE, CARD_TITLE, CARD_TEXT = rows(CARD.inset(40, 34).moved(0, 8), 484, 96, FILL, gap=8)
CARD_TAG = anchored(PICTURE, "bottom-right", TRACK_TAG.w, TRACK_TAG.h, margin=-8)
RIBBON_AT, RIBBON_WIDTH = (CARD.centre[0], CARD.y + 22), 700
VERDICT = around(SKIP.centre, SKIP.w + 30, APRON.h - 8)
BACK_WIDTH, SLIDE_MS = 550, 380
WINGS = "#24150c"
FACE_PICTURES = (
    Frame("ui/panel", CARD),
    Frame("ui/caption", CARD_TAG, 30),
    Frame("ui/panel", APRON, 26),
    Sprite("ui/ribbon", RIBBON_WIDTH),
)


class CardView:
    def __init__(self, stage: Stage, characters: Sequence[Character]) -> None:
        self._stage, self._characters = stage, characters
        self.face: CardFace | None = None
        self.show: Show | None = None
        self.attempt: Attempt | None = None  # once the instruction is known
        self.acting = False  # the ending has the stage
        self.turned = 0.0  # 0 is edge on, and 1 is face up
        self.opened = 0.0  # 0 is the card's picture, and 1 is the stage
        self._back: tuple[str, Point, float] | None = None  # its picture, where it set out, and how far
        self._aside = 0.0
        self.casting = Casting(stage.stories, characters)

    @property
    def up(self) -> bool:
        return bool(self.face or self._back)

    @property
    def covers_map(self) -> bool:
        return self.opened == 1

    @property
    def busy(self) -> bool:
        return self._aside != self._beside or bool(self.show and self.show.busy)

    @property
    def box(self) -> Box:
        """The stage's."""
        return _between(PICTURE, _between(STORY, STORY_ASIDE, ease(self._aside)), ease(self.opened))

    @property
    def _beside(self) -> bool:
        audio = self._stage.audio
        telling = audio.track is not None and not audio.at_instruction
        return self.attempt is not None and not telling and not self.acting

    def fly(self, back: str, start: Point, t: float) -> None:
        self._back = (back, start, t) if t < 1 else None

    def turn(self, t: float) -> None:
        self.turned = t

    def open(self, t: float) -> None:
        self.opened = t

    def hold_up(self, face: CardFace, seat: int) -> None:
        self.face, self.show = face, self.casting.take(face.track, seat)

    def lay(self, face: CardFace, seat: int, attempt: Attempt) -> None:
        """At once, for a game taken up in the middle of a challenge."""
        self.hold_up(face, seat)
        self.attempt, self.turned, self.opened = attempt, 1.0, 1.0

    def clear(self) -> None:
        self.face = self.show = self.attempt = None
        self.acting, self._aside = False, 0.0

    def touch(self, at: Point | None) -> bool:
        """Whether a puppet or a prop answered. With no point, any of them does."""
        calm = self._stage.settings.calm
        if not self.show or not self.covers_map:
            return False
        if at:
            return self.show.touch(at, self.box, calm=calm)
        if toys := self.show.targets(self.box, calm=calm):
            random.choice(toys).press()
        return bool(toys)

    def update(self, ms: float) -> None:
        self._aside = progress(self._aside * SLIDE_MS + (ms if self._beside else -ms), SLIDE_MS)

    def draw(self, canvas: Canvas, floor_is_free: bool) -> None:
        """Choices may need the floor under the stage."""
        if self._back:
            name, start, t = self._back
            way, edge_on = ease_out(progress(t, 0.7)), progress(t - 0.7, 0.3)
            size = mix(0.1, 1, way)
            canvas.sprite(
                name, between(start, CARD.centre, way, 80), BACK_WIDTH, scale=(size * (1 - edge_on), size)
            )
        if not self.face or not self.turned:
            return
        if self.opened:
            self._draw_stage(canvas, self.face, floor_is_free)
        else:
            self._draw_face(canvas, self.face, ease_out(self.turned))

    def _draw_show(self, canvas: Canvas, box: Box) -> None:
        if self.show and box.w >= 1:
            self.show.draw(canvas, box, self._stage.settings.calm, cut_for=STORY)

    def _draw_face(self, canvas: Canvas, face: CardFace, turned: float) -> None:
        if turned < 1:
            # Plain colours, as squeezing the frame is slow.
            canvas.fill(around(CARD.centre, (CARD.w - 10) * turned, CARD.h - 10), theme.WOOD)
            canvas.fill(around(CARD.centre, (CARD.w - 40) * turned, CARD.h - 40), theme.PAPER)
            self._draw_show(canvas, around(PICTURE.centre, PICTURE.w * turned, PICTURE.h))
            return
        if face.final:
            climax.draw_glory(canvas, CARD)
        canvas.frame("ui/panel", CARD)
        self._draw_show(canvas, PICTURE)
        draw_ribbon(canvas, face.heading, RIBBON_AT, RIBBON_WIDTH)
        canvas.text(face.title, CARD_TITLE, theme.TITLE)
        canvas.text(face.text, CARD_TEXT, theme.NAME)
        canvas.kept(_draw_track_tag, face.track, CARD_TAG)

    def _draw_stage(self, canvas: Canvas, face: CardFace, floor_is_free: bool) -> None:
        attempt, box = self.attempt, self.box
        wings = climax.VELVET if face.final else WINGS
        if not self.covers_map:
            # The card's paper darkens only at the last, or a closing stage would be a dark hole.
            colour = Color(theme.PAPER).lerp(wings, self.opened**3)
            canvas.fill(_between(CARD, MAP, ease(self.opened)), f"#{int(colour):08x}")
            self._draw_show(canvas, box)
            return
        canvas.fill(MAP if self._aside else APRON, wings)
        self._draw_show(canvas, box)
        if face.final:
            climax.draw_arch(canvas, box, self._stage.sway_s)
        if attempt and self._aside:
            draw_attempt(canvas, attempt, CHALLENGE._replace(x=box.right))
        if attempt and self._aside == 1 and floor_is_free and face.final:
            rivals = [each for each in self._characters if each != attempt.character]
            climax.draw_audience(canvas, rivals, face.text, self._stage.sway_s)
        elif self._aside == 1 and floor_is_free:
            canvas.text(face.text, UNDER_STORY.inset(50, 24), theme.LIGHT_LARGE_BODY)
        canvas.kept(_draw_apron, face.track, face.title, face.final)
        if attempt and attempt.passed is not None and not self._aside:
            draw_stake(canvas, attempt, attempt.passed, VERDICT)


def stage_frames() -> list[Frame]:
    """What stands round a story and its challenge."""
    apron = Frame("ui/panel", APRON, 26), Frame("ui/caption", TRACK_TAG, 30)
    return [Frame("ui/panel", CHALLENGE), *apron, *stake_frames(CHALLENGE)]


def _draw_apron(canvas: Canvas, track: int, title: str, final: bool) -> None:
    canvas.frame("ui/button-gold" if final else "ui/panel", APRON, corner=26)
    _draw_track_tag(canvas, track, TRACK_TAG)
    canvas.text(title, TITLE.inset(12, 0), theme.HEADING, "left")


def _draw_track_tag(canvas: Canvas, track: int, box: Box) -> None:
    disc, words = columns(box.inset(8), box.h - 8, FILL, gap=4)
    canvas.frame("ui/caption", box, corner=30)
    canvas.sprite("ui/disc", disc.centre, disc.w)
    canvas.text(f"Track {track}", words.inset(4, 0), theme.LIGHT_LABEL)


def _between(start: Box, end: Box, t: float) -> Box:
    return Box(*(mix(one, other, t) for one, other in zip(start, end, strict=True)))
