import pytest

from game.catalogue import Choices
from game.engine import lettering
from game.rules.players import Player
from tests.content.maps import Draft

LABELS = {"death-river": "Żółć Łęg ğş", "snake-grove": "Река Ποτάμι", "ghost-ruins": "Příšera Zoë"}


def labels_drawn(pilot, tmp_path, labels):
    draft = Draft(tmp_path)
    for kind, label in labels.items():
        draft.find(kind).set("name", label)
    pilot.flow.start("lost-city", (Player("tiger"), Player("frog")), Choices(board=draft.save()), seed=1)
    pilot.click("skip")
    pilot.wait(2000)
    pilot.picture()
    return {each.fitted.lines[0]: each.fitted for each in pilot.stage.canvas.written}


def test_a_boards_labels_are_drawn_whole_and_at_their_own_width(pilot, tmp_path):
    labels = LABELS | {"zartak": "黄金之城在丛林深处等待"}
    drawn = labels_drawn(pilot, tmp_path, labels)
    for label in labels.values():
        assert drawn[label].width == pytest.approx(lettering.measure(label, "display", drawn[label].size))
