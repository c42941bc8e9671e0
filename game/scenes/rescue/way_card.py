"""One way, pictured: where it leads, who lives there, its problem, and what it costs and pays."""

import math
from collections.abc import Iterator

from game.content.staging.cast import Cast
from game.content.staging.script import read_act
from game.engine.canvas import Canvas, Frame, Picture
from game.engine.geometry import Box, shifted
from game.puppets.play import Play
from game.puppets.tableau import Tableau, Voice
from game.puppets.toy import Toy
from game.puppets.view import View, camera_lens, cutouts, paint_stage, unit_of
from game.rules.rescue.state import Way
from game.scenes.rescue.gifts import twist_picture
from game.scenes.rescue.sky import draw_sun
from game.scenes.team.kinds import VIEWS
from game.ui import theme
from game.ui.layout import FILL, anchored, columns, rows
from game.ui.stage import Stage

BADGE, CHEST, SUN = 170, 230, 72


class WayCard:
    def __init__(self, stage: Stage, way: Way, box: Box) -> None:
        self._stage, self.way, self.box = stage, way, box
        self._view = VIEWS[way.kind]
        self._frame = "ui/button-gold" if way.bold else "ui/button-green"
        cast = Cast(stage.stories.rigs, {})
        scenery = self._view.own_set if self._view.keeps_set else way.spot.scenery
        directions = cast.write_out(read_act(f"set {scenery}"))
        self._set = Play(cast)
        self._set.direct(directions)
        self._papers = Tableau(self._set, 0, Voice(), {}).papers()
        self._guest = Toy(stage.stories, way.spot.guest)

    def pictures(self) -> Iterator[Picture]:
        picture, _ = _parts(self.box)
        yield Frame(self._frame, self.box)
        yield from cutouts(self._set.actors.values(), unit_of(picture))
        yield from self._guest.pictures(_guest_spot(picture))

    def greet(self) -> None:
        """Whoever lives there answers a visitor."""
        self._guest.touch()

    def update(self, ms: float) -> None:
        self._guest.update(ms, self._stage.audio)

    def draw(self, canvas: Canvas, dy: float, glow: float) -> None:
        box, stage = self.box.moved(0, dy), self._stage
        picture, footer = _parts(box)
        canvas.frame("ui/glow", box.inset(-20), alpha=glow)
        canvas.frame(self._frame, box)
        view = View(camera_lens(self._set, 0, picture), unit_of(picture))
        paint_stage(canvas, view, self._papers, self._set, 0, picture)
        home = _guest_spot(_parts(self.box)[0])
        self._guest.draw(canvas, _guest_spot(picture), stage.settings.calm, home)
        badge = anchored(picture, "bottom-left", BADGE, BADGE, margin=14)
        canvas.frame("ui/button-paper", badge, corner=BADGE / 2)
        canvas.sprite(self._view.icon, shifted(badge.centre, 0, -6), 0.66 * BADGE)
        for index, twist in enumerate(self.way.twists):
            at = shifted(badge.centre, 0.8 * BADGE * index, -BADGE)
            canvas.sprite("ui/halo", at, 1.4 * BADGE)
            canvas.sprite(twist_picture(twist), at, 0.8 * BADGE)
        suns = [SUN, SUN] if self.way.bold else [SUN]
        title, cost = columns(footer.inset(8, 4), FILL, sum(suns) + 16)
        canvas.text(self._view.title, title, theme.RIBBON, "left")
        canvas.frame("ui/caption", cost, corner=30)
        for sun in columns(cost, *suns):
            draw_sun(canvas, sun.centre, SUN, "yawning" if self.way.bold else "happy", 0)
        if self.way.bold:
            at = shifted((picture.right, picture.y), -60, 50 + 8 * math.sin(3 * stage.sway_s))
            canvas.sprite("ui/halo", at, 1.6 * CHEST)
            canvas.sprite("trek/chest", at, CHEST, angle=8)


def _parts(box: Box) -> list[Box]:
    return rows(box.inset(28, 26), FILL, 92)


def _guest_spot(picture: Box) -> Box:
    return anchored(picture, "bottom", 0.46 * picture.w, 0.76 * picture.h, margin=16).moved(20, 0)
