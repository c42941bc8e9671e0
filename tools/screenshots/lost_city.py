"""Search for the Lost City, from the legend to the treasure."""

from collections.abc import Iterator
from functools import partial

from game.catalogue import Choices
from game.content.boards import shipped_boards
from game.rules.lost_city import phases as p
from game.rules.lost_city.state import Explorer, Turn
from game.rules.lost_city.tracks import WEAPONS, Coins, WinWeapon
from game.scenes.lost_city.ask_the_oracle import AskTheOracle
from game.scenes.lost_city.places import TRAY
from tools.play.arranged import arrange
from tools.play.hands import Keyboard
from tools.play.pilot import Pilot
from tools.screenshots.treasure import FAMILY

TEMPLE = 80
RIVALS = (Explorer(27, 1, ("net",)), Explorer(45, 4, ("machete", "torch")), Explorer(20, 0, misses_turn=True))


def shots(pilot: Pilot) -> Iterator[str]:
    pilot.flow.start("lost-city", FAMILY, Choices(), seed=3)
    pilot.wait(12_000)
    yield "city-legend"
    pilot.click("skip")
    pilot.wait_for("skip-guide")
    pilot.wait(700)
    yield "city-guide"
    pilot.click("skip-guide")
    pilot.flow.start("lost-city", FAMILY[::3], Choices(board=shipped_boards()[1]), seed=3)
    pilot.click("skip")
    pilot.wait(3000)
    yield "city-short-trail"
    for part in (_trail, _cards, _choices, _temple, _toys):
        yield from part(pilot)


def _trail(pilot: Pilot) -> Iterator[str]:
    scene = arrange(pilot, FAMILY, (Explorer(33, 2, ("torch",)), *RIVALS), face=4, tokens=(5, 25, 40, 60))
    yield "city-board"
    pilot.click("whole-map")
    pilot.wait(600)
    yield "city-whole-map"
    pilot.click("whole-map")
    pilot.click("Roll")
    yield "city-die-tumbles"
    pilot.wait_until(lambda: scene.display.map.travellers)
    pilot.wait(620)
    yield "city-hop"
    pilot.wait_for("DrawCard")
    pilot.wait(300)
    yield "city-card-or-roll"

    arrange(pilot, FAMILY, (Explorer(6),) * 4, face=4)
    pilot.click("Roll")
    pilot.wait_for("MoveTo-8")
    pilot.wait(700)
    yield "city-stop-or-walk-on"
    pilot.click("MoveTo-8")
    pilot.wait_for("net")
    yield "city-shop"
    pilot.click("net")
    pilot.wait(650)
    yield "city-weapon-flies"
    pilot.wait_for("Undo")
    pilot.wait(800)
    yield "city-undo"

    arrange(pilot, FAMILY[:3], (Explorer(8),), raft_queue=(0,))
    yield "city-raft-offer"
    pilot.click("TakeRaft")
    pilot.wait(1400)
    yield "city-raft-sails"

    arrange(pilot, FAMILY, (Explorer(5), *RIVALS), phase=p.OnToken(), turn=Turn(0, just_landed=True))
    pilot.move((1730, 500))
    yield "city-token"
    arrange(pilot, FAMILY, (Explorer(40), *RIVALS), phase=p.MovingToken(), turn=Turn(0, tokens_owed=1))
    Keyboard(pilot).point("MoveToken")
    Keyboard(pilot).point("space-46")
    yield "city-token-by-keys"

    arrange(pilot, FAMILY, (Explorer(43, 0), *RIVALS), phase=p.Visiting(), yes=True)
    yield "city-no-coins"
    pilot.press(TRAY.centre)
    pilot.move((1150, 260))
    pilot.wait(600)
    yield "city-ball-carried"
    pilot.release((1150, 260))
    pilot.wait(1200)
    yield "city-oracle-rattles"
    pilot.wait(1300)
    yield "city-oracle-yes"

    scene = arrange(pilot, FAMILY[2:], (Explorer(20), Explorer(25, misses_turn=True)), face=1)
    pilot.wait(800)
    yield "city-bot-rolls"
    pilot.wait_until(lambda: scene.display.banner)
    pilot.wait(700)
    yield "city-missed-turn"


def _cards(pilot: Pilot) -> Iterator[str]:
    scene = arrange(pilot, FAMILY, (Explorer(11), *RIVALS), card=5, face=2)
    pilot.click("DrawCard")
    yield "city-card-flies"
    pilot.wait(1500)
    yield "city-card-read"
    pilot.wait_until(lambda: pilot.stage.audio.track and pilot.stage.audio.position > 8)
    pilot.click("call-1")
    yield "city-peril-story"
    pilot.click("skip")
    pilot.click("Roll")
    pilot.wait_for("Roll")
    yield "city-challenge-total"

    arrange(pilot, FAMILY, (Explorer(15), *RIVALS), phase=p.Failing(9, (3,)))
    yield "city-buy-a-roll"
    pilot.click("Decline")
    yield "city-challenge-failed"

    arrange(pilot, FAMILY, (Explorer(11), *RIVALS), phase=p.Facing(6), yes=False)
    yield "city-challenge-oracle"
    pilot.click("Ask")
    pilot.wait(2600)
    yield "city-oracle-no"
    pilot.click("Decline")
    pilot.wait(2200)
    yield "city-ending-failure"

    scene = arrange(pilot, FAMILY, (Explorer(11, 2, ("net",)), *RIVALS), card=6)
    pilot.click("DrawCard")
    pilot.click("skip")
    pilot.wait_for("show-weapon")
    yield "city-show-weapon"
    pilot.click("show-weapon")
    pilot.wait_until(lambda: (attempt := scene.display.card.attempt) and attempt.passed)
    pilot.wait(300)
    yield "city-challenge-weapon"
    pilot.wait(1400)
    yield "city-ending-weapon"

    arrange(pilot, FAMILY, (Explorer(4), *RIVALS), card=40)
    pilot.click("DrawCard")
    pilot.click("skip")
    pilot.wait(1400)
    yield "city-adventure"
    arrange(pilot, FAMILY, (Explorer(4), *RIVALS), phase=p.Facing(58))
    yield "city-challenge-choice"


def _choices(pilot: Pilot) -> Iterator[str]:
    among = partial(arrange, pilot, FAMILY)
    among((Explorer(4), *RIVALS), phase=p.Choosing((WinWeapon(), Coins(2))))
    yield "city-choose"
    among((Explorer(4), *RIVALS), phase=p.Swapping())
    yield "city-swap"
    among((Explorer(30, 1, WEAPONS), *RIVALS), phase=p.LosingWeapon())
    yield "city-lose-a-weapon"
    among((Explorer(52), Explorer(TEMPLE, 0, ("net",))), turn=Turn(0, invited=True))
    yield "city-leap"
    among((Explorer(TEMPLE), *[Explorer(60, 1, WEAPONS)] * 3), phase=p.Bargaining())
    yield "city-bargain"


def _temple(pilot: Pilot) -> Iterator[str]:
    scene = arrange(pilot, FAMILY, (Explorer(TEMPLE - 1, 2, WEAPONS), *RIVALS), face=2)
    pilot.click("Roll")
    pilot.wait_until(lambda: scene.display.banner)
    pilot.wait(700)
    yield "city-temple-reached"
    pilot.wait_for("torch")
    pilot.wait(1200)
    yield "city-keep-a-weapon"
    pilot.click("torch")
    pilot.wait_for("Ask")
    pilot.wait(600)
    yield "city-six-doors"
    pilot.click("Ask")
    pilot.wait(2600)
    yield "city-door-chosen"
    pilot.wait_until(lambda: pilot.stage.audio.track)
    pilot.wait(6000)
    yield "city-door"

    armed = (Explorer(TEMPLE, 1, ("net",)), *RIVALS)
    arrange(pilot, FAMILY, armed, phase=p.Facing(69))
    yield "city-trial"
    scene = arrange(pilot, FAMILY, armed, phase=p.Facing(71), yes=True)
    pilot.click("Ask")
    pilot.wait_for("skip")
    pilot.wait(900)
    yield "city-final-card"
    scene = arrange(pilot, FAMILY, armed, phase=p.Facing(73), face=4)
    yield "city-final-challenge"
    pilot.click("Roll")
    pilot.wait_until(lambda: scene.display.banner)
    pilot.wait(700)
    yield "city-treasure-found"
    pilot.wait_for("rematch")
    yield "city-results"


def _toys(pilot: Pilot) -> Iterator[str]:
    pilot.stage.push(AskTheOracle(pilot.stage))
    pilot.wait(1000)
    yield "oracle"
    pilot.click("Ask")
    pilot.wait(2300)
    yield "oracle-answers"
