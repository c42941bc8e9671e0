"""A track on screen: its card, and its instruction beside it."""

from dataclasses import dataclass

from game.engine.canvas import Canvas, Frame, Picture, Sprite
from game.engine.geometry import Box, Point, around
from game.rules.lost_city.setup import PileName, Setup
from game.rules.lost_city.tracks import COLOURS, LEGEND_TRACK, Colour, is_final
from game.scenes.lost_city.challenge import Attempt, draw_attempt
from game.scenes.lost_city.places import CARD, CHALLENGE, MAP
from game.ui import theme
from game.ui.motion import between, ease, ease_out, mix, progress

PICTURE = 780, 520
BACK_WIDTH = 550
SLIDE_MS = 380
INTO_VIEW = MAP.right - CHALLENGE.x


@dataclass(frozen=True)
class CardFace:
    track: int
    heading: str
    title: str
    picture: str
    text: str


def face_of(setup: Setup, number: int) -> CardFace:
    if number == LEGEND_TRACK:
        title = "The Legend of the Lost City"
        return CardFace(
            number, "The legend", title, "legend", "Who will be first to the Temple of the Oracle?"
        )
    track = setup.tracks[number]
    piles = {name.replace("-", " ").title(): pile for name, pile in setup.cards.perils.items()}
    piles |= {"Adventure": setup.cards.adventures, "The Temple": tuple(setup.cards.oracle.values())}
    for heading, pile in piles.items():
        for card in pile:
            if card.track == number:
                return CardFace(number, heading, track.title, track.picture, card.text)
    if is_final(track.instruction):
        return CardFace(
            number, "Final Challenge", track.title, track.picture, "Win this, and you win the game!"
        )
    return CardFace(number, "The Temple", track.title, track.picture, "The treasure lies somewhere beyond.")


def back_of(pile: PileName | Colour) -> str:
    if pile in COLOURS:
        return f"cards/oracle-{pile}"
    return "cards/adventure" if pile == "adventures" else "cards/peril"


class CardView:
    def __init__(self) -> None:
        self.face: CardFace | None = None
        self.attempt: Attempt | None = None  # once the instruction is known
        self.turned = 0.0  # 0 is edge on, and 1 is face up
        self._back: tuple[str, Point, float] | None = None  # its picture, where it set out, and how far
        self._aside = 0.0

    @property
    def up(self) -> bool:
        return bool(self.face or self._back)

    @property
    def busy(self) -> bool:
        return self._aside != self._beside

    @property
    def box(self) -> Box:
        x = mix(MAP.centre[0], CARD.centre[0], ease(self._aside))
        return around((x, CARD.centre[1]), CARD.w, CARD.h)

    @property
    def _beside(self) -> bool:
        return self.attempt is not None

    def fly(self, back: str, start: Point, t: float) -> None:
        self._back = (back, start, t) if t < 1 else None

    def turn(self, t: float) -> None:
        self.turned = t

    def lay(self, face: CardFace, attempt: Attempt) -> None:
        """At once, for a game taken up in the middle of a challenge."""
        self.face, self.attempt, self.turned, self._aside = face, attempt, 1.0, 1.0

    def update(self, ms: float) -> None:
        self._aside = progress(self._aside * SLIDE_MS + (ms if self._beside else -ms), SLIDE_MS)

    def draw(self, canvas: Canvas, covered: float) -> None:
        """The card turns away as far as it is `covered`, to make room for the Oracle."""
        if self._back:
            name, start, t = self._back
            way, edge_on = ease_out(progress(t, 0.7)), progress(t - 0.7, 0.3)
            size = mix(0.1, 1, way)
            at = between(start, self.box.centre, way, 80)
            canvas.sprite(name, at, BACK_WIDTH, scale=(size * (1 - edge_on), size))
        if self.face and (turned := self.turned * (1 - covered)):
            self._draw_face(canvas, self.face, ease_out(turned))
        if self.attempt:
            draw_attempt(canvas, self.attempt, CHALLENGE.moved(INTO_VIEW * (1 - ease(self._aside)), 0))

    def pictures(self, face: CardFace) -> list[Picture]:
        picture = Sprite(f"scenes/{face.picture}", PICTURE[0])
        return [picture, Frame("ui/panel", CARD), Frame("ui/panel", CHALLENGE)]

    def _draw_face(self, canvas: Canvas, face: CardFace, turned: float) -> None:
        box = self.box
        picture = around((box.centre[0], box.y + 40 + PICTURE[1] / 2), *PICTURE)
        if turned < 1:
            # Plain colours, as squeezing the frame is slow.
            canvas.fill(around(box.centre, (box.w - 10) * turned, box.h - 10), theme.WOOD)
            canvas.fill(around(box.centre, (box.w - 40) * turned, box.h - 40), theme.PAPER)
        else:
            canvas.frame("ui/panel", box)
        canvas.sprite(f"scenes/{face.picture}", picture.centre, picture.w, scale=(turned, 1))
        if turned < 1:
            return
        canvas.sprite("ui/ribbon", (box.centre[0], box.y + 26), 560)
        canvas.text(
            face.heading, around((box.centre[0], box.y + 20), 380, 52), theme.BANNER._replace(size=38)
        )
        words = Box(picture.x, picture.bottom + 12, picture.w, 84)
        canvas.text(face.title, words, theme.HEADING._replace(size=58))
        canvas.text(face.text, words._replace(y=words.bottom), theme.BODY._replace(size=34))
        tag = Box(picture.right - 222, picture.bottom - 72, 230, 76)
        canvas.frame("ui/caption", tag, corner=30)
        canvas.sprite("ui/disc", (tag.x + 34, tag.centre[1]), 88)
        canvas.text(f"Track {face.track}", Box(tag.x + 80, tag.y + 14, 134, 48), theme.LIGHT_LABEL)
