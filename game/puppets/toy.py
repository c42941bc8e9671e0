"""One puppet by itself, which idles and answers a touch."""

from game.content.staging.cast import Cast
from game.content.staging.script import Timed, read_act
from game.content.stories import Stories
from game.engine.canvas import Canvas, Picture
from game.engine.geometry import Box, Point
from game.puppets.play import Play
from game.puppets.pose import Pose
from game.puppets.tableau import Tableau, Voice
from game.puppets.touches import Touches
from game.puppets.view import View, cutouts
from game.ui.audio import Audio

TOY = "toy"


class Toy:
    def __init__(self, stories: Stories, puppet: str, directions: str = "") -> None:
        """`directions` call it `toy`, and pose it before it is measured."""
        self._cast = Cast(stories.rigs, {TOY: puppet})
        self._play = Play(self._cast)
        self._play.direct(self._cast.idling() + self._directions(f"{TOY} at 0,0; {directions}"))
        self._touches = Touches(self._cast)
        self._time = self._posed_at = self._play.end
        papers = Tableau(self._play, self._time, Voice(), {}).papers()
        boxes = [View(Pose(), 1).spot(paper).bounds for paper in papers]
        x, y = min(box.x for box in boxes), min(box.y for box in boxes)
        self.extent = Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)

    @property
    def answering(self) -> bool:
        return bool(self._touches.reactions)

    def pictures(self, spot: Box) -> list[Picture]:
        return list(cutouts(self._play.actors.values(), self._view(spot).unit))

    def pivots(self, spot: Box) -> list[Point]:
        joints = self._play.actors[TOY].joints.values()
        return [self._view(spot).lens.place(*joint.on_stage(self._time).place(0, 0)) for joint in joints]

    def touch(self) -> None:
        self._touches.touch(TOY)

    def direct(self, directions: str) -> None:
        self._play.direct(self._directions(directions), self._time)

    def update(self, ms: float, audio: Audio | None = None) -> None:
        """With no `audio`, its answers are silent."""
        self._time += ms / 1000
        for name in self._touches.update(ms):
            if audio:
                audio.effect(name)

    def draw(self, canvas: Canvas, spot: Box, calm: bool = False, cut_for: Box | None = None) -> None:
        """As large as fits, standing on the bottom of the spot."""
        reactions = self._touches.reactions
        if calm:
            reactions = {who: each._replace(time=0.0) for who, each in reactions.items()}
        tableau = Tableau(self._play, self._posed_at if calm else self._time, Voice(), reactions, not calm)
        view = self._view(spot)
        if cut_for:
            view = view._replace(unit=self._view(cut_for).unit)
        view.paint(canvas, tableau.papers())

    def _directions(self, text: str) -> list[Timed]:
        return self._cast.write_out(read_act(text))

    def _view(self, spot: Box) -> View:
        scale = min(spot.w / self.extent.w, spot.h / self.extent.h)
        x, y = spot.centre[0] - self.extent.centre[0] * scale, spot.bottom - self.extent.bottom * scale
        return View(Pose(x, y, 0, scale, scale), scale)
