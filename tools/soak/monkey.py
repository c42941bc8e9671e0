"""`python -m tools.soak.monkey` throws a toddler's input at the real scenes."""

import multiprocessing
import os
import random
import tempfile
from collections import Counter
from contextlib import closing
from functools import cache
from pathlib import Path
from unittest.mock import patch

import pygame

from game.arguments import Parser
from game.catalogue import GAMES, Choices
from game.engine import pictures, sdl
from game.engine.input import COMMAND_KEYS
from game.engine.pictures import load
from game.rules.players import Player
from game.scenes.playing import GameScene
from game.scenes.seats import DEFAULT_KEYS
from tools.play.pilot import Pilot

OTHER_KEYS = (*DEFAULT_KEYS, *range(0, 300, 23))
TEXTS = ("a", " ", "Zoë", "\x00", "\u200b", "🐯", "{0} %s", "../x", "7", "W" * 40, "\u0301")
SIZES = ((480, 270), (300, 500), (700, 200), (320, 180))
WAYS_OUT = ("pause", "back", "leave", "quit", "home", "continue")
PLAYERS = (Player("tiger"), Player("frog", level="cub"), Player("llama", bot="hard"))
DRAW_EVERY = 50
EVENTS_A_SITTING = 25_000
LONGEST_WAIT_MS = 30_000  # for a way on


def _event(pilot: Pilot, luck: random.Random) -> pygame.Event:
    stage, targets = pilot.stage, list(pilot.targets().values())
    # Ways out are seldom aimed at, or no game would get far.
    aims = [target for target in targets if target.name not in WAYS_OUT or luck.random() < 0.02]
    aims += [target for target in aims if target.default] * len(aims)
    at = (
        luck.choice(aims).box.centre
        if aims and luck.random() < 0.8
        else (luck.uniform(-99, 2020), luck.uniform(-99, 1180))
    )
    pos, pad = stage.canvas.to_pointer(at), luck.randrange(3)
    key = luck.choice([*map(sdl.position_of, COMMAND_KEYS), *OTHER_KEYS])
    if key == pygame.KSCAN_ESCAPE and luck.random() < 0.7:
        key = pygame.KSCAN_RETURN
    kinds: list[tuple[float, int, dict[str, object]]] = [
        (30, pygame.MOUSEBUTTONDOWN, {"pos": pos, "button": 1, "touch": luck.random() < 0.1}),
        (15, pygame.MOUSEBUTTONUP, {"pos": pos, "button": 1}),
        (10, pygame.MOUSEMOTION, {"pos": pos}),
        (2, pygame.MOUSEBUTTONDOWN, {"pos": pos, "button": luck.randrange(2, 8)}),
        (2, pygame.MOUSEWHEEL, {"y": 1}),
        (12, pygame.KEYDOWN, {"scancode": key, "key": sdl.key_at(key), "mod": 0}),
        (16, pygame.KEYUP, {"scancode": key}),
        (2, pygame.TEXTINPUT, {"text": luck.choice(TEXTS)}),
        (3, pygame.CONTROLLERBUTTONDOWN, {"instance_id": pad, "button": luck.randrange(15)}),
        (
            2,
            pygame.CONTROLLERAXISMOTION,
            {"instance_id": pad, "axis": pad, "value": luck.randrange(-32768, 32768)},
        ),
        (0.05, pygame.CONTROLLERDEVICEADDED, {"device_index": pad}),
        (0.05, pygame.CONTROLLERDEVICEREMOVED, {"instance_id": pad}),
        (0.1, pygame.WINDOWFOCUSLOST, {}),
        (0.1, pygame.DROPFILE, {"file": luck.choice((__file__, "", "nowhere.wav", os.curdir))}),
    ]
    _, kind, details = luck.choices(kinds, [weight for weight, _, _ in kinds])[0]
    return pygame.Event(kind, details)


def _has_a_way_on(pilot: Pilot) -> bool:
    """Something to press besides pause, or a game that is moving on by itself."""
    for child in multiprocessing.active_children():
        child.join(0.01)  # a recording is mixed in real time
    scene = pilot.stage.scene
    ticking = isinstance(scene, GameScene) and scene.host.due is not None and scene.clock_rate > 0
    return ticking or any(name != "pause" for name in pilot.targets())


@cache
def _thumbnail(name: str) -> pygame.Surface:
    """Decoding the art again at each change of scene would take most of a run's time."""
    picture = load(name, (0, 0))
    return pygame.transform.smoothscale_by(picture, min(1, 192 / picture.width))


@patch.object(pictures, "load", lambda name, at_least: _thumbnail(name))
def sitting(events: int, seed: int, folder: Path) -> Counter[str]:
    """Returns how many events each kind of scene received. Raises on an error or a dead end."""
    random.seed(seed)
    luck, seen = random.Random(seed), Counter[str]()
    with closing(Pilot(SIZES[0], folder)) as pilot:
        stage = pilot.stage
        pilot.flow.start(list(GAMES)[seed % len(GAMES)], PLAYERS, Choices(), seed)
        for number in range(events):
            if stage.scenes and number % DRAW_EVERY == 0:
                stage.draw()
                pilot.wait_until(lambda: _has_a_way_on(pilot), LONGEST_WAIT_MS * 4)
            if not stage.scenes:
                pilot.flow.home()
            if luck.random() < 1 / 8000:
                stage.window.resize(luck.choice(SIZES))
                pygame.event.pump()
            seen[type(stage.scene).__name__] += 1
            pilot.step([_event(pilot, luck)], luck.choice((0, 16, 16, 100, 100, 350)))
    return seen


def main() -> None:
    parser = Parser(prog="python -m tools.soak.monkey", description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    seen = Counter[str]()
    for number, start in enumerate(range(0, args.events, EVENTS_A_SITTING)):
        print(f"seed {args.seed + number}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            seen += sitting(min(EVENTS_A_SITTING, args.events - start), args.seed + number, Path(folder))
    print(f"{seen.total()} events raised nothing and met no dead end: {dict(seen.most_common())}")


if __name__ == "__main__":
    main()
