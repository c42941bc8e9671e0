"""The camp and the album, half full and full."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.players import LEVEL_NAMES
from game.scenes.album.album import Album
from game.scenes.album.contents import load_spreads
from game.scenes.problems.kinds import PROBLEMS
from game.storage.family import Records, Result
from game.storage.formats import new_id
from tools.play.pilot import Pilot
from tools.screenshots.menus import WIDEST
from tools.screenshots.treasure import FAMILY


def shots(pilot: Pilot) -> Iterator[str]:
    def after(*targets: str) -> None:
        for target in targets:
            pilot.click(target)
        pilot.move((5, 5))
        pilot.wait(500)

    family, games = pilot.store.family, pilot.flow.games
    every = [each.name for spread in load_spreads(pilot.stage.stories, None) for each in spread.stickers]
    for number, player in enumerate((*FAMILY, WIDEST)):
        for game in list(games)[number % 2 :] * (5 - number):
            family.record(Result(new_id(), game, [player], [0], [48 - 5 * number]))
    family.stickers = {*every[::2], "chapter-1", "chapter-2", "chapter-3"}
    family.stickers -= {f"chapter-{number}" for number in range(4, 13)}
    family.people[0].player = replace(family.people[0].player, hat="pirate")
    family.chapters = {1: 3, 2: 1, 3: 2}
    family.earn(next(name for name in every if name.startswith("mask") and name not in family.stickers))
    pilot.flow.home()
    pilot.wait(4000)
    yield "camp"
    after("fame")
    pilot.wait(150)
    yield "album-sticking"
    pilot.wait_until(lambda: isinstance(pilot.stage.scene, Album))
    for tab in ("stories", "temples", "masks", "tiles", "rescue"):
        after(tab)
        yield f"album-{tab}"
    after("people")
    yield "hall-of-fame"

    deeds = [award.deed for entry in games.values() for award in entry.game.awards]
    family.people[0].awards = dict(zip(deeds, (7, 3, 1, 1), strict=False))
    family.people[0].records_at(FAMILY[0].level).best_ms = {"temple": 8300, "mask": 3900}
    after("person-0")
    yield "records"
    veteran = family.person_of(WIDEST)
    veteran.awards = dict.fromkeys(deeds, 12)
    veteran.records = {
        level: Records(148, dict.fromkeys(PROBLEMS, 88_800)) for level in (*LEVEL_NAMES, "unknown")
    }
    after("back", f"person-{family.people.index(veteran)}")
    yield "records-full"

    family.stickers = set(every)
    family.chapters = dict.fromkeys(range(1, 13), 3)
    veteran.games = 40
    pilot.flow.home()
    pilot.wait(4000)
    yield "camp-full"
