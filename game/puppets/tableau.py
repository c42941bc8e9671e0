"""One moment of a play, as pieces of paper from back to front."""

import math
import zlib
from collections import defaultdict
from collections.abc import Mapping
from operator import attrgetter
from typing import NamedTuple

from msgspec.structs import replace

from game.content.staging.directions import MOST_COPIES
from game.content.staging.rigs import PLAIN
from game.puppets.actor import Actor, Paper
from game.puppets.joints import Joint
from game.puppets.play import Play
from game.puppets.pose import FLOOR, Pose

BLINK_S, BLINKS_APART_S = 0.13, 3.4
SHUT, TALK, WIDE = "shut", "talk", "wide"
UNBLINKING = "happy", "dizzy"
TALKING, SHOUTING = 0.2, 0.7  # how loud a voice is for those two looks of a mouth
CHATTER_HZ = 4.0
# Steps that never repeat, which scatter any number of copies evenly.
SCATTER = 0.7548777, 0.5698403, 0.6180340
SCATTERED = [[(0.5 + step * index) % 1 - 0.5 for step in SCATTER] for index in range(MOST_COPIES)]
SIZES_VARY = 0.3


class Voice(NamedTuple):
    speaker: str = ""
    loudness: float = 0.0  # from 0 to 1


class Reaction(NamedTuple):
    """A puppet's answer to a touch, which is laid over whatever else it is doing."""

    double: Actor
    time: float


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
        speaking = (actor for actor in play.actors.values() if actor.voice.at(time) == voice.speaker)
        self._speaker = next(speaking, None) if voice.speaker else None
        self._jaws = {
            joint: joint.part.talk * loudness
            for actor in play.actors.values()
            if actor.jaws and (loudness := self._loudness(actor))
            for joint in actor.jaws
        }
        self._poses: dict[float, dict[Joint, Pose]] = defaultdict(dict)  # by time, as a crowd lags

    def papers(self) -> list[Paper]:
        now, papers = self._time, []
        for actor in self._play.actors.values():
            if actor.copies == 1:
                papers += self._papers(actor, now)
            elif actor.comes_apart or actor.whole.seen(now) or actor.whole.seen(now - actor.lag):
                papers += self._crowd(actor)
        return sorted(papers, key=attrgetter("pose.layer"))

    def _crowd(self, actor: Actor) -> list[Paper]:
        cut = max((time for time in self._play.scenery.times if time <= self._time), default=0.0)
        papers, posed_at = [], None
        for index in range(actor.copies):
            time = max(cut, self._time - actor.lag * index / actor.copies)
            if time != posed_at:  # copies that move as one are posed once
                posed_at, posed = time, self._papers(actor, time)
                if posed:
                    whole = self._pose(actor.whole, time)
                    spread = actor.spread[0].at(time), actor.spread[1].at(time)
                    row = actor.row[0].at(time), actor.row[1].at(time)
            if not posed:
                continue
            across, down, size = SCATTERED[index]
            x, y = whole.x + across * spread[0] + index * row[0], whole.y + down * spread[1] + index * row[1]
            scale = 1 + size * SIZES_VARY if any(spread) else 1
            for paper in posed:
                pose = paper.pose
                moved = Pose(
                    x + (pose.x - whole.x) * scale,
                    y + (pose.y - whole.y) * scale,
                    pose.turn,
                    pose.across * scale,
                    pose.down * scale,
                    pose.alpha,
                    pose.layer,
                    pose.tint,
                )
                papers.append(Paper(actor, paper.scrap, moved))
        return papers

    def _papers(self, actor: Actor, time: float) -> list[Paper]:
        if not actor.comes_apart and not (
            actor.whole.stance(time).alpha and self._pose(actor.whole, time).alpha
        ):
            return []
        papers, poses, latest = [], self._poses[time], self._play.papers
        for scrap in actor.scraps_with(tuple([self._look(actor, joint, time) for joint in actor.changeable])):
            joint = scrap.joint
            pose = poses.get(joint) or self._pose(joint, time)
            if pose.alpha <= 0:
                continue
            if joint.part.gaze:
                pose = self._gazing(actor, joint, pose)
            if not (paper := latest.get(scrap)) or paper.pose is not pose:
                paper = latest[scrap] = Paper(actor, scrap, pose)
            papers.append(paper)
        return papers

    def _pose(self, joint: Joint, time: float) -> Pose:
        poses = self._poses[time]
        if pose := poses.get(joint):
            return pose
        stance = joint.stance(time)
        holder = stance.link.holder
        pose = stance.pose(time, (poses.get(holder) or self._pose(holder, time)) if holder else FLOOR)
        if joint in self._jaws:
            pose = replace(pose, turn=pose.turn + pose.handed * self._jaws[joint])
        if joint in self._reactions:
            double, since = self._reactions[joint]
            if double.directed:
                x, y = pose.place(-double.x.first, -double.y.first)
                pose = replace(double.stance(since).pose(since, replace(pose, x=x, y=y)), layer=pose.layer)
        poses[joint] = pose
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
        x, y = self._pose(target, self._time).place(0, 0) if isinstance(target, Joint) else target
        reach = joint.part.gaze * abs(pose.down) / (math.hypot(x - pose.x, y - pose.y) or 1)
        return replace(pose, x=pose.x + (x - pose.x) * reach, y=pose.y + (y - pose.y) * reach)
