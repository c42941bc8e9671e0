"""Damages saves, and checks that nothing is lost: python -m tools.soak.saves"""

import json
import sys
from collections import Counter
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from game.arguments import Parser
from game.catalogue import GAMES
from game.host.autosave import resume, snapshot
from game.host.host import AnyHost
from game.rules.core import chance
from game.rules.players import Player
from game.storage.family import Family, Person, Records
from game.storage.formats import encode
from game.storage.settings import Settings
from game.storage.store import Store
from tools.soak.games import random_game, steps
from tools.soak.mutate import mutate_bytes, mutate_json

ACTIONS_AFTER_LOADING = 100


@cache
def _good_files(name: str, seed: int) -> list[bytes]:
    if name == "settings":
        return [encode(Settings()), encode(Settings(music=3, calm=True))]
    if name == "family":
        zoe, bot = Player("tiger", "Zoë", "cub", 90, 4, person="ab"), Player("frog", bot="hard")
        person = Person(zoe, {"lesson-toss"}, 3, {"treasure": 2}, {"cub": Records(41, {"toss": 1900})})
        return [encode(Family()), encode(Family([person], (zoe, bot)))]
    host = random_game(name, seed)
    return [snapshot(host, "0", "0")() for _ in steps(host) if not host.over]


def mutation(number: int, folder: Path) -> tuple[str, str]:
    """Loads one mutated file that has a good copy behind it. Returns its name and its fate."""
    luck = chance(number, "mutation")
    name = luck.choice(("settings", "family", *GAMES, *GAMES))
    good, donor = luck.choices(_good_files(name, luck.randrange(1 + min(5, number // 500))), k=2)
    bad = mutate_bytes(good, luck) if luck.random() < 0.3 else mutate_json(good, donor, luck)
    path = folder / f"{name}.json"
    path.write_bytes(bad)
    path.with_suffix(".previous.json").write_bytes(good)
    store = Store(folder)
    saving = resume(store, GAMES[name].game) if name in GAMES else None
    host = saving.host if saving else None
    if notices := [each for each in store.take_notices() if each.kind != "left-out"]:
        (notice,) = notices
        assert notice.file.read_bytes() == bad, "the refused file was not kept"
        assert notice.kind == "newer" or path.read_bytes() == good, "the good copy is not back"
        assert notice.kind == "newer" or host or name not in GAMES, "the good copy did not load"
        return name, "refused"
    if host:
        play_on(host)
    store.settings.muted = not store.settings.muted
    store.family.person_of(Player("llama")).games += 1
    store.close()
    assert not store.take_notices(), "what was loaded cannot be saved again"
    return name, "loaded"


def play_on(host: AnyHost) -> None:
    for seat, player in enumerate(host.players):
        host.reseat(seat, replace(player, bot=player.bot or "random"))
    for count in steps(host):
        host.game.check(host.state)
        if count == ACTIONS_AFTER_LOADING:
            break


def main() -> None:
    parser = Parser(prog="python -m tools.soak.saves", description=__doc__)
    parser.add_argument("--mutations", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first trial")
    options = parser.parse_args()
    fates: Counter[str] = Counter()
    for number in range(options.first, options.first + options.mutations):
        with TemporaryDirectory() as folder:
            try:
                fates[" ".join(mutation(number, Path(folder)))] += 1
            except Exception as error:
                fates["failed"] += 1
                print(f"mutation {number}: {error!r}", file=sys.stderr)
    print(json.dumps(dict(sorted(fates.items()))))
    sys.exit(bool(fates["failed"]))


if __name__ == "__main__":
    main()
