"""The guide's hand hides no words, wherever it points."""

import pytest

from game.catalogue import Choices
from game.engine.geometry import STAGE, Box, around
from game.rules.lost_city import phases as p
from game.rules.lost_city.state import Explorer
from game.rules.players import Player
from game.scenes.pointing import GESTURE_MS, LENGTH, WIDTH
from tools.play.arranged import arrange
from tools.play.treasure import a_card, with_card

TWO = (Player("tiger"), Player("frog"))


def covered(pilot, monkeypatch):
    """Whatever the hand lies over during one gesture, of the caption and the middles of the buttons."""
    scene, hands = pilot.stage.scene, []

    def sprite(name, at, width, turns=0, **how):
        if name == "cast/ghost-hand":
            hands.append(around(at, LENGTH, WIDTH) if turns % 2 else around(at, WIDTH, LENGTH))

    pilot.wait_until(lambda: scene.guide.teaching)
    monkeypatch.setattr(pilot.stage.canvas, "sprite", sprite)
    for _ in range(10):
        pilot.wait(GESTURE_MS / 10)
        scene.draw_over(pilot.stage.canvas)
    words = {"caption": scene.caption_box, "skip": scene.skip_box}
    words |= {name: each.box.inset(20) for name, each in pilot.targets().items() if each.sound == "press"}
    assert hands and all(STAGE.holds(hand.centre) for hand in hands)
    return {name for name, box in words.items() for hand in hands if overlap(hand, box)}


def overlap(one: Box, other: Box):
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom


@pytest.mark.parametrize(
    ("phase", "explorer"),
    [(p.Starting(), Explorer(9)), (p.Visiting(), Explorer(8)), (p.OnToken(), Explorer(3))],
)
def test_on_the_board(pilot, monkeypatch, phase, explorer):
    arrange(pilot, TWO, [explorer], phase=phase)
    assert {name for name in covered(pilot, monkeypatch) if not name.startswith(("space-", "map"))} == set()


def test_at_the_hand_over(pilot, monkeypatch):
    pilot.flow.start("treasure", TWO, Choices(), seed=1)
    assert covered(pilot, monkeypatch) == set()


@pytest.mark.parametrize("kind", ["temple", "toss", "search", "mask"])
def test_at_a_problem(pilot, monkeypatch, kind):
    with_card(pilot, TWO, a_card(kind))
    pilot.click("pile")
    assert covered(pilot, monkeypatch) & {"caption", "skip"} == set()
