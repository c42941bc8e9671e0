"""Kills the game as it plays and as it is won, and checks that nothing is lost: python -m tools.soak.kills"""

import json
import subprocess
import sys
import time
import zlib
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace

from game.arguments import Parser
from game.catalogue import GAMES
from game.host.autosave import Autosave, begin, resume
from game.host.host import AnyHost, Host
from game.rules.core import chance
from game.storage.folder import only_window
from game.storage.store import Store
from tools.soak.games import random_game, steps

FRAME_S = 1 / 60
MOST_LOST_S = 1.0


def play_until_killed(folder: Path, name: str, seed: int, speed: int) -> None:
    """Saves as a scene does, and reports every frame."""
    store = Store(folder)
    saving = resume(store, GAMES[name].game) or begin(store, random_game(name, seed))
    host = saving.host
    store.writer.wait()
    while True:
        print(json.dumps([time.monotonic(), _fingerprint(host), host.now, host.over]), flush=True)
        saving.update()
        time.sleep(FRAME_S)
        host.advance(FRAME_S * 1000 * speed)


def win_until_killed(folder: Path, name: str) -> None:
    """Says so just before it makes the winning move."""
    with only_window(folder):
        saving = resume(Store(folder), GAMES[name].game)
        assert saving
        print("winning", flush=True)
        _win(saving)
        time.sleep(60)


def kill_in_play(number: int, folder: Path, longest_s: float = 1.5) -> float | None:
    """Kills a playing process and resumes its game. Returns the seconds lost, or None if it had finished."""
    luck = chance(number, "kill")
    # At the higher speed the game is nearly always in the middle of a write.
    name, speed = luck.choice([*GAMES]), luck.choice((1, 60))
    lines = _kill(
        f"play_until_killed(folder, {name!r}, {number}, {speed})", folder, luck.uniform(0, longest_s)
    )
    frames = [json.loads(line) for line in lines]
    store = Store(folder)
    saving = resume(store, GAMES[name].game)
    assert not store.take_notices(), "a file was damaged"
    last_at, _, _, finished = frames[-1]
    if saving is None:
        assert finished, "the game is gone"
        return None
    host = saving.host
    timed, saved = host.game.rules.deadline(host.state), _fingerprint(host)
    kept = [at for at, state, now, _ in frames if state == saved and (now == host.now or not timed)]
    assert kept, "the saved moment never happened"
    return float(last_at - kept[-1])


def kill_at_win(number: int, folder: Path, longest_s: float = 2.0) -> str:
    """Kills a process just after a winning move. Returns whether it was counted, or had to be made again."""
    luck = chance(number, "win")
    name, store = luck.choice([*GAMES]), Store(folder)
    before = _tally(store)
    players, winners = _leave_one_move(store, name, number)
    # Most kills land in the first hundredths of a second, where the writing is.
    _kill(f"win_until_killed(folder, {name!r})", folder, longest_s * luck.random() ** 8)
    store = Store(folder)
    if saving := resume(store, GAMES[name].game):
        assert _tally(store) == before, "a counted game can be won again"
        _win(saving)
    store.close()
    assert not store.take_notices(), "a file was damaged"
    assert _tally(Store(folder)) == (before[0] + players, before[1] + winners), (
        "the result is lost or doubled"
    )
    return "won again" if saving else "counted"


def _kill(call: str, folder: Path, after_s: float) -> list[bytes]:
    """The whole lines that a process printed. The time counts from its first."""
    code = f"from tools.soak.kills import *; folder = Path(sys.argv[1]); {call}"
    command = [sys.executable, "-c", code, str(folder)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=Path(__file__).parents[2]) as process:
        assert process.stdout
        first = process.stdout.readline()
        time.sleep(after_s)
        assert process.poll() is None, "the game ended by itself"
        process.kill()
        return [line for line in (first, *process.stdout) if line.endswith(b"\n")]


def _leave_one_move(store: Store, name: str, seed: int) -> tuple[int, int]:
    """Saves people's game a move from its end. Returns how many play, and how many will win."""
    host = random_game(name, seed)
    state, now = [(host.state, host.now) for _ in steps(host)][-2]
    people = tuple(replace(player, bot=None) for player in host.players)
    begin(store, Host(host.game, state, people, seed, now))
    store.close()
    return len(people), len(host.winners)


def _win(saving: Autosave) -> None:
    """The people make the move that the bots made."""
    host = saving.host
    bots = random_game(host.game.name, host.seed).players
    due = Host(host.game, host.state, bots, host.seed, host.now).due
    assert due
    host.now = max(host.now, due.at)
    assert host.act(due.action) and host.over
    saving.update()


def _tally(store: Store) -> tuple[int, int]:
    lines = store.family.people
    return sum(line.games for line in lines), sum(sum(line.wins.values()) for line in lines)


def _fingerprint(host: AnyHost) -> int:
    return zlib.crc32(msgspec.json.encode(host.state))


def main() -> None:
    parser = Parser(prog="python -m tools.soak.kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="half in play, and half at a winning move")
    parser.add_argument("--first", type=int, default=0, help="the number of the first trial")
    options = parser.parse_args()
    trials = range(options.first, options.first + options.kills // 2)
    with TemporaryDirectory() as folder:
        losses = [kill_in_play(number, Path(folder)) for number in trials]
        wins = Counter(kill_at_win(number, Path(folder)) for number in trials)
    most_lost = max((lost for lost in losses if lost is not None), default=0)
    print(json.dumps({"in play": len(losses), "most_lost_s": round(most_lost, 3), **wins}))
    sys.exit(most_lost > MOST_LOST_S)


if __name__ == "__main__":
    main()
