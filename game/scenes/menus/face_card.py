"""One face in the lobby."""

from dataclasses import dataclass

from game.engine.canvas import Canvas
from game.engine.geometry import Box, around, shifted
from game.rules.players import Player
from game.scenes.seats import kind_picture
from game.ui import theme
from game.ui.hats import wearing
from game.ui.layout import FILL, anchored, rows

CORNER, MARGIN = 84, 18
HOP = 30


@dataclass(frozen=True)
class FaceCard:
    box: Box

    @property
    def pencil(self) -> Box:
        return anchored(self.box, "top-right", CORNER, CORNER, MARGIN)

    def draw(self, canvas: Canvas, player: Player, playing: bool, hop: float) -> None:
        """Someone who is playing stands in the light, with a tick. The others show only their faces."""
        picture, name = self._parts()
        if playing:
            canvas.frame("ui/glow", self.box.inset(-14))
        canvas.frame("ui/panel" if playing else "ui/panel-dark", self.box)
        if playing:
            width = min(picture.h / 1.36, picture.w - CORNER)
            figure = f"cast/{player.character}-{'cheer' if hop else 'idle'}"
            canvas.sprite("ui/shadow", shifted(picture.centre, 0, 0.6 * width), 0.8 * width)
            with wearing(canvas, player):
                canvas.sprite(figure, shifted(picture.centre, 0, -HOP * hop), width)
            canvas.sprite("icons/tick", anchored(self.box, "top-left", CORNER, CORNER, MARGIN).centre, CORNER)
        else:
            with wearing(canvas, player):
                canvas.sprite(
                    f"cast/{player.character}-face", picture.centre, 0.66 * min(picture.w, picture.h)
                )
        canvas.text(player.title, name, theme.LARGE_BODY if playing else theme.LIGHT_LARGE_BODY)

    def draw_badges(self, canvas: Canvas, player: Player, key: str, has_pad: bool) -> None:
        picture, _ = self._parts()
        badge = kind_picture(player.bot) if player.bot else f"cast/level-{player.level}"
        canvas.sprite(badge, anchored(picture, "bottom-left", CORNER, CORNER).centre, CORNER)
        cap = anchored(picture, "bottom-right", CORNER, CORNER).inset(6)
        if key:
            canvas.frame("ui/keycap", cap, corner=28)
            canvas.text(key, cap.inset(10).moved(0, -4), theme.LARGE_BODY)
        if has_pad:
            canvas.sprite("icons/gamepad", shifted(cap.centre, 0, -cap.h), cap.w)

    def draw_vacancy(self, canvas: Canvas, picture_name: str, words: str, scale: float) -> None:
        picture, name = self._parts()
        side = 0.6 * min(picture.w, picture.h)
        plus = around(shifted(picture.centre, 0.45 * side, 0.35 * side), CORNER)
        canvas.frame("ui/tray", self.box, corner=36)
        canvas.sprite(picture_name, picture.centre, side, scale=scale)
        canvas.frame("ui/button-wood", plus, corner=36, scale=scale)
        canvas.sprite("icons/plus", shifted(plus.centre, 0, -4), 0.6 * CORNER, scale=scale)
        canvas.text(words, name, theme.LIGHT_SUBHEADING)

    def _parts(self) -> list[Box]:
        return rows(self.box.inset(MARGIN + 6), FILL, 60)
