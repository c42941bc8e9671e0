"""The dice in the temple builder, which finishes a temple by itself."""

from random import Random

from game.content.temples import plan_of
from game.rules.core import with_item
from game.rules.problems import blocks
from game.rules.problems.blocks import BLOCKS, EMPTY_SITE, SITE_HEIGHT, SITE_WIDTH, TURNS, Placed, Site

TEMPLES, DROPS = 6, 10  # tried, for each surprise and for each block
MOST_TRIES = 40


def finished(site: Site, rng: Random) -> Site:
    """Keeps the blocks that stand, if they leave room. Of a few tries, the grandest."""
    for start in (site, EMPTY_SITE):
        found: list[Site] = []
        for _ in range(MOST_TRIES):
            if plan_of(temple := _stacked(start, rng)):
                found.append(temple)
            if len(found) == TEMPLES:
                break
        if found:
            return max(found, key=_grandeur)
    return site


def _stacked(site: Site, rng: Random) -> Site:
    waiting = [index for index, block in enumerate(site) if not block]
    for index in rng.sample(waiting, len(waiting)):
        drops = (_dropped(site, index, rng) for _ in range(DROPS))
        standing = [with_item(site, index, block) for block in drops if blocks.stands(site, block)]
        site = max(standing, key=_grandeur, default=site)
    return site


def _dropped(site: Site, index: int, rng: Random) -> Placed:
    shape = BLOCKS[index]
    turn = rng.randrange(TURNS[shape])
    room = SITE_WIDTH - blocks.extent(shape, turn)[0]
    return blocks.landing(site, Placed(shape, turn, round(rng.triangular(0, room)), SITE_HEIGHT))


def _grandeur(site: Site) -> float:
    """Tall, and the same on both sides."""
    cells = blocks.filled(site)
    mirrored = [(x, y) for x, y in cells if (SITE_WIDTH - 1 - x, y) in cells]
    return len(mirrored) + 0.15 * sum(y for _, y in cells)
