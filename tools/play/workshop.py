"""An afternoon in the workshop."""

from pathlib import Path

from tools.play.cards import make_a_card, write_chatter
from tools.play.hands import Pointer
from tools.play.pilot import Pilot
from tools.play.temples import build_a_temple
from tools.play.trail import draw_a_trail


def make_all_three(pilot: Pilot, scratch: Path) -> None:
    """From the title to the shelves, with a trail, a temple and a recorded card on them."""
    pilot.flow.home()
    pilot.click("workshop")
    hub = pilot.stage.scene
    pilot.click("new-trail")
    draw_a_trail(pilot, turns=0.75)
    pilot.click("back")
    pilot.click("new-temple")
    build_a_temple(Pointer(pilot))
    pilot.click("back")
    pilot.click("new-card")
    make_a_card(pilot, write_chatter(scratch / "story.wav"))
    pilot.click("back")
    assert pilot.stage.scene is hub
