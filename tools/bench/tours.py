"""What the benchmark does. Each tour starts at the title, with no picture loaded but the title's."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.catalogue import new_host
from game.rules.players import CHARACTERS, Player
from game.rules.team.kinds import KINDS
from game.scenes.problems.kinds import PROBLEMS
from game.scenes.team.practice import TeamPractice
from game.scenes.treasure.scene import TreasureScene
from tools.play import grand, lost_city, rescue, treasure
from tools.play.hands import Hands, Pointer
from tools.play.pilot import Pilot

FAMILY = (Player("tiger"), Player("frog", level="cub"))
BOTS = tuple(Player(character, bot="easy") for character in CHARACTERS[:4])
LINGER_MS, HOVER_MS = 5000, 500  # on each menu, and on each of its targets
THINK_MS = 200
WATCH_MS = 3000  # of a story or a lesson, before it is skipped
TEAM_MS = 15_000
SIGHTS_MS = 300_000  # at most
MENUS = (  # the presses, from the title
    "lost-city edit-face-1 name back key back done board back back",
    "treasure house-rules done back",
    "settings credits okay back",
    "practice mask pile back back",
    "fame people back",
    "oracle back",
    "cd-player play tracks perils track-6 back",
    "rescue chapter back back",
)
WORKSHOP = (
    "workshop new-temple back new-trail surprise surprise-20 back",
    "new-card set-far-river next add-hippo next next sort-oracle challenge-52 next back back",
)

Move = Callable[[Hands, Any], None]  # given the game's scene
Sight = Callable[[Any], object]  # whether the game's scene shows it

TREASURE: list[Sight] = [lambda scene: scene.reveal, lambda scene: not scene.reveal]
LOST_CITY: list[Sight] = [lambda scene: scene.display.card.attempt, lambda scene: scene.display.map_shows]
GRAND: list[Sight] = [
    lambda scene: scene.ordeal_view,
    lambda scene: not scene.ordeal_view and scene.display.map_shows,
]
RESCUE: list[Sight] = [
    lambda scene: scene.signpost,
    lambda scene: scene.sand_runs,
    lambda scene: scene.signpost,
]


def linger(pilot: Pilot) -> None:
    """The pointer wanders from one target to the next."""
    for visit in range(LINGER_MS // HOVER_MS):
        targets = list(pilot.targets().values())
        if targets:
            pilot.move(targets[visit % len(targets)].box.centre)
        pilot.wait(HOVER_MS)


def _walk(walks: tuple[str, ...], pilot: Pilot, play_ms: float) -> None:
    _seat_the_family(pilot)
    for name in " ".join(walks).split():
        pilot.click(name)
        if name not in ("back", "done", "okay"):
            linger(pilot)


def _play(game: str, move: Move, sights: Sequence[Sight], pilot: Pilot, play_ms: float) -> None:
    """For `play_ms`, and then on until each of the sights has been seen, in their order."""
    _seat_the_family(pilot)
    pilot.click(game)
    linger(pilot)
    pilot.click("start")
    scene, start, unseen = pilot.stage.scene, pilot.stage.now, list(sights)
    while pilot.stage.scene is scene and (unseen or pilot.stage.now < start + play_ms):
        if pilot.stage.now > start + play_ms + SIGHTS_MS:
            raise TimeoutError(f"the tour of {game} missed {len(unseen)} of its sights")
        if "skip" in pilot.targets():
            pilot.wait(WATCH_MS)
        move(Pointer(pilot), scene)
        pilot.wait(THINK_MS)
        if unseen and unseen[0](scene):
            del unseen[0]
    pilot.click("pause")
    linger(pilot)


def _problems(pilot: Pilot, play_ms: float) -> None:
    """One card of each kind, solved and celebrated."""
    pilot.store.settings.lessons = False
    for kind in PROBLEMS:
        scene = treasure.with_card(pilot, FAMILY, treasure.a_card(kind))
        pilot.click("pile")
        treasure.play_until(Pointer(pilot), scene, partial(_card_is_gone, scene))
        pilot.wait(WATCH_MS)


def _card_is_gone(scene: TreasureScene) -> bool:
    return not scene.table.card


def _team_problems(pilot: Pilot, play_ms: float) -> None:
    pilot.store.settings.lessons = False
    for kind in KINDS:
        pilot.stage.push(TeamPractice(pilot.stage, BOTS, kind, pilot.store.family))
        pilot.wait(min(play_ms, TEAM_MS))
        pilot.stage.pop()


def _results(pilot: Pilot, play_ms: float) -> None:
    host = new_host("treasure", tuple(replace(player, bot="easy") for player in FAMILY), seed=1)
    host.play_out()
    pilot.flow.play(host)
    pilot.wait_for("rematch")
    linger(pilot)


def _seat_the_family(pilot: Pilot) -> None:
    family = pilot.store.family
    family.lineup = tuple(map(family.identify, FAMILY))
    for person in family.people:
        person.chose_level = True


TOURS: dict[str, Callable[[Pilot, float], None]] = {
    "menus": partial(_walk, MENUS),
    "workshop": partial(_walk, WORKSHOP),
    "treasure": partial(_play, "treasure", treasure.move, TREASURE),
    "problems": _problems,
    "lost-city": partial(_play, "lost-city", lost_city.move, LOST_CITY),
    "grand": partial(_play, "grand", grand.move, GRAND),
    "rescue": partial(_play, "rescue", rescue.move, RESCUE),
    "team": _team_problems,
    "results": _results,
}
