"""Turns directions into the curves of every joint."""

import math
from collections.abc import Iterable

from game.content.staging.cast import Cast
from game.content.staging.directions import CAMERA, DARK, POSTER, SET, SOUND, STILL, Direction, Place
from game.content.staging.rigs import PLAIN, STAGE_H, STAGE_W
from game.content.staging.script import Timed
from game.engine.geometry import Point
from game.lull import give_way
from game.puppets.actor import Actor, Paper, Scrap
from game.puppets.curves import Pace, Steps
from game.puppets.gestures import SHAPES, Movement
from game.puppets.joints import Joint, Link
from game.puppets.pose import FLOOR

USUAL_S = 0.5
TURN_ROUND_S = 0.2
WALKING_SPEED = 170  # units a second
STRIDE, STRIDE_S, QUICKEST_STRIDE_S, STRIDE_HOP = 85, 0.5, 0.26, 5
CHATTER_S = 1.0
SET_LAYER, DARK_LAYER, HELD_LAYERS = -10, 50, 0.1


class Play:
    def __init__(self, cast: Cast) -> None:
        self.actors = {who: Actor(who, cast) for who in cast.puppets}
        self.camera, self.dark = (Actor(who, cast) for who in (CAMERA, DARK))
        self.camera.whole.x.first, self.camera.whole.y.first = STAGE_W / 2, STAGE_H / 2
        self.camera.whole.shown.set(0, True)
        self.dark.whole.alpha.first = 0
        self.scenery = Steps("")  # the name of the set
        self.attention: Steps[tuple[Actor, ...]] = Steps(())  # the last two who did something
        self.papers: dict[Scrap, Paper] = {}  # the latest of each
        self.sounds: list[tuple[float, str]] = []
        self.stills: list[float] = []
        self.poster: float | None = None
        self.end = 0.0  # by when everything but the loops has come to rest

    def direct(self, directions: Iterable[Timed], start: float = 0.0) -> None:
        """They must come in order of time."""
        for at, direction, _ in directions:
            give_way()
            time = start + at
            self.end = max(self.end, time)
            if direction.who == SET:
                self._cut(self.actors[direction.name], time)
            elif direction.who == SOUND:
                self.sounds.append((time, direction.name))
            elif direction.who in (STILL, POSTER):
                self.stills.append(time)
                self.poster = time if direction.who == POSTER else self.poster
            else:
                self._obey(self._actor(direction.who), direction, time)

    def needed(self, start: float, end: float) -> list[Actor]:
        """Those that are on the stage at any time between these, in the order in which they come on."""
        entrances = {}
        for actor in self.actors.values():
            if actor.whole.seen(start):
                entrances[actor] = start
            elif times := [time for time in actor.whole.shown.times if start <= time <= end]:
                entrances[actor] = times[0]
        return sorted(entrances, key=entrances.__getitem__)

    def _actor(self, who: str) -> Actor:
        return self.actors.get(who) or (self.camera if who == CAMERA else self.dark)

    def _cut(self, scenery: Actor, time: float) -> None:
        """Everybody leaves the stage, with whatever they hold."""
        for actor in self.actors.values():
            for joint in actor.joints.values():
                if joint.directed and joint.link.at(time).holder is None and joint.shown.at(time):
                    joint.shown.set(time, False)
                    joint.redirect()
        self._send_home(self.camera.whole, Pace(time))
        self.camera.whole.redirect()
        self.dark.whole.alpha.glide(0, Pace(time))
        scenery.whole.directed = True
        scenery.whole.redirect()
        scenery.whole.shown.set(time, True)
        scenery.whole.layer.set(time, SET_LAYER)
        self.scenery.set(time, scenery.name)

    def _obey(self, actor: Actor, direction: Direction, time: float) -> None:
        joint = actor.joints[direction.part]
        joint.directed = True
        for each in actor.joints.values():  # a walk or a stop reaches them all
            each.redirect()
        seconds = USUAL_S if direction.seconds is None else direction.seconds
        pace = Pace(time, seconds, direction.ease or ("even" if direction.arc else "smooth"))
        entering = bool(direction.at or (direction.on and not joint.seen(time)))
        if direction.at:
            self._enter(joint, self._point(direction.at, time), time)
        if direction.part and direction.places:
            actor.comes_apart = True
        if direction.stop:
            self._stop(actor, joint, time)
        self._dress(actor, joint, direction, time)
        pace = self._travel(actor, joint, direction, pace)
        self._shape(actor, joint, direction, pace.at_once if entering else pace)
        for name, endless in ((direction.do, False), (direction.keep, True)):
            if name:
                self._gesture(actor, joint, name, direction, time, endless)
        if direction.places or direction.by or direction.do:
            self._draw_attention(actor, time)

    def _dress(self, actor: Actor, joint: Joint, direction: Direction, time: float) -> None:
        """The changes that take no time."""
        if direction.hide or direction.show:
            joint.shown.set(time, direction.show)
        if direction.tint:
            joint.tint.set(time, direction.tint)
        if direction.swap:
            for each in [joint] if direction.part else actor.joints.values():
                if direction.swap == PLAIN or direction.swap in each.part.looks:
                    each.look.set(time, direction.swap)
        if direction.voice:
            actor.voice.set(time, direction.voice)
        if look := direction.look:
            seen = self._actor(look.who) if look.who else None
            target = (seen.joints[look.part] if look.part else seen.face) if seen else (look.x, look.y)
            actor.gaze.set(time, target)
        actor.copies = direction.copies or actor.copies
        actor.lag = actor.lag if direction.lag is None else direction.lag

    def _shape(self, actor: Actor, joint: Joint, direction: Direction, pace: Pace) -> None:
        goals = [(joint.turn, direction.turn), (joint.alpha, direction.fade)]
        for curves, pair in (
            ((joint.wide, joint.tall), direction.size),
            (actor.spread, direction.spread),
            (actor.row, direction.row),
        ):
            goals += zip(curves, pair, strict=True) if pair else []
        for curve, goal in goals:
            if goal is not None:
                curve.glide(goal, pace)
                self.end = max(self.end, pace.start + pace.seconds)
        if direction.face:
            self._face(actor, joint, direction.face == "left", pace)
        if direction.layer is not None:
            joint.layer.set(pace.start, direction.layer)

    def _face(self, actor: Actor, joint: Joint, left: bool, pace: Pace) -> None:
        goal = 1 if left == actor.rig.faces_left else -1
        joint.facing.glide(goal, Pace(pace.start, min(pace.seconds, TURN_ROUND_S)))

    def _travel(self, actor: Actor, joint: Joint, direction: Direction, pace: Pace) -> Pace:
        """Returns the pace that it took, since a walk finds its own."""
        time = pace.start
        if direction.home:
            self._send_home(joint, pace)
        elif direction.on:
            pace = pace if joint.seen(time) else pace.at_once
            self._hang(joint, self._actor(direction.on.who).joints[direction.on.part], pace)
            self._move(joint, direction.on[:2], pace)
        elif direction.by:
            self._move(joint, (joint.x.at(time) + direction.by[0], joint.y.at(time) + direction.by[1]), pace)
        elif place := direction.to or direction.walk:
            goal = self._point(place, time + pace.seconds)
            self._let_go(joint, time)
            if direction.walk:
                pace = self._walk(actor, goal, direction, time)
            self._move(joint, goal, pace)
        else:
            return pace
        if direction.arc and pace.seconds:
            period = pace.seconds / (direction.times or 1)
            joint.movements.append(Movement(SHAPES["hop"], direction.arc, time, period, time + pace.seconds))
        return pace

    def _move(self, joint: Joint, goal: Point, pace: Pace) -> None:
        joint.x.glide(goal[0], pace)
        joint.y.glide(goal[1], pace)
        self.end = max(self.end, pace.start + pace.seconds)

    def _enter(self, joint: Joint, point: Point, time: float) -> None:
        if joint.parent:
            self._let_go(joint, time)
        else:
            joint.link.set(time, Link())
        self._move(joint, point, Pace(time))
        joint.shown.set(time, True)

    def _walk(self, actor: Actor, goal: Point, direction: Direction, time: float) -> Pace:
        whole = actor.whole
        distance = math.dist((whole.x.at(time), whole.y.at(time)), goal)
        pace = Pace(time, direction.seconds or distance / WALKING_SPEED, direction.ease or "even")
        if distance:
            self._face(actor, whole, goal[0] < whole.x.at(time), pace.at_once if direction.at else pace)
            strides = max(1, round(min(distance / STRIDE, pace.seconds / QUICKEST_STRIDE_S)))
            self._stride(actor, time, pace.seconds / strides, time + pace.seconds)
        return pace

    def _stride(self, actor: Actor, time: float, period: float, end: float) -> None:
        actor.whole.movements.append(Movement(SHAPES["hop"], STRIDE_HOP, time, period / 2, end))
        for joint in actor.joints.values():
            if joint.part.walk:
                joint.directed = True
                joint.movements.append(Movement(SHAPES["wobble"], joint.part.walk, time, period, end))

    def _hang(self, joint: Joint, holder: Joint, pace: Pace) -> None:
        time = pace.start
        if joint.carries(holder, time):
            self._let_go(holder, time)
        if holder is joint:
            return
        size = joint.size(time) / (abs(joint.tall.at(time)) or 1) if joint.seen(time) else 1
        scale = (size or 1) / (holder.size(time) or 1)
        self._relink(joint, Link(holder, scale, scale, HELD_LAYERS), time)
        joint.facing.glide(1, pace.at_once)
        joint.turn.glide(0, pace)
        joint.layer.set(time, None)
        joint.shown.set(time, True)

    def _let_go(self, joint: Joint, time: float) -> None:
        link = joint.link.at(time)
        if link.holder:
            held = link.holder.on_stage(time)
            layer = joint.on_stage(time).layer
            size = link.holder.size(time) * link.down
            self._relink(joint, Link(None, size, size), time)
            joint.facing.glide(joint.facing.at(time) * held.handed, Pace(time))
            joint.layer.set(time, layer + HELD_LAYERS if link.holder is joint.parent else layer)

    def _relink(self, joint: Joint, link: Link, time: float) -> None:
        """Hangs the joint from something else, without moving it."""
        old = joint.link.at(time).holder
        before = old.on_stage(time) if old else FLOOR
        after = link.holder.on_stage(time) if link.holder else FLOOR
        turn = before.turn + before.handed * joint.turn.at(time) - after.turn
        self._move(joint, after.measure(before.place(joint.x.at(time), joint.y.at(time))), Pace(time))
        joint.turn.glide(after.handed * ((turn + 180) % 360 - 180), Pace(time))
        joint.link.set(time, link)
        joint.directed = True
        joint.redirect()

    def _send_home(self, joint: Joint, pace: Pace) -> None:
        time = pace.start
        if joint.link.at(time).holder is not joint.parent:
            self._relink(joint, Link(joint.parent), time)
            joint.facing.glide(1, pace.at_once)
            joint.layer.set(time, joint.part.layer)
        for curve in (joint.x, joint.y, joint.turn, joint.wide, joint.tall, joint.alpha):
            curve.glide(curve.first, pace)
        joint.shown.set(time, True)
        self.end = max(self.end, time + pace.seconds)

    def _gesture(
        self, actor: Actor, joint: Joint, name: str, direction: Direction, time: float, endless: bool
    ) -> None:
        shape = SHAPES.get(name)
        times = 1 if endless else direction.times or (shape.times if shape else 1)
        usual = shape.seconds if shape else STRIDE_S if name == "stride" else CHATTER_S
        period = direction.seconds / times if direction.seconds else usual
        end = math.inf if endless else time + period * times
        self.end = max(self.end, time if endless else end)
        if shape:
            much = shape.much if direction.much is None else direction.much
            joint.movements.append(Movement(shape, much, time, period, end, direction.ambient))
        elif name == "stride":
            self._stride(actor, time, period, end)
        else:
            actor.chatter.set(time, True)
            actor.chatter.set(end, False)

    def _stop(self, actor: Actor, joint: Joint, time: float) -> None:
        """A whole puppet goes on idling. A part that is named stops even that."""
        actor.chatter.set(time, False)
        for each in actor.joints.values() if joint is actor.whole else [joint]:
            for movement in each.movements:
                if not movement.ambient or joint is not actor.whole:
                    movement.stop(time)

    def _draw_attention(self, actor: Actor, time: float) -> None:
        if actor.name in self.actors and not actor.rig.is_set:
            others = [each for each in self.attention.at(time) if each is not actor]
            self.attention.set(time, (actor, *others[:1]))

    def _point(self, place: Place, time: float) -> Point:
        if not place.who:
            return place.x, place.y
        pose = self._actor(place.who).joints[place.part].on_stage(time)
        return pose.x + place.x, pose.y + place.y
