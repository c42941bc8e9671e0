"""The command line. Each command imports only what it needs, so that the title comes up quickly."""

import json
import math
import random
import sys
from argparse import ArgumentTypeError, Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from game import VERSION
from game.arguments import Parser, quiet_pipes
from game.content.files import ContentError
from game.rules.core import MAX_PLAYERS
from game.rules.players import CHARACTERS, Player, clean_name, free_character, with_own_animals
from game.rules.rescue.envelopes import CHAPTERS
from game.storage.family import Family
from game.storage.store import AlreadyOpenError, Store, only_window, user_folder

if TYPE_CHECKING:
    from game.flow import Flow
    from game.host.host import AnyHost
    from game.scenes.entry import AnyEntry

PRINTED_TRACKS = range(1, 78)
PYGAME_CURE = "pip uninstall -y pygame pygame-ce, then pip install pygame-ce"


class CommandError(Exception):
    pass


def main(arguments: list[str] | None = None) -> int:
    parser = _parser()
    try:
        args = parser.parse_args(arguments)
        _require_pygame_ce()
        args.command(args)
    except (AlreadyOpenError, CommandError, ContentError) as error:
        print(f"{parser.prog}: {' '.join(str(error).splitlines())}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> Parser:
    parser = Parser(prog="jungle-expedition", description="With no command, opens the title screen.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    parser.set_defaults(command=_title)
    commands = parser.add_subparsers(metavar="COMMAND")

    play = commands.add_parser("play", help="start a game without the menus")
    play.add_argument("--player", action="append", default=[], metavar="NAME", help="once for each person")
    play.set_defaults(command=_play)
    demo = commands.add_parser("demo", help="watch bots play a game, and print its result")
    demo.add_argument("--speed", type=_speed, default=1.0, metavar="X", help="X times as fast")
    demo.set_defaults(command=_demo)
    for command in (play, demo):
        command.add_argument("game", type=_game, metavar="GAME", help="such as treasure or lost-city")
        command.add_argument("--bots", type=int, choices=range(MAX_PLAYERS + 1), metavar="N")
        command.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same luck")
        command.add_argument("--board", type=Path, metavar="FILE", help="a Tiled map")
        command.add_argument("--chapter", type=int, choices=CHAPTERS, metavar="N", help="of the Rescue")

    listings = {
        "tracks": ("the 77 tracks", _tracks),
        "saves": ("the unfinished games", _saves),
        "players": ("the people who play", _players),
    }
    for name, (what, show) in listings.items():
        listing = commands.add_parser(name, help=f"list {what}")
        listing.add_argument("--json", action="store_true")
        listing.set_defaults(command=show)
    commands.choices["tracks"].add_argument(
        "--all", action="store_true", help="and the Rescue's and your own"
    )

    narrate = commands.add_parser("narrate", help="make a recording the story of a track")
    narrate.add_argument("track", type=int, metavar="TRACK")
    narrate.add_argument("file", type=Path, metavar="FILE")
    narrate.set_defaults(command=_narrate)
    check = commands.add_parser("check", help="check a board or temple, or else the game and your cards")
    check.add_argument("file", nargs="?", type=Path, metavar="FILE.tmx")
    check.set_defaults(command=_check)
    for kind in ("board", "temple"):
        new = commands.add_parser(f"new-{kind}", help=f"copy a starter {kind} to edit in Tiled")
        new.add_argument("name")
        new.set_defaults(command=_new_map, kind=kind)
    board = commands.choices["new-board"]
    board.add_argument("--surprise", action="store_true", help="make a new trail in place of the starter")
    board.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same surprise")
    board.add_argument("--minutes", type=float, metavar="M", help="about how long four players take over it")
    board.set_defaults(command=_new_board)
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


@contextmanager
def _family_store() -> Iterator[Store]:
    with only_window(user_folder()):
        yield Store(user_folder())


def _open_window(store: Store, begin: "Callable[[Flow], None] | None" = None, haste: float = 1.0) -> None:
    from game import app
    from game.engine.window import NoWindowError

    try:
        app.run(store, begin, haste)
    except NoWindowError as error:
        raise CommandError(str(error)) from error


def _title(args: Namespace) -> None:
    with _family_store() as store:
        _open_window(store)


def _new_host(args: Namespace, people: list[Player], bots: int, store: Store) -> "AnyHost":
    from game.catalogue import Choices, campaign_of, new_host
    from game.content.stories import load_stories
    from game.creations import own_temples

    entry, seats = args.game, len(people) + bots
    if seats not in entry.players:
        raise CommandError(
            f"the game is for {entry.players[0]} to {entry.players[-1]} players, bots included, not {seats}"
        )
    if args.board and not entry.has_board:
        raise CommandError(f"--board is for the board games: {entry.name} has no board")
    if args.chapter and not entry.has_chapters:
        raise CommandError(f"--chapter is for the Rescue: {entry.name} has no chapters")
    players = with_own_animals([*people, *[Player(CHARACTERS[0], bot="medium")] * bots])
    temples = own_temples.deal(store) if entry.deals_temples else own_temples.Dealt()
    deals_own_cards = entry.has_board and not store.family.leaves_own_out
    stories = load_stories().for_family(store.folder if deals_own_cards else None)
    cards, faults = stories.cards_to_deal(store.family.heard, None)
    _tell_left_out([*temples.faults, *faults])
    seed = random.getrandbits(48) if args.seed is None else args.seed % 2**53
    choices = Choices(
        board=args.board,
        temples=temples.plans,
        fresh_temples=temples.fresh,
        cards=cards,
        campaign=campaign_of(store.family, args.chapter),
    )
    host = new_host(entry.name, players, seed, choices, stories)
    own_temples.note(store.family, temples)
    return host


def _tell_left_out(faults: Iterable[ContentError]) -> None:
    for fault in faults:
        print(f"left out: {fault}", file=sys.stderr)


def _play(args: Namespace) -> None:
    names = args.player or [""]
    bots = max(0, args.game.players[0] - len(names)) if args.bots is None else args.bots
    with _family_store() as store:
        host = _new_host(args, _people_called(names, store.family), bots, store)
        _open_window(store, lambda flow: flow.play(host))


def _people_called(names: list[str], family: Family) -> list[Player]:
    """Someone whom the family knows brings their own animal, level and key."""
    players: list[Player] = []
    for name in names:
        stranger = Player(free_character(players), clean_name(name))
        known = family.find(stranger)
        players.append(known.player if known else stranger)
    return players


def _demo(args: Namespace) -> None:
    store = Store(None)
    host = _new_host(args, [], args.game.players[-1] if args.bots is None else args.bots, store)
    _open_window(store, lambda flow: flow.play(host, attended=False), args.speed)
    if not host.over:
        raise CommandError("the window was closed before the game ended")
    from game.content.stories import load_stories

    print(json.dumps(host.result(load_stories())))


def _tracks(args: Namespace) -> None:
    from game.content.stories import load_stories

    fields = ("number", "title", "kind", "seconds", "transcript")
    stories = load_stories()
    if args.all:
        stories = stories.for_family(user_folder())
        _tell_left_out(stories.admit_own())
    tracks = [
        {field: getattr(track, field) for field in fields} | {"file": stories.story_file(number)}
        for number, track in stories.recordings.items()
        if args.all or number in PRINTED_TRACKS
    ]
    _list(tracks, args.json, "{number:3}  {kind:9}  {seconds:3.0f} s  {title}")


def _saves(args: Namespace) -> None:
    from game.catalogue import GAMES
    from game.host.autosave import unfinished

    saves = [
        {"game": save.game, "players": [player.title for player in save.players], "file": save.file}
        for save in unfinished(Store(user_folder()), [entry.game for entry in GAMES.values()])
    ]
    _list(saves, args.json, "{game:9}  {players}  {file}")


def _players(args: Namespace) -> None:
    people: list[dict[str, object]] = [
        {
            "name": person.player.name,
            "character": person.player.character,
            "level": person.player.level,
            "games": person.games,
            "wins": person.wins,
            "most_gold": person.most_gold,
        }
        for person in Store(user_folder()).family.people
    ]
    _list(people, args.json, "{character:8}  {level:8}  {games:3} games  {name}")


def _list(rows: list[dict[str, object]], as_json: bool, line: str) -> None:
    quiet_pipes()
    if as_json:
        print(json.dumps(rows, default=str))
    for each in () if as_json else rows:
        print(line.format(**{key: ", ".join(v) if isinstance(v, list) else v for key, v in each.items()}))


def _narrate(args: Namespace) -> None:
    from game.content.stories import load_stories
    from game.narration.command import narrate

    print(narrate(user_folder(), load_stories(), args.track, args.file))


def _check(args: Namespace) -> None:
    from game.content import check
    from game.content.stories import load_stories

    if args.file:
        print(check.check_map(args.file, load_stories()))
    else:
        print(f"{check.check_shipped()}; {check.check_own_cards(load_stories().for_family(user_folder()))}")


def _new_map(args: Namespace) -> None:
    from game.content import own

    print(own.start_map(user_folder(), args.kind, args.name))


def _new_board(args: Namespace) -> None:
    if args.surprise:
        _new_surprise(args)
    elif args.seed is None and args.minutes is None:
        _new_map(args)
    else:
        raise CommandError("--seed and --minutes are for a surprise trail: add --surprise")


def _new_surprise(args: Namespace) -> None:
    from game.content import own
    from game.content.boards import write_tile_pictures
    from game.content.stories import load_stories
    from game.content.trails.file import map_bytes
    from game.content.trails.surprise import LENGTHS, LONGEST, SHORTEST, surprise

    minutes = LENGTHS[1] if args.minutes is None else args.minutes
    if not SHORTEST <= minutes <= LONGEST:
        raise CommandError(f"--minutes must be from {SHORTEST} to {LONGEST}, not {minutes:g}")
    seed = random.getrandbits(48) if args.seed is None else args.seed
    draft = surprise(minutes, seed, load_stories().perils).draft
    path = own.start_map(user_folder(), "board", args.name, map_bytes(replace(draft, title="")))
    write_tile_pictures(path.parent)
    print(path)


if __name__ == "__main__":
    sys.exit(main())
