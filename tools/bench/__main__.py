"""`python -m tools.bench` times the frames of every scene; its options measure the rest."""

import json
import os
import shlex
import shutil
from contextlib import ExitStack

import pygame

from game.arguments import Parser, window_size
from game.catalogue import GAMES
from tools.bench import family, frames, memory, process, stories, trail
from tools.bench.process import Program
from tools.bench.tours import TOURS
from tools.play.desktop import GAME, xvfb


def main() -> None:
    parser = Parser(prog="python -m tools.bench", description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--size", type=window_size, default=(1366, 768), metavar="WxH")
    parser.add_argument(
        "--process", nargs="*", metavar="COMMAND", help="launch and idle, beside these commands"
    )
    parser.add_argument(
        "--alone", type=float, default=120, help="seconds before idle is measured; 0 skips it"
    )
    parser.add_argument("--seconds", type=float, default=60, help="of play in each game, at least")
    parser.add_argument("--no-menus", action="store_true", help="leave out the tour of the menus")
    parser.add_argument("--only", nargs="+", choices=TOURS, default=TOURS, help="these tours")
    parser.add_argument("--memory", choices=GAMES, help="the peak after each of ten games")
    parser.add_argument("--stories", type=int, nargs="*", metavar="TRACK", help="these, told in real time")
    parser.add_argument("--trail", action="store_true", help="drawing a trail in the workshop")
    parser.add_argument("--family", action="store_true", help="the lobby of a new family and of a full one")
    args = parser.parse_args()
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    figures: dict[str, dict[str, float]]
    with ExitStack() as stack:
        if shutil.which("Xvfb") and "SDL_VIDEODRIVER" not in os.environ:
            os.environ.update(DISPLAY=stack.enter_context(xvfb(args.size)), SDL_VIDEODRIVER="x11")
            stack.callback(pygame.display.quit)
        if args.process is not None:
            programs = {
                "jungle-expedition": Program(GAME),
                "with a full family": Program(GAME, family.furnish),
            }
            programs |= {each: Program(shlex.split(each)) for each in args.process}
            figures = process.launch_and_idle(programs, args.size, args.alone)
        elif args.stories is not None:
            figures = stories.measure(args.size, args.stories or stories.TRACKS)
        elif args.family:
            figures = family.measure(args.size)
        elif args.trail:
            figures = trail.measure(args.size)
        elif args.memory:
            peaks = memory.peaks(args.size, args.memory)
            figures = {args.memory: {"one_game_mb": peaks[0], "ten_games_mb": peaks[-1]}}
        else:
            tours = [tour for tour in args.only if tour != "menus" or not args.no_menus]
            figures = frames.measure(args.size, args.seconds, tours)
    if args.json:
        print(json.dumps(figures))
    for name, each in () if args.json else figures.items():
        print(f"{name:22}", *(f"{key} {value:<7}" for key, value in each.items()))


if __name__ == "__main__":
    main()
