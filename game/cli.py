"""The command line. Each command imports only what it needs, so that the title comes up quickly."""

import gc
import math
import sys
from argparse import ArgumentTypeError, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from game import VERSION
from game.arguments import Parser, print_utf_8
from game.commands import CommandError
from game.content.files import ContentError
from game.engine import NoWindowError
from game.rules.core import MAX_PLAYERS
from game.rules.rescue.envelopes import CHAPTERS
from game.storage.folder import AlreadyOpenError, user_folder

if TYPE_CHECKING:
    from game.scenes.entry import AnyEntry

PROGRAM = "jungle-expedition"
PYGAME_CURE = "pip uninstall -y pygame pygame-ce, then pip install pygame-ce"


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        if arguments:
            _obey(_parser().parse_args(arguments))
        else:
            _open_title()
    except (AlreadyOpenError, CommandError, ContentError, NoWindowError) as error:
        print(f"{PROGRAM}: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> Parser:
    parser = Parser(prog=PROGRAM, description="With no command, opens the title screen.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    play = commands.add_parser("play", help="start a game without the menus")
    play.add_argument("--player", action="append", default=[], metavar="NAME", help="once for each person")
    demo = commands.add_parser("demo", help="watch bots play a game, and print its result")
    demo.add_argument("--speed", type=_speed, default=1.0, metavar="X", help="X times as fast")
    for command in (play, demo):
        command.add_argument("game", type=_game, metavar="GAME", help="such as treasure or lost-city")
        command.add_argument("--bots", type=int, choices=range(MAX_PLAYERS + 1), metavar="N")
        command.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same luck")
        command.add_argument("--board", type=Path, metavar="FILE", help="a Tiled map")
        command.add_argument("--chapter", type=int, choices=CHAPTERS, metavar="N", help="of the Rescue")

    listings = {
        "tracks": "the 77 tracks",
        "saves": "the unfinished games",
        "players": "the people who play",
    }
    for name, what in listings.items():
        listing = commands.add_parser(name, help=f"list {what}")
        listing.add_argument("--json", action="store_true")
    commands.choices["tracks"].add_argument(
        "--all", action="store_true", help="and the Rescue's and your own"
    )

    narrate = commands.add_parser("narrate", help="make a recording the story of a track")
    narrate.add_argument("track", type=int, metavar="TRACK")
    narrate.add_argument("file", type=Path, metavar="FILE")
    check = commands.add_parser("check", help="check a board or temple, or else the game and your cards")
    check.add_argument("file", nargs="?", type=Path, metavar="FILE.tmx")
    for kind in ("board", "temple"):
        new = commands.add_parser(f"new-{kind}", help=f"copy a starter {kind} to edit in Tiled")
        new.add_argument("name")
        new.set_defaults(kind=kind)
    board = commands.choices["new-board"]
    board.add_argument("--surprise", action="store_true", help="make a new trail in place of the starter")
    board.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same surprise")
    board.add_argument("--minutes", type=float, metavar="M", help="about how long four players take over it")
    return parser


def _game(name: str) -> "AnyEntry":
    _require_pygame_ce()
    from game.catalogue import GAMES

    if name not in GAMES:
        raise ArgumentTypeError(f"invalid choice: {name!r} (choose from {', '.join(GAMES)})")
    return GAMES[name]


def _speed(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return min(float(text), 10_000)
    except ValueError:
        pass
    raise ArgumentTypeError(f"{text!r} is not a number above 0")


def _require_pygame_ce() -> None:
    try:
        import pygame
    except ImportError as error:
        raise CommandError(f"pygame-ce cannot be loaded ({error}): run {PYGAME_CURE}") from error
    if not getattr(pygame, "IS_CE", False):
        raise CommandError(f"plain pygame has replaced pygame-ce: run {PYGAME_CURE}")


def _open_title() -> None:
    gc.disable()  # until the first picture is up, as starting makes no garbage
    print_utf_8()
    _require_pygame_ce()
    from game import app

    app.run_from_title(user_folder())


def _obey(args: Namespace) -> None:
    _require_pygame_ce()
    match args.command:
        case None:
            _open_title()
        case "play" | "demo":
            from game.commands import playing

            {"play": playing.play, "demo": playing.demo}[args.command](args)
        case "tracks" | "saves" | "players":
            from game.commands.listings import players, saves, tracks

            {"tracks": tracks, "saves": saves, "players": players}[args.command](args)
        case _:
            from game.commands.making import check, narrate, new_board, new_map

            {"narrate": narrate, "check": check, "new-board": new_board, "new-temple": new_map}[args.command](
                args
            )


if __name__ == "__main__":
    sys.exit(main())
