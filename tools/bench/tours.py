"""What the benchmark does. Each tour starts at the title, with no picture loaded but the title's."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.catalogue import new_host
from game.rules.players import CHARACTERS, Player
from game.rules.team.kinds import KINDS
from game.scenes.team.practice import TeamPractice
from tools.play import grand, lost_city, rescue, treasure
from tools.play.hands import Hands, Pointer
from tools.play.pilot import Pilot

FAMILY = (Player("tiger"), Player("frog", level="cub"))
BOTS = tuple(Player(character, bot="easy") for character in CHARACTERS[:4])
LINGER_MS, HOVER_MS = 5000, 500  # on each menu, and on each of its targets
THINK_MS = 200
TEAM_MS = 15_000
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


def _play(game: str, move: Callable[[Hands, Any], None], pilot: Pilot, play_ms: float) -> None:
    _seat_the_family(pilot)
    pilot.click(game)
    linger(pilot)
    pilot.click("start")
    scene, until = pilot.stage.scene, pilot.stage.now + play_ms
    while pilot.stage.scene is scene and pilot.stage.now < until:
        move(Pointer(pilot), scene)
        pilot.wait(THINK_MS)
    pilot.click("pause")
    linger(pilot)


def _rescue_move(hands: Hands, scene: Any) -> None:
    """The stories are watched, and the problems are timed by themselves."""
    if "safe-way" in hands.pilot.targets():
        rescue.move(hands, scene)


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
    "treasure": partial(_play, "treasure", treasure.move),
    "lost-city": partial(_play, "lost-city", lost_city.move),
    "grand": partial(_play, "grand", grand.move),
    "rescue": partial(_play, "rescue", _rescue_move),
    "team": _team_problems,
    "results": _results,
}
