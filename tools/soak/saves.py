"""Damages files, and checks that nothing is lost: python -m tools.soak.saves"""

import json
import sys
from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from msgspec.structs import replace

from game.arguments import Parser
from game.catalogue import GAMES
from game.host.autosave import resume, snapshot
from game.host.host import AnyHost
from game.rules.core import chance
from game.rules.players import Player
from game.storage.family import Family, Person, Records
from game.storage.formats import checksum, encode
from game.storage.settings import Settings
from game.storage.store import Store
from tools.soak.games import random_game, steps

ACTIONS_AFTER_LOADING = 100
ODD_VALUES: tuple[object, ...] = (
    *(None, True, False, -1, 0, 1, 2, 3, 4, 99, 10**6, 2**53, -(2**63), 10**30, 0.5, 1e308),
    *("", "x", "\0", "../x", "Даша", "x" * 500, [], {}, [[]], [0], [None]),
)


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


def _mutate_bytes(content: bytes, luck: Random) -> bytes:
    at, length = luck.randrange(len(content)), luck.choice((1, 1, 4, 64, 4096))
    head, tail = content[:at], content[at + length :]
    flipped = bytes([content[at] ^ 1 << luck.randrange(8)]) + content[at + 1 :]
    noise = luck.randbytes(length)
    return head + luck.choice((b"", tail, flipped, flipped, noise + tail, bytes(length) + tail, content))


def _mutate_value(value: Any, donor: Any, luck: Random, depth: int = 0) -> object:
    """Changes one thing. `donor` is the same part of another moment, so its values are plausible."""
    if value and isinstance(value, dict | list) and (depth < 2 or luck.random() < 0.8):
        key = luck.choice([*value] if isinstance(value, dict) else range(len(value)))
        if depth == 0 and "state" in value and luck.random() < 0.8:
            key = "state"
        part = None
        with suppress(LookupError, TypeError):
            part = donor[key]
        value = value.copy()
        if luck.random() < 0.03:
            del value[key]
        else:
            value[key] = _mutate_value(value[key], part, luck, depth + 1)
        return value
    near: list[object] = [donor, donor, luck.choice(ODD_VALUES)]
    if isinstance(value, bool):
        near += [not value] * 2
    elif isinstance(value, int):
        near += [value + 1, value - 1, -value, value * 1000]
    elif isinstance(value, list):
        near += [value[1:], value[:-1], value + value[:1], luck.sample(value, len(value)), []]
    return luck.choice(near)


def _mutate_structure(content: bytes, donor: bytes, luck: Random) -> bytes:
    """The checksum is made right again, so that only validation stands in the way."""
    value, other = json.loads(content), json.loads(donor)
    original, changes = value, luck.choice((1, 1, 2, 3))
    while changes > 0 or value == original:
        value, changes = _mutate_value(value, other, luck), changes - 1
    if "checksum" in value:
        value["checksum"] = checksum(value)
    return json.dumps(value).encode()


def mutation(number: int, folder: Path) -> tuple[str, str]:
    """Loads one mutated file that has a good copy behind it. Returns its name and its fate."""
    luck = chance(number, "mutation")
    name = luck.choice(("settings", "family", *GAMES, *GAMES))
    good, donor = luck.choices(_good_files(name, luck.randrange(1 + min(5, number // 500))), k=2)
    bad = _mutate_bytes(good, luck) if luck.random() < 0.3 else _mutate_structure(good, donor, luck)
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
        _play_on(host)
    store.settings.muted = not store.settings.muted
    store.family.person_of(Player("llama")).games += 1
    store.close()
    assert not store.take_notices(), "what was loaded cannot be saved again"
    return name, "loaded"


def _play_on(host: AnyHost) -> None:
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
