"""`play` and `demo`."""

import json
import random
from argparse import Namespace

from game import app
from game.catalogue import Choices, campaign_of, new_host
from game.commands import CommandError, tell_left_out
from game.content.stories import load_stories
from game.creations import own_temples
from game.host.host import AnyHost
from game.rules.players import CHARACTERS, Player, clean_name, free_character, with_own_animals
from game.storage.family import Family
from game.storage.folder import only_window, user_folder
from game.storage.store import Store


def play(args: Namespace) -> None:
    names = args.player or [""]
    bots = max(0, args.game.players[0] - len(names)) if args.bots is None else args.bots
    with only_window(user_folder()):
        store = Store(user_folder())
        host = _new_host(args, _people_called(names, store.family), bots, store)
        app.run(store, lambda flow: flow.play(host))


def demo(args: Namespace) -> None:
    store = Store(None)
    host = _new_host(args, [], args.game.players[-1] if args.bots is None else args.bots, store)
    app.run(store, lambda flow: flow.play(host, attended=False), args.speed)
    if not host.over:
        raise CommandError("the window was closed before the game ended")

    print(json.dumps(host.result(load_stories())))


def _new_host(args: Namespace, people: list[Player], bots: int, store: Store) -> AnyHost:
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
    tell_left_out([*temples.faults, *faults])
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


def _people_called(names: list[str], family: Family) -> list[Player]:
    """Someone whom the family knows brings their own animal, level and key."""
    players: list[Player] = []
    for name in names:
        stranger = Player(free_character(players), clean_name(name))
        known = family.find(stranger)
        players.append(known.player if known else stranger)
    return players
