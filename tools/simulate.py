"""Bots play whole games with no window, and each prints its result line."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar

from game.arguments import Parser, quiet_pipes
from game.catalogue import GAMES, Choices, new_host, rematch
from game.content.files import ContentError
from game.content.stories import load_stories
from game.rules.core import MAX_PLAYERS, chance
from game.rules.players import BOT_KINDS, CHARACTERS, LEVEL_NAMES, BotKind, LevelName, Player
from game.rules.rescue.campaign import Campaign
from game.rules.rescue.envelopes import CHAPTERS

Name = TypeVar("Name", bound=str)


def simulate(
    game: str,
    bots: Sequence[BotKind],
    levels: Sequence[LevelName],
    games: int,
    seed: int,
    board: Path | None = None,
    chapter: int = 1,
) -> Iterator[dict[str, object]]:
    seats = zip(CHARACTERS, bots, levels, strict=False)
    players = tuple(Player(character, level=level, bot=bot) for character, bot, level in seats)
    stories = load_stories()
    host = new_host(game, players, seed, Choices(board=board, campaign=Campaign(chapter)), stories)
    for number in range(games):
        host = rematch(host, 0, chance(seed, number).getrandbits(48))
        host.play_out()
        if not host.over:
            raise RuntimeError(f"game {number} stuck")
        yield host.result(stories)


def main() -> None:
    parser = Parser(prog="python -m tools.simulate", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--players", type=int, default=MAX_PLAYERS)
    parser.add_argument("--games", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--bots", default="", help=f"by seat, from {','.join(BOT_KINDS)}")
    parser.add_argument("--levels", default="", help=f"by seat, from {','.join(LEVEL_NAMES)}")
    parser.add_argument("--board", type=Path)
    parser.add_argument("--chapter", type=int, choices=CHAPTERS, metavar="N", help="a first try at it")
    args = parser.parse_args()
    if args.chapter and not GAMES[args.game].has_chapters:
        parser.error(f"--chapter is for the Rescue: {args.game} has no chapters")
    if args.players not in (allowed := GAMES[args.game].players):
        parser.error(f"--players: the game is for {allowed[0]} to {allowed[-1]}, not {args.players}")

    def by_seat(option: str, known: tuple[Name, ...], default: Name) -> list[Name]:
        names = [name.strip().lower() for name in getattr(args, option).split(",") if name.strip()]
        if unknown := [name for name in names if name not in known]:
            parser.error(f"--{option}: {unknown[0]!r} is not one of {', '.join(known)}")
        if names and len(names) != args.players:
            parser.error(f"--{option} needs one name for each of {args.players} players, not {len(names)}")
        return names or [default] * args.players

    bots: list[BotKind] = by_seat("bots", BOT_KINDS, "medium")
    levels: list[LevelName] = by_seat("levels", LEVEL_NAMES, "explorer")
    if args.games < 1:
        parser.error("--games must be at least 1")
    quiet_pipes()
    try:
        for result in simulate(args.game, bots, levels, args.games, args.seed, args.board, args.chapter or 1):
            print(json.dumps(result))
    except ContentError as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
