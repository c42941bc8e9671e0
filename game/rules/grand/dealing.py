"""Which problems an ordeal sets, and how much sand it allows."""

from game.rules.core import chance, shuffled, without
from game.rules.grand.state import State
from game.rules.lost_city.odds import odds
from game.rules.lost_city.tracks import Challenge, is_final
from game.rules.players import Level
from game.rules.problems.mask import Mask
from game.rules.problems.table import Card, kind_of
from game.rules.problems.temple import Temple

EASY_ODDS = 0.5  # a final Challenge that the Lost City gives worse odds lies on the hard path


def deal(state: State, challenge: Challenge) -> tuple[Card, ...]:
    """Those that suit the story come first. No two are of one kind, and the longest ordeals have a temple."""
    race = state.race
    by_kind: dict[type, Card] = {Temple: state.fresh[0]} if state.fresh else {}
    for card in shuffled(state.box.cards, chance(race.seed, "ordeal", len(race.table.played))):
        by_kind.setdefault(type(card), card)
    if is_final(challenge):
        return by_kind[Temple], by_kind[Mask]
    suited = race.setup.tracks[race.table.played[-1].track].problems
    ranks = {kind: rank for rank, kind in enumerate(suited)}
    ranked = sorted(by_kind.values(), key=lambda card: ranks.get(kind_of(card), len(suited)))
    progress = race.table.explorer.space / race.setup.temple
    passed = [mark for mark in state.terms.more_problems_at if progress > mark]
    if state.fresh:
        return state.fresh[0], *without(tuple(ranked), state.fresh[0])[: len(passed)]
    cards = tuple(ranked[: 1 + len(passed)])
    longest = len(passed) == len(state.terms.more_problems_at)
    return (*cards[:-1], by_kind[Temple]) if longest and by_kind[Temple] not in cards else cards


def share(state: State, card: Card) -> float:
    if isinstance(card, Temple) and _level(state).helped:
        return state.terms.sand["helped_temple"]
    return state.terms.sand[kind_of(card)]


def sand_ms(state: State, challenge: Challenge, cards: tuple[Card, ...]) -> int:
    seat, terms = state.race.table.turn.seat, state.terms
    sand = _level(state).sand_ms * sum(share(state, card) for card in cards)
    if is_final(challenge) and odds(challenge) < EASY_ODDS:
        sand *= terms.hard_path
    return round(sand * (1 + terms.mercy * state.failures[seat]))


def bought_ms(state: State) -> int:
    return round(_level(state).sand_ms * state.terms.bought_sand)


def _level(state: State) -> Level:
    return state.table.levels[state.race.table.turn.seat]
