"""An entry for each game that has a cover. It joins a game's rules, bot, content and scene."""

from importlib import import_module

from game.content.stories import Stories, load_stories
from game.host.host import AnyHost, Host
from game.rules.players import Player
from game.rules.rescue.campaign import Campaign
from game.scenes.covers import COVERS
from game.scenes.entry import AnyEntry, Choices, Seating
from game.storage.family import Family

__all__ = ["GAMES", "Choices", "campaign_of", "new_host", "rematch"]

GAMES: dict[str, AnyEntry] = {
    name: import_module(f"{__name__}.{name.replace('-', '_')}").ENTRY for name in COVERS
}


def new_host(
    name: str,
    players: tuple[Player, ...],
    seed: int,
    choices: Choices | None = None,
    stories: Stories | None = None,
) -> AnyHost:
    entry, choices = GAMES[name], choices or Choices()
    seating = Seating(players, choices.first, seed, choices.house_rules)
    return Host(entry.game, entry.start(seating, choices, stories or load_stories()), players, seed)


def campaign_of(family: Family, chapter: int | None) -> Campaign:
    """With no chapter, their next."""
    chapter = chapter or family.next_chapter
    return Campaign(
        chapter, tuple(family.chapters), family.tries.get(chapter, 0), family.kept.get(chapter, 0)
    )


def rematch(host: AnyHost, first: int, seed: int, house_rules: frozenset[str] = frozenset()) -> AnyHost:
    """The same players, box and board, with new luck."""
    seating = Seating(host.players, first, seed, house_rules)
    return Host(host.game, GAMES[host.game.name].restart(seating, host.state), host.players, seed)
