"""Names in many scripts, on every screen that shows one.

Each name has a turn in the first seat. Menus are opened through the flow and not by their buttons, so the
tour does not depend on how they are laid out.
"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

from msgspec.structs import replace

from game.catalogue import Choices, new_host
from game.content.boards import STARTER
from game.host.host import Host
from game.rules.lost_city import phases
from game.rules.lost_city.state import Explorer
from game.rules.players import CHARACTERS, Player
from game.scenes.menus.board_choice import BoardChoice
from game.scenes.menus.naming import Naming
from tools.play.arranged import arrange
from tools.play.pilot import Pilot
from tools.play.treasure import a_card, with_card
from tools.screenshots.lost_city import RIVALS

NAMES = {
    "arabic": "محمد علي",
    "hebrew": "שָׂרָה",
    "hindi": "क्षितिज",
    "thai": "น้ำผึ้ง",
    "chinese": "王小明",
    "japanese": "山田さくら",
    "korean": "김민준",
    "georgian": "ნინო",
    "greek": "Ελένη",
    "cyrillic": "Даша",
    "vietnamese": "Nguyễn Thảo",
    "emoji": "Mia 🐯👍🏽",
}
SEATS = 4
NO_SUCH_LETTER = "\u0378"


def shots(pilot: Pilot) -> Iterator[str]:
    names = list(NAMES.values())
    for first, script in enumerate(NAMES):
        seated = (names[first:] + names)[:SEATS]
        players = tuple(Player(character, name) for character, name in zip(CHARACTERS, seated, strict=False))
        screens = [_one_name(pilot, players)]
        if first % SEATS == 0:
            screens += [_every_name(pilot, players), _own_board(pilot, players)]
        for each in screens:
            yield from (f"names-{screen}-{script}" for screen in each)
    _name(pilot, Player("tiger", f"Mia {NO_SUCH_LETTER}"))
    yield "names-no-font"


def _name(pilot: Pilot, player: Player) -> None:
    pilot.flow.home()
    pilot.stage.push(Naming(pilot.stage, player, lambda name: None))
    pilot.wait(800)


def _one_name(pilot: Pilot, players: tuple[Player, ...]) -> Iterator[str]:
    _name(pilot, players[0])
    yield "naming"
    pilot.flow.start("treasure", players, Choices(), seed=3)
    pilot.wait(1100)
    yield "hand-over"
    arrange(pilot, (replace(players[0], bot="medium"), *players[1:]), (Explorer(33, 2), *RIVALS))
    yield "city-turn"
    host = new_host("treasure", tuple(replace(player, bot="medium") for player in players), 5)
    host.play_out()
    winner = host.winners[0]
    seated = (*players[1 : winner + 1], players[0], *players[winner + 1 :])
    pilot.flow.play(Host(host.game, host.state, seated, 5))
    pilot.wait_for("rematch")
    yield "results"


def _hall_of_fame(pilot: Pilot, *targets: str) -> None:
    pilot.flow.album()
    for target in ("people", *targets):
        pilot.click(target)


def _every_name(pilot: Pilot, players: tuple[Player, ...]) -> Iterator[str]:
    pilot.store.family.people.clear()
    pilot.store.family.loose.clear()
    pilot.store.family.lineup = tuple(map(pilot.store.family.identify, players))
    for screen, show in (
        ("lobby", partial(pilot.flow.lobby, "grand")),
        ("hall-of-fame", partial(_hall_of_fame, pilot)),
        ("records", partial(_hall_of_fame, pilot, "person-0")),
        ("practice", pilot.flow.practice),
    ):
        pilot.flow.home()
        show()
        pilot.wait(800)
        yield screen
    pilot.flow.home()
    pilot.flow.lobby("grand")
    pilot.click("edit-face-0")
    pilot.wait(800)
    yield "person"
    pilot.click("remove")
    pilot.wait(800)
    yield "remove"
    with_card(pilot, players, a_card("adventurer"))
    yield "treasure-table"
    arrange(pilot, players, (Explorer(4), *RIVALS), phase=phases.Swapping())
    yield "city-swap"
    pilot.click("pause")
    pilot.wait(500)
    yield "pause"
    arrange(pilot, players, (Explorer(49, 2), *RIVALS), game="grand", card=23)
    pilot.click("DrawCard")
    pilot.click("skip")
    pilot.wait_for("go")
    yield "grand-ordeal"


def _own_board(pilot: Pilot, players: tuple[Player, ...]) -> Iterator[str]:
    """The starter board, with the players' names on its pictures and on its file."""
    board = ElementTree.parse(STARTER)
    for number, picture in enumerate(board.iterfind(".//objectgroup[@name='Pictures']/object")):
        picture.set("name", players[number % SEATS].name)
    with TemporaryDirectory() as folder:
        file = Path(folder, "boards", f"{players[0].name} {players[2].name}.tmx")
        file.parent.mkdir()
        board.write(file, encoding="utf-8")
        pilot.flow.home()
        pilot.stage.push(
            BoardChoice(pilot.stage, Path(folder), pilot.flow.games["lost-city"], SEATS, lambda offer: None)
        )
        pilot.click("more")
        pilot.wait(800)
        yield "board-choice"
        pilot.flow.start("lost-city", players, Choices(board=file), seed=1)
        pilot.click("skip")
        pilot.wait(2000)
        yield "board-labels"
