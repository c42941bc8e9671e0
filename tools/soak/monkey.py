"""`python -m tools.soak.monkey` throws a toddler's input at the real scenes."""

import importlib
import inspect
import multiprocessing
import os
import pkgutil
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, nullcontext
from pathlib import Path

import pygame
from msgspec.structs import replace

from game import scenes
from game.arguments import Parser
from game.catalogue import GAMES, Choices
from game.host.host import Host
from game.rules.players import Player
from game.scenes.playing import GameScene
from game.ui.scene import Scene
from tools.play import quick_pictures
from tools.play.pilot import Pilot
from tools.soak.games import random_game, steps
from tools.soak.home import furnish, shipped_stories
from tools.soak.toddler import Toddler

SIZES = ((480, 270), (300, 500), (700, 200), (320, 180))
PLAYERS = (Player("tiger"), Player("frog", level="cub"), Player("llama", bot="hard"))
DRAW_EVERY = 50
LIVE_EVERY = 4  # rounds: the others leave out the loader's thread, which is slow
LONGEST_WAIT_MS = 120_000  # for a way on
MENU_EVENTS, GAME_EVENTS = 600, 4000
RETURN_AFTER = 100  # events, or a menu would be left for a game and never seen again

# Where a sitting starts: the targets to press from the title, or a game at its first or its last move.
MENUS = {
    "title": (),
    "settings": ("settings",),
    "practice": ("practice",),
    "album": ("fame",),
    "people": ("fame", "people"),
    "oracle": ("oracle",),
    "bin": ("workshop", "bin"),
    "chapters": ("rescue", "chapter"),
    "envelope": ("rescue", "chapter", "envelope-1"),
    "together": ("practice", "together"),
    "house-rules": ("treasure", "house-rules"),
    "boards": ("lost-city", "board"),
    "surprise": ("lost-city", "board", "surprise"),
    "cd-player": ("cd-player",),
    "workshop": ("workshop",),
    **{f"{game}-lobby": (game,) for game in GAMES},
    **{f"new-{kind}": ("workshop", f"new-{kind}") for kind in ("trail", "temple", "card")},
}
STARTS = (*MENUS, *GAMES, "last-move")


def sitting(start: str, events: int, seed: int, folder: Path) -> Counter[str]:
    """Returns how many events each kind of scene received. Raises on an error or a dead end."""
    random.seed(seed)
    luck, seen = random.Random(f"{start} {seed}"), Counter[str]()
    if seed % 3 != 2:  # or else it is a new family
        furnish(folder)
    toddler = Toddler(luck, [*folder.glob("gifts/*"), *folder.glob("narration/*/*-voice.wav")])
    with closing(Pilot(SIZES[0], folder, shipped_stories())) as pilot:
        stage = pilot.stage
        for number in range(events):
            if not stage.scenes or (start not in GAMES and number % RETURN_AFTER == 0 and _strayed(pilot)):
                _go_to(pilot, start, luck)
            name = type(stage.scene).__name__
            if number % DRAW_EVERY == 0 or name not in seen:
                stage.draw(live=seed % LIVE_EVERY == LIVE_EVERY - 1)
                pilot.wait_until(lambda: _has_a_way_on(pilot), LONGEST_WAIT_MS)
            if luck.random() < 1 / 4000:
                stage.window.resize(luck.choice(SIZES))
                pygame.event.pump()
            seen[name] += 1
            toddler.act(pilot)
    return seen


def _strayed(pilot: Pilot) -> bool:
    """Into a game, or back to the title."""
    return len(pilot.stage.scenes) == 1 or any(isinstance(each, GameScene) for each in pilot.stage.scenes)


def _go_to(pilot: Pilot, start: str, luck: random.Random) -> None:
    pilot.stage.quit()
    if start in GAMES:
        pilot.flow.start(start, PLAYERS, Choices(), luck.getrandbits(32))
    elif start in MENUS:
        pilot.flow.home()
        for name in MENUS[start]:
            if target := pilot.targets().get(name):  # a new family has no bin
                target.press()
    else:
        host = random_game(luck.choice([*GAMES]), luck.getrandbits(32))
        state, now = [(host.state, host.now) for _ in steps(host)][-2]
        person = replace(host.players[-1], bot=None)
        pilot.flow.play(Host(host.game, state, (*host.players[:-1], person), host.seed, now))


def _has_a_way_on(pilot: Pilot) -> bool:
    """Something to press besides pause, or a game that is moving on by itself."""
    scene = pilot.stage.scene
    ticking = isinstance(scene, GameScene) and scene.host.due is not None and scene.clock_rate > 0
    if ticking or any(name != "pause" for name in pilot.targets()):
        return True
    if multiprocessing.active_children():
        time.sleep(0.01)  # a recording is mixed in real time
    return False


def every_screen() -> set[str]:
    for module in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
        importlib.import_module(module.name)
    return {kind.__name__ for kind in _kinds_of(Scene) if _is_shown(kind)}


def _kinds_of(kind: type) -> Iterator[type]:
    kinds: list[type] = kind.__subclasses__()
    for each in kinds:
        yield each
        yield from _kinds_of(each)


def _is_shown(kind: type) -> bool:
    """One that has kinds of its own is reached when they are."""
    return not inspect.isabstract(kind) and not kind.__subclasses__()


def main() -> None:
    parser = Parser(prog="python -m tools.soak.monkey", description=__doc__)
    parser.add_argument("--rounds", type=int, default=4, help="each has a sitting from every start")
    parser.add_argument("--seed", type=int, default=0, help="of the first round")
    parser.add_argument("--only", nargs="+", choices=STARTS, default=STARTS, metavar="START")
    args = parser.parse_args()
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    seen, failures = Counter[str](), 0
    for seed in range(args.seed, args.seed + args.rounds):
        for start in args.only:
            live = seed % LIVE_EVERY == LIVE_EVERY - 1
            loading = nullcontext() if live else quick_pictures.made_only_when_drawn()
            with tempfile.TemporaryDirectory() as folder, quick_pictures.remembered(), loading:
                try:
                    seen += sitting(start, GAME_EVENTS if start in GAMES else MENU_EVENTS, seed, Path(folder))
                except Exception:
                    failures += 1
                    print(f"--seed {seed} --rounds 1 --only {start}", traceback.format_exc(), file=sys.stderr)
    print(f"{seen.total()} events, and {failures} errors or dead ends: {dict(seen.most_common())}")
    print("Screens not reached:", ", ".join(sorted(every_screen() - set(seen))) or "none")
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
