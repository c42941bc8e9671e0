"""The screens around the games."""

from collections.abc import Iterator
from pathlib import Path

from game.catalogue import Choices
from game.content.boards import STARTER
from game.content.files import ContentError
from game.engine.input import Command
from game.rules.players import Player
from game.scenes.menus.message import map_fault
from game.storage.family import Result
from game.storage.formats import new_id
from tools.play.hands import Keyboard
from tools.play.pilot import Pilot
from tools.screenshots.treasure import FAMILY

WIDEST = Player("gorilla", "W" * 16, "legend", sand_s=180, bot=None)


def shots(pilot: Pilot) -> Iterator[str]:
    def after(*targets: str) -> None:
        for target in targets:
            pilot.click(target)
        pilot.move((5, 5))
        pilot.wait(500)

    pilot.flow.home()
    pilot.wait(4000)
    yield "title"
    after("fame")
    yield "album-empty"
    after("people")
    yield "hall-of-fame-empty"
    after("back", "treasure")
    yield "lobby-first-time"
    family = pilot.store.family
    family.people.clear()
    family.lineup = tuple(map(family.identify, (*FAMILY[:3], WIDEST)))
    family.add(FAMILY[3])
    after("back", "grand")
    yield "lobby-full"
    after("edit-face-4")
    yield "lobby-robot"
    after("done", "edit-face-1")
    yield "lobby-person"
    after("name")
    yield "lobby-name"
    after("back", "key")
    yield "lobby-key"
    after("back", "remove")
    yield "lobby-remove"
    after("keep", "done", "board")
    yield "lobby-boards"
    for _ in range(7):
        family.add()
    after("back", "back", "lost-city", "face-2")
    yield "lobby-lost-city"
    after("back", "settings")
    Keyboard(pilot).command(Command.DOWN)
    yield "settings"
    after("credits")
    yield "credits"

    for number, player in enumerate((*FAMILY, WIDEST)):
        for game in ("treasure", "lost-city", "grand")[number % 2 :] * (5 - number):
            pilot.store.family.record(Result(new_id(), game, [player], [0], [48 - 5 * number]))
        family.person_of(player).records_at("explorer").best_ms = {
            "temple": 8300 + 4100 * number,
            "mask": 3900,
            "toss": 1800,
        }
    after("okay", "back", "practice")
    yield "practice-choice"
    after("mask", "pile")
    yield "practice"

    pilot.flow.home()
    after("treasure", "house-rules", "sly")
    yield "house-rules"
    after("sly", "done", "start")
    yield "how-old"
    pilot.flow.start("treasure", (*FAMILY[:3], WIDEST), Choices())
    after("pause")
    yield "pause"
    after("rules")
    yield "rules-treasure"
    after("onwards", "onwards", "onwards", "onwards")
    yield "rules-mask"
    pilot.flow.start("lost-city", FAMILY, Choices(board=STARTER), seed=1)
    after("skip")
    pilot.wait(2000)
    yield "own-board"
    pilot.flow.sorry(Path("jungle-expedition/errors.log"))
    after()
    yield "oops"
    cause = "the arch (object 5) cannot stand: rest its middle on something"
    pilot.stage.push(map_fault(pilot.stage, ContentError(Path("temples/my-tower.tmx"), cause)))
    after()
    yield "map-fault"
