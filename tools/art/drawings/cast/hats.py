"""The Rescue's hats."""

from game.rules.players import HATS
from tools.art.drawings.cast.markup import at, picture, use

SIDE, RISE = 170, 38  # of a hat's picture, and how far its middle is above the brim
# Nothing shows of these two, whose places tell the place, size and tilt of the hat's picture.
MARKS = f'<g data-part="middle" data-pivot="0 {-RISE}"/><g data-part="side" data-pivot="{SIDE / 2} {-RISE}"/>'


def drawings() -> dict[str, str]:
    return {
        f"hats/{hat}": picture(
            SIDE, SIDE, at(SIDE / 2, SIDE / 2 + RISE, use(f"hat-{hat}")), "cast/_hats", 'data-zoom="4"'
        )
        for hat in HATS
    }
