"""Half-size copies of the largest pictures and of those that the launch waits for, which load quickly."""

import re
from pathlib import Path

from PIL import Image

from game.engine.pictures import HALF

LARGE = 1_200_000  # pixels
AT_LAUNCH = re.compile(
    r"title/(treasure|lost-city|grand|rescue)|foliage/frond-\d"
    r"|camp/(workshop|practice|cd-player|oracle|album|tent|pole|bunting)"
)


def halve(baked: Path) -> None:
    half = baked.with_stem(baked.stem + HALF)
    with Image.open(baked) as picture:
        # Half of a picture the size of the stage would be too small for any ordinary window.
        large = picture.width * picture.height >= LARGE and picture.size != (1920, 1080)
        if not large and not AT_LAUNCH.fullmatch(f"{baked.parent.name}/{baked.stem}"):
            half.unlink(missing_ok=True)
        else:
            # Band by band, so that clear pixels keep the colour that was bled into them.
            bands = [band.reduce(2) for band in picture.split()]
            Image.merge(picture.mode, bands).save(half, quality=90, exact=True)
