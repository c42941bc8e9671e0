"""Writes this version's fixtures: python -m tests.storage.remake_fixtures. Never for a released version."""

from itertools import islice
from pathlib import Path

from game.catalogue import GAMES, new_host
from game.host.autosave import snapshot
from game.rules.players import Player
from game.storage.family import Family, Person, Records
from game.storage.formats import encode
from game.storage.migrations import VERSION
from game.storage.settings import Settings
from tools.soak.games import steps

FIXTURES = Path(__file__).parent / "fixtures"
ZOE, ROBOT = Player("tiger", "Zoë", "cub", 90, 4, person="63218de53ef6d825"), Player("frog", bot="hard")
SETTINGS = Settings(music=3, captions=False, text_percent=125)
RECORDS = {"unknown": Records(41, {"toss": 1900})}
FAMILY = Family([Person(ZOE, {"toss"}, 3, {"treasure": 2}, RECORDS, chose_level=True)], (ZOE, ROBOT))


def main():
    folder = FIXTURES / f"version-{VERSION}"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "settings.json").write_bytes(encode(SETTINGS))
    (folder / "family.json").write_bytes(encode(FAMILY))
    for name in GAMES:
        host = new_host(name, (ROBOT, Player("tiger", "Zoë", "cub", bot="easy")), seed=1)
        list(islice(steps(host), 40))
        host.reseat(1, ZOE)
        (folder / f"{name}.json").write_bytes(snapshot(host, "0", "0")())


if __name__ == "__main__":
    main()
