"""One moment of a play, as pieces of paper from back to front."""

import math
import zlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from game.content.staging.rigs import PLAIN, Piece
from game.puppets.joints import FLOOR, Actor, Joint, Link, Pose
from game.puppets.play import Play

BLINK_S, BLINKS_APART_S = 0.13, 3.4
SHUT, TALK, WIDE = "shut", "talk", "wide"
UNBLINKING = "happy", "dizzy"
TALKING, SHOUTING = 0.2, 0.7  # how loud a voice is for those two looks of a mouth
CHATTER_HZ = 4.0
# Steps that never repeat, which scatter any number of copies evenly.
SCATTER = 0.7548777, 0.5698403, 0.6180340
SIZES_VARY = 0.3


class Voice(NamedTuple):
    speaker: str = ""
    loudness: float = 0.0  # from 0 to 1


class Reaction(NamedTuple):
    """A puppet's answer to a touch, which is laid over whatever else it is doing."""

    double: Actor
    time: float


class Paper(NamedTuple):
    actor: Actor
    piece: Piece
    pose: Pose


class Tableau:
    def __init__(
        self, play: Play, time: float, voice: Voice, reactions: Mapping[str, Reaction], blinking: bool = True
    ) -> None:
        self._play, self._time, self._voice, self._blinking = play, time, voice, blinking
        self._reactions = {
            play.actors[who].joints[name]: (joint, reaction.time)
            for who, reaction in reactions.items()
            for name, joint in reaction.double.joints.items()
        }
        self._speaker = next((a for a in play.actors.values() if a.voice.at(time) == voice.speaker), None)
        self._jaws = {
            joint: joint.part.talk * loudness
            for actor in play.actors.values()
            if (loudness := self._loudness(actor))
            for joint in actor.joints.values()
            if joint.part.talk
        }
        self._poses: dict[tuple[Joint, float], Pose] = {}

    def papers(self) -> list[Paper]:
        now, actors = self._time, self._play.actors.values()
        present = (a for a in actors if a.comes_apart or a.whole.seen(now) or a.whole.seen(now - a.lag))
        papers = [paper for actor in present for paper in self._crowd(actor)]
        return sorted(papers, key=lambda paper: paper.pose.layer)

    def _crowd(self, actor: Actor) -> Iterator[Paper]:
        if actor.copies == 1:
            yield from self._papers(actor, self._time)
            return
        cut = max((time for time in self._play.scenery.times if time <= self._time), default=0.0)
        posed: dict[float, list[Paper]] = {}  # copies that move as one are posed once
        for index in range(actor.copies):
            time = max(cut, self._time - actor.lag * index / actor.copies)
            across, down, size = ((0.5 + step * index) % 1 - 0.5 for step in SCATTER)
            spread = actor.spread[0].at(time), actor.spread[1].at(time)
            x = across * spread[0] + index * actor.row[0].at(time)
            y = down * spread[1] + index * actor.row[1].at(time)
            scale = 1 + size * SIZES_VARY if any(spread) else 1
            whole = self._pose(actor.whole, time)
            if time not in posed:
                posed[time] = list(self._papers(actor, time))
            for _, piece, pose in posed[time]:
                moved = Pose(
                    x + whole.x + (pose.x - whole.x) * scale,
                    y + whole.y + (pose.y - whole.y) * scale,
                    pose.turn,
                    pose.across * scale,
                    pose.down * scale,
                    *pose[5:],
                )
                yield Paper(actor, piece, moved)

    def _papers(self, actor: Actor, time: float) -> Iterator[Paper]:
        looks: dict[str, str] = {}
        if not self._pose(actor.whole, time).alpha and not actor.comes_apart:
            return
        for piece in actor.rig.pieces:
            for name, wanted in piece.needs:
                if name not in looks:
                    looks[name] = self._look(actor, actor.joints[name], time)
                if looks[name] not in wanted:
                    break
            else:
                joint = actor.joints[piece.part]
                pose = self._pose(joint, time)
                if pose.alpha > 0:
                    yield Paper(actor, piece, self._gazing(actor, joint, pose) if joint.part.gaze else pose)

    def _pose(self, joint: Joint, time: float) -> Pose:
        if pose := self._poses.get((joint, time)):
            return pose
        link = joint.link.at(time)
        pose = joint.pose(time, self._pose(link.holder, time) if link.holder else FLOOR, link)
        if joint in self._jaws:
            pose = pose._replace(turn=pose.turn + pose.handed * self._jaws[joint])
        if joint in self._reactions:
            double, since = self._reactions[joint]
            if double.directed:
                rest = pose.place(-double.x.first, -double.y.first)
                pose = double.pose(since, pose._replace(x=rest[0], y=rest[1]), Link())._replace(
                    layer=pose.layer
                )
        self._poses[joint, time] = pose
        return pose

    def _loudness(self, actor: Actor) -> float:
        if actor is self._speaker:
            return self._voice.loudness
        return abs(math.sin(math.pi * CHATTER_HZ * self._time)) if actor.chatter.at(self._time) else 0.0

    def _look(self, actor: Actor, joint: Joint, time: float) -> str:
        looks, look = joint.part.looks, joint.look.at(time)
        if joint in self._reactions:
            double, since = self._reactions[joint]
            look = double.look.at(since) if double.look.at(since) != PLAIN else look
        if TALK in looks and (loudness := self._loudness(actor)) > TALKING:
            return WIDE if loudness > SHOUTING and WIDE in looks else TALK
        if SHUT in looks and joint.name.startswith("eye") and look not in UNBLINKING and self._blinking:
            own_beat = zlib.crc32(actor.name.encode()) % 100 / 100
            if (time + 1 + own_beat * 2) % (BLINKS_APART_S + own_beat) < BLINK_S:
                return SHUT
        return looks[0] if look == PLAIN and PLAIN not in looks else look

    def _gazing(self, actor: Actor, joint: Joint, pose: Pose) -> Pose:
        target = actor.gaze.at(self._time)
        if target is None or target is actor.face:
            others = (self._speaker, *self._play.attention.at(self._time))
            seen = (each.face for each in others if each and each is not actor)
            target = next((face for face in seen if self._pose(face, self._time).alpha), None)
        if target is None or actor.copies > 1:
            return pose
        x, y = self._pose(target, self._time)[:2] if isinstance(target, Joint) else target
        reach = joint.part.gaze * abs(pose.down) / (math.hypot(x - pose.x, y - pose.y) or 1)
        return pose._replace(x=pose.x + (x - pose.x) * reach, y=pose.y + (y - pose.y) * reach)
