"""Measures the trails that the workshop makes."""

import os
import time
from argparse import Namespace
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

import pygame

from game.arguments import Parser
from game.content import own
from game.content.check import check_map
from game.content.stories import Stories, load_stories
from game.content.trails.complete import Hint, Playable, complete
from game.content.trails.file import map_bytes, open_draft
from game.content.trails.surprise import LENGTHS, LONGEST, SHORTEST, surprise
from game.rules.players import BotKind
from game.scenes.lost_city.painter import paint
from tools.play.pilot import Pilot
from tools.simulate import simulate
from tools.trails.scribbles import check, draw, fiddle

ASKED = (*LENGTHS, *LENGTHS, SHORTEST, 15, 45, LONGEST)  # minutes, in turn
FINALS = range(72, 78)
MOST = 60  # boards in a full folder
EDITS_EACH = 20
SHEET_PICTURE = (960, 600)


def _spread(values: list[float]) -> str:
    return f"median {median(values):.1f}, 95% under {quantiles(values, n=20)[-1]:.1f}, most {max(values):.1f}"


def _cause(result: Playable | Hint) -> str:
    return result.cause if isinstance(result, Hint) else "playable"


def scribbles(args: Namespace, file: Path, stories: Stories) -> None:
    causes: defaultdict[str, Counter[str]] = defaultdict(Counter)
    followed, moves, completions = [], [], []
    for number in range(args.count):
        outcome = draw(number, stories.perils)
        check(outcome.result, file, stories)
        causes["all"][_cause(outcome.result)] += 1
        if outcome.is_long:
            for group in ("a screen long", f"a screen long, {outcome.shape}"):
                causes[group][_cause(outcome.result)] += 1
        if isinstance(outcome.result, Playable):
            followed.append(outcome.followed)
            moves.append(outcome.slowest_move_ms)
            completions.append(outcome.complete_ms)
    for group, counts in sorted(causes.items()):
        print(f"{group}: {counts.total()}", dict(counts))
    print(f"follow nine tenths of their stroke: {fmean(each >= 0.9 for each in followed):.0%}")
    print("a stroke's slowest move, ms:", _spread(moves))
    print("completing, ms:", _spread(completions))


def edits(args: Namespace, file: Path, stories: Stories) -> None:
    causes: Counter[str] = Counter()
    times = []
    for number in range(args.count):
        chance = Random(number)
        draft = surprise(LENGTHS[number % len(LENGTHS)], number, stories.perils).draft
        for _ in range(EDITS_EACH):
            started = time.process_time()
            result = complete(fiddle(draft, chance, stories.perils), stories.perils)
            times.append(1000 * (time.process_time() - started))
            check(result, file, stories)
            causes[_cause(result)] += 1
            if isinstance(result, Playable):  # a child takes back the others
                draft = open_draft(file, stories.perils) if chance.random() < 0.2 else result.draft
    print(dict(causes))
    print("an edit and completing, ms:", _spread(times))


def surprises(args: Namespace, file: Path, stories: Stories) -> None:
    def play(bots: list[BotKind], games: int, seed: int) -> list[Any]:
        return list(simulate("lost-city", bots, ["explorer"] * len(bots), games, seed, file))

    games: defaultdict[int, list[Any]] = defaultdict(list)
    duels: defaultdict[int, list[bool]] = defaultdict(list)
    shares, times = defaultdict(list), []
    for seed in range(args.count):
        minutes = ASKED[seed % len(ASKED)]
        started = time.process_time()
        made = surprise(minutes, seed, stories.perils)
        times.append(1000 * (time.process_time() - started))
        file.write_bytes(map_bytes(made.draft))
        check_map(file, stories)
        lines = play(["medium"] * 4, args.games, seed)
        games[minutes] += lines
        shares[minutes].append(median(line["minutes"] for line in lines) / minutes)
        duels[minutes] += [0 in line["winners"] for line in play(["medium", "random"], 3, seed)]
        duels[minutes] += [1 in line["winners"] for line in play(["random", "medium"], 3, seed)]
    for minutes, lines in sorted(games.items()):
        first = fmean(line["first_at_temple"] in line["winners"] for line in lines)
        first_try = fmean(sum(track in FINALS for track in line["tracks"]) == 1 for line in lines)
        seat = 4 * max(fmean(seat in line["winners"] for line in lines) for seat in range(4))
        least, most = min(shares[minutes]), max(shares[minutes])
        print(
            f"{minutes} min: {len(shares[minutes])} trails last {least:.0%} to {most:.0%} of that;",
            f"first to arrive wins {first:.0%}, first try {first_try:.0%}, best seat {seat:.2f},",
            f"medium beats random {fmean(duels[minutes]):.0%}",
        )
    print("making one, ms:", _spread(times))


def sheets(args: Namespace, file: Path, stories: Stories) -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    pygame.display.init()
    pygame.font.init()
    args.folder.mkdir(parents=True, exist_ok=True)
    width, height = SHEET_PICTURE
    for first in range(0, args.count, 6):
        sheet = pygame.Surface((2 * width + 8, 3 * height + 16))
        for place, seed in enumerate(range(first, min(first + 6, args.count))):
            board = surprise(ASKED[seed % len(ASKED)], seed, stories.perils).board
            sheet.blit(
                paint(board, width / board.size[0]), (place % 2 * (width + 8), place // 2 * (height + 8))
            )
        pygame.image.save(sheet, args.folder / f"surprises-{first // 6 + 1}.jpg")


def lobby(args: Namespace, file: Path, stories: Stories) -> None:
    """Processor time, on all threads, until the lobby is on the screen and then its choice of boards."""

    def until_shown(pilot: Pilot, go: Callable[[], object]) -> float:
        started = time.process_time()
        go()
        pilot.picture()
        while pilot.stage.canvas.loading:
            time.sleep(0.02)
            pilot.stage.canvas.begin()
        pilot.picture()
        return 1000 * (time.process_time() - started)

    full, empty = file.parent / "full", file.parent / "empty"
    for seed in range(MOST):
        own.start_map(full, "board", str(seed), map_bytes(surprise(LENGTHS[-1], seed, stories.perils).draft))
    times = defaultdict(list)
    for folder in (empty, full) * args.count:
        pilot = Pilot((1366, 768), folder, stories)
        times["lobby", folder.name].append(until_shown(pilot, partial(pilot.flow.lobby, "lost-city")))
        times["choice", folder.name].append(until_shown(pilot, pilot.targets()["board"].press))
        pilot.close()
    for screen in ("lobby", "choice"):
        none, many = median(times[screen, empty.name]), median(times[screen, full.name])
        print(f"{screen}: {none:.0f} ms with no boards, {many:.0f} ms with {MOST}: {many / none:.2f} times")


def main() -> None:
    parser = Parser(prog="python -m tools.trails", description=__doc__)
    commands = parser.add_subparsers(required=True)
    for run, count in ((scribbles, 1000), (edits, 100), (surprises, 200), (sheets, 30), (lobby, 7)):
        command = commands.add_parser(run.__name__)
        command.add_argument("--count", type=int, default=count)
        command.set_defaults(run=run)
    commands.choices["surprises"].add_argument("--games", type=int, default=15, help="on each trail")
    commands.choices["sheets"].add_argument("folder", type=Path)
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        args.run(args, Path(folder, "trail.tmx"), load_stories())


if __name__ == "__main__":
    main()
