"""Puppets that are directed as things happen, rather than from a script."""

from collections.abc import Mapping
from heapq import heappop, heappush
from itertools import count

from msgspec.structs import replace

from game.content.staging.cast import Cast
from game.content.staging.directions import SOUND
from game.content.staging.rigs import Rigs
from game.content.staging.script import Timed, read_act
from game.engine.canvas import Canvas, Picture
from game.engine.geometry import STAGE, Point
from game.puppets.actor import Paper
from game.puppets.joints import Joint
from game.puppets.play import Play
from game.puppets.pose import FLOOR, Pose
from game.puppets.tableau import Tableau, Voice
from game.puppets.view import View, cutouts, unit_of
from game.ui.audio import Audio

UNIT = unit_of(STAGE)  # screen units to a stage unit
_VIEW = View(Pose(0, 0, 0, UNIT, UNIT), UNIT)


def on_screen(point: Point) -> Point:
    return point[0] * UNIT, point[1] * UNIT


class Troupe:
    def __init__(self, rigs: Rigs, audio: Audio, roles: Mapping[str, str], opening: str, calm: bool) -> None:
        """Everybody must be in `roles` or be named in the `opening`, whose sizes the paper is cut at."""
        self._audio, self._calm = audio, calm
        self._cast = Cast(rigs, dict(roles))
        directions = self._cast.write_out(read_act(opening))
        self._play = Play(self._cast)
        self._time = 0.0
        self._waiting: list[tuple[float, int, Timed]] = []
        self._order = count()
        self._queue(self._cast.idling() + directions)

    def pictures(self) -> list[Picture]:
        return list(cutouts(self._play.actors.values(), UNIT))

    def direct(self, directions: str) -> None:
        """Rows of stage directions, timed from now."""
        self._queue(self._cast.write_out(read_act(directions)))

    def place(self, who: str, at: Point, turn: float | None = None, size: float | None = None) -> None:
        """Shows a puppet here, for what the rules move. Its gestures go on."""
        whole = self._joint(who)
        whole.directed = True
        whole.move_to(*at, turn)
        if size is not None:
            self.stretch(who, size, size)
        self.reveal(who, True)

    def stretch(self, who: str, across: float, down: float) -> None:
        whole = self._joint(who)
        whole.hold(whole.wide, across)
        whole.hold(whole.tall, down)

    def reveal(self, who: str, shown: bool) -> None:
        joint = self._joint(who)
        if joint.shown.at(self._time) != shown:
            joint.shown.set(self._time, shown)
            joint.redirect()

    def where(self, who: str) -> Point:
        """Of a puppet or a part, such as `p0.paw`."""
        pose = self._pose(self._joint(who))
        return pose.x, pose.y

    def update(self, ms: float) -> None:
        self._time += ms / 1000
        self._obey()

    def papers(self) -> list[Paper]:
        return Tableau(self._play, self._time, Voice(), {}).papers()

    @staticmethod
    def paint(canvas: Canvas, papers: list[Paper]) -> None:
        _VIEW.paint(canvas, papers)

    def _pose(self, joint: Joint) -> Pose:
        stance = joint.stance(self._time)
        holder = stance.link.holder
        return stance.pose(self._time, self._pose(holder) if holder else FLOOR)

    def _joint(self, name: str) -> Joint:
        who, _, part = name.partition(".")
        return self._play.actors[who].joints[part]

    def _queue(self, directions: list[Timed]) -> None:
        for timed in directions:
            heappush(self._waiting, (self._time + timed.at, next(self._order), timed))
        self._obey()

    def _obey(self) -> None:
        """A play must be directed in order of time, so each direction waits for its moment."""
        while self._waiting and self._waiting[0][0] <= self._time:
            time, _, (_, direction, text) = heappop(self._waiting)
            if direction.who == SOUND:
                self._audio.effect(direction.name)
                continue
            if self._calm:
                direction = replace(direction, do="", keep="")
            self._play.direct([Timed(0, direction, text)], time)
            if actor := self._play.actors.get(direction.who):
                for joint in actor.joints.values():
                    joint.movements = [each for each in joint.movements if each.end > time]
