import random

from game.content.staging.rigs import Part
from game.puppets.curves import Pace
from game.puppets.joints import Joint
from game.puppets.pose import FLOOR


def test_a_joint_that_is_moved_in_every_frame_stands_as_if_it_were_read_afresh():
    luck = random.Random(1)
    kept, afresh = joints = [Joint("raft", Part(), None) for _ in range(2)]
    for joint in joints:
        joint.shown.set(0, True)
    for time in range(400):
        x, y, turn = luck.randrange(3), luck.randrange(3), luck.choice([None, 0, 30])
        glide = luck.choice(["x", "turn", "wide", "alpha", *[None] * 8])
        goal, pace = luck.random(), Pace(time, luck.choice([0, 3]))
        for joint in joints:
            if glide:
                getattr(joint, glide).glide(goal, pace)
                joint.redirect()
            joint.move_to(x, y, turn)
        afresh.redirect()
        assert kept.stance(time).pose(time, FLOOR) == afresh.stance(time).pose(time, FLOOR)
