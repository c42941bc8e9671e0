"""Damages files and kills the game, and checks that nothing is lost: python -m tools.soak.saves"""

import argparse
import json
import subprocess
import sys
import time
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
from msgspec.structs import replace

from game.catalogue import GAMES, AnyHost, new_host
from game.host.autosave import Autosave, resume, snapshot
from game.rules.core import MAX_PLAYERS, MIN_PLAYERS, chance
from game.rules.players import BOT_KINDS, CHARACTERS, LEVEL_NAMES, Player
from game.storage.family import Fame, Family
from game.storage.formats import Save, encode, parse, sealed
from game.storage.settings import Settings
from game.storage.store import Store

ACTIONS_AFTER_LOADING = 100
ODD_VALUES: tuple[object, ...] = (
    *(None, True, False, -1, 0, 1, 2, 3, 4, 99, 10**6, 2**53, -(2**63), 10**30, 0.5, 1e308),
    *("", "x", "\0", "../x", "Даша", "x" * 500, [], {}, [[]], [0], [None]),
)
FRAME_S = 1 / 60
MOST_LOST_S = 1.0


def random_game(name: str, seed: int) -> AnyHost:
    luck = chance(seed, "table")
    characters = luck.sample(CHARACTERS, luck.randint(MIN_PLAYERS, MAX_PLAYERS))
    players = (
        Player(each, level=luck.choice(LEVEL_NAMES), bot=luck.choice(BOT_KINDS)) for each in characters
    )
    return new_host(name, tuple(players), seed)


def steps(host: AnyHost) -> Iterator[int]:
    """Plays one due action at a time, and counts them."""
    count = 0
    while host.due:
        host.now = max(host.now, host.due.at)
        if not host.act(host.due.action):
            raise AssertionError(f"{host.due.action} was due but is not legal")
        yield (count := count + 1)
    if not host.winners:
        raise AssertionError("the game is stuck")


@cache
def _good_files(name: str, seed: int) -> list[bytes]:
    if name == "settings":
        return [encode(Settings()), encode(Settings(music=3, calm=True, learnt=frozenset({"toss"})))]
    if name == "family":
        zoe, bot = Player("tiger", "Zoë", "cub", 90, 4), Player("frog", bot="hard")
        fame = Fame("tiger", "Zoë", 3, {"treasure": 2}, 41, {"toss": 1900})
        return [encode(Family()), encode(Family((zoe, bot), {"tiger": zoe}, [fame]))]
    host = random_game(name, seed)
    return [snapshot(host, "0")() for _ in steps(host) if not host.winners]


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
    with suppress(ValueError):
        value["checksum"] = sealed(parse(json.dumps(value).encode(), Save)).checksum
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
    host = resume(store, GAMES[name]) if name in GAMES else None
    if notices := store.take_notices():
        (notice,) = notices
        assert notice.file.read_bytes() == bad, "the refused file was not kept"
        assert notice.kind == "newer" or path.read_bytes() == good, "the good copy is not back"
        assert notice.kind == "newer" or host or name not in GAMES, "the good copy did not load"
        return name, "refused"
    if host:
        _play_on(host)
    store.settings.muted = not store.settings.muted
    store.family.fame_of(Player("llama")).games += 1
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


def _fingerprint(host: AnyHost) -> int:
    return zlib.crc32(msgspec.json.encode(host.state))


def play_until_killed(folder: Path, name: str, seed: int, speed: int) -> None:
    """Saves as a scene does, and reports every frame."""
    store = Store(folder)
    host = resume(store, GAMES[name]) or random_game(name, seed)
    autosave = Autosave(store, host)
    store.writer.wait()
    while True:
        print(json.dumps([time.monotonic(), _fingerprint(host), host.now, bool(host.winners)]), flush=True)
        autosave.update()
        time.sleep(FRAME_S)
        host.advance(round(FRAME_S * 1000 * speed))


def kill(number: int, folder: Path, longest_s: float = 1.5) -> float | None:
    """Kills a playing process and resumes its game. Returns the seconds lost, or None if it had finished."""
    luck = chance(number, "kill")
    # At the higher speed the game is nearly always in the middle of a write.
    name, speed = luck.choice([*GAMES]), luck.choice((1, 60))
    call = f"play_until_killed(Path(sys.argv[1]), {name!r}, {number}, {speed})"
    command = [sys.executable, "-c", f"from tools.soak.saves import *; {call}", str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as process:
        assert process.stdout
        first = process.stdout.readline()
        time.sleep(luck.uniform(0, longest_s))
        assert process.poll() is None, "the game ended by itself"
        process.kill()
        frames = [json.loads(line) for line in (first, *process.stdout) if line.endswith(b"\n")]
    store = Store(folder)
    host = resume(store, GAMES[name])
    assert not store.take_notices(), "a file was damaged"
    last_at, _, _, finished = frames[-1]
    if host is None:
        assert finished, "the game is gone"
        return None
    timed, saved = host.game.rules.deadline(host.state), _fingerprint(host)
    kept = [at for at, state, now, _ in frames if state == saved and (now == host.now or not timed)]
    assert kept, "the saved moment never happened"
    return float(last_at - kept[-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mutations", type=int, default=10_000)
    parser.add_argument("--kills", type=int, default=200)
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
    losses: list[float] = []
    with TemporaryDirectory() as folder:
        number = options.first
        while len(losses) < options.kills:
            if (lost := kill(number, Path(folder))) is not None:
                losses.append(lost)
            number += 1
    most_lost = max(losses, default=0)
    print(
        json.dumps({**dict(sorted(fates.items())), "kills": len(losses), "most_lost_s": round(most_lost, 3)})
    )
    sys.exit(bool(fates["failed"]) or most_lost > MOST_LOST_S)


if __name__ == "__main__":
    main()
