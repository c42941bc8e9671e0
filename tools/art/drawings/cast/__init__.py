"""The six explorers, put together from the parts in assets/svg/cast/."""

from dataclasses import replace

from tools.art.drawings.cast import figures, hats
from tools.art.drawings.cast.animals import ANIMALS, Animal
from tools.art.drawings.cast.heads import medallion
from tools.art.drawings.cast.markup import picture


def drawings() -> dict[str, str]:
    found = hats.drawings()
    for animal in ANIMALS:
        found |= {f"cast/{animal.name}-{view}": svg for view, svg in _views(animal).items()}
        found |= {f"bare/{animal.name}-{view}": svg for view, svg in bare_headed(animal).items()}
    return found


def bare_headed(animal: Animal) -> dict[str, str]:
    views = _views(replace(animal, other_hat=hats.MARKS))
    return {view: svg for view, svg in views.items() if hats.MARKS in svg}


def _views(animal: Animal) -> dict[str, str]:
    views = {
        "idle": (300, 400, figures.whole(animal, "idle")),
        "cheer": (300, 400, figures.whole(animal, "cheer")),
        "groan": (300, 400, figures.whole(animal, "groan")),
        "face": (200, 200, medallion(animal, "idle")),
        "face-cheer": (200, 200, medallion(animal, "cheer")),
        "face-groan": (200, 200, medallion(animal, "groan")),
        "piece": (96, 128, figures.piece(animal)),
        "hand": (160, 300, figures.reaching(animal, "paw")),
        "fist": (160, 300, figures.reaching(animal, "fist")),
        "guard": (300, 300, figures.guard(animal, "sly")),
        "guard-idle": (300, 300, figures.guard(animal, "idle")),
        "guard-cheer": (300, 300, figures.guard(animal, "cheer")),
        "guard-groan": (300, 300, figures.guard(animal, "groan")),
        "cover": (130, 220, figures.cover(animal)),
    }
    parts = f"cast/_features cast/_{animal.name}"
    return {
        view: picture(width, height, body, parts, 'data-quality="76"')
        for view, (width, height, body) in views.items()
    }
