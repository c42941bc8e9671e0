"""Lays out a chapter's ways, and measures its day by them."""

from collections.abc import Sequence

from game.rules.core import chance, shuffled
from game.rules.players import LevelName
from game.rules.rescue.campaign import Campaign
from game.rules.rescue.chapter import Chapter, Map, Pars
from game.rules.rescue.envelopes import ENVELOPES, Gifts, unlocked_by
from game.rules.rescue.state import Fork, State, Way
from game.rules.team.kinds import KINDS

LONGER_DAY, LONGEST_DAY = 0.2, 3  # for each try lost, and at most: times the first day


def new_game(
    chapter: Chapter,
    route: Map,
    pars: Pars,
    campaign: Campaign,
    levels: tuple[LevelName, ...],
    first: int,
    seed: int,
) -> State:
    luck, stops = chance(seed, "ways"), len(route.stops)
    unlocked = unlocked_by({*range(chapter.number), *campaign.won})
    newest = ENVELOPES.get(chapter.number - 1, Gifts())
    kinds, spots = shuffled(unlocked.problems, luck), shuffled(chapter.spots, luck)

    def way(stop: int, bold: bool, kind: str, twists: Sequence[str]) -> Way:
        difficulty = chapter.bold if bold else chapter.safe
        easiest, hardest = pars[kind][len(levels) - 1]
        par_ms = round(1000 * (easiest + (hardest - easiest) * difficulty))
        spot = spots[(stop + len(spots) // 2 if bold else stop) % len(spots)]
        return Way(kind, spot, difficulty, tuple(twists), par_ms, bold)

    def twists_for(kind: str, most: int) -> Sequence[str]:
        return shuffled([twist for twist in unlocked.twists if twist in KINDS[kind].twists], luck)[:most]

    # What the last envelope held lies on both ways, so that nobody misses it.
    firsts: list[tuple[str, tuple[str, ...]]] = [(kind, ()) for kind in newest.problems]
    for twist in newest.twists:
        firsts.append((next(kind for kind in unlocked.problems if twist in KINDS[kind].twists), (twist,)))
    forks = [Fork(way(stop, False, *each), way(stop, True, *each)) for stop, each in enumerate(firsts)]

    # The rest go round the problems two apart, so that a stop offers nothing that the last one did.
    shown = [kind for kind, _ in firsts]
    order = sorted(kinds, key=lambda kind: kind in shown)
    for turn, stop in enumerate(range(len(forks), stops)):
        safe, bold = order[turn % len(order)], order[(turn + 2) % len(order)]
        safe_way = way(stop, False, safe, twists_for(safe, chapter.safe_twists))
        forks.append(Fork(safe_way, way(stop, True, bold, twists_for(bold, chapter.bold_twists))))

    longer = min(LONGEST_DAY, 1 + LONGER_DAY * campaign.tries)
    day_ms = round(chapter.day * longer * sum(fork.safe.par_ms for fork in forks))
    return State(chapter, route, campaign, levels, first, seed, tuple(forks), day_ms, (0,) * len(levels))
