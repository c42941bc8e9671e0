"""`narrate`, `check`, `new-board` and `new-temple`."""

import random
from argparse import Namespace
from dataclasses import replace

from game.commands import CommandError
from game.content import own
from game.content.boards import write_tile_pictures
from game.content.check import check_map, check_own_cards, check_shipped
from game.content.stories import load_stories
from game.content.trails.file import map_bytes
from game.content.trails.surprise import LENGTHS, LONGEST, SHORTEST, surprise
from game.storage.folder import user_folder


def narrate(args: Namespace) -> None:
    from game.narration import command  # FFmpeg is slow to load, and only this needs it

    print(command.narrate(user_folder(), load_stories(), args.track, args.file))


def check(args: Namespace) -> None:
    if args.file:
        print(check_map(args.file, load_stories()))
    else:
        print(f"{check_shipped()}; {check_own_cards(load_stories().for_family(user_folder()))}")


def new_map(args: Namespace) -> None:
    print(own.start_map(user_folder(), args.kind, args.name))


def new_board(args: Namespace) -> None:
    if args.surprise:
        _new_surprise(args)
    elif args.seed is None and args.minutes is None:
        new_map(args)
    else:
        raise CommandError("--seed and --minutes are for a surprise trail: add --surprise")


def _new_surprise(args: Namespace) -> None:
    minutes = LENGTHS[1] if args.minutes is None else args.minutes
    if not SHORTEST <= minutes <= LONGEST:
        raise CommandError(f"--minutes must be from {SHORTEST} to {LONGEST}, not {minutes:g}")
    seed = random.getrandbits(48) if args.seed is None else args.seed
    draft = surprise(minutes, seed, load_stories().perils).draft
    path = own.start_map(user_folder(), "board", args.name, map_bytes(replace(draft, title="")))
    write_tile_pictures(path.parent)
    print(path)
