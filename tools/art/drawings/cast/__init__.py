"""The six explorers, put together from the parts in assets/svg/cast/."""

from tools.art.drawings.cast import figures
from tools.art.drawings.cast.animals import ANIMALS
from tools.art.drawings.cast.heads import medallion
from tools.art.drawings.cast.markup import picture


def drawings() -> dict[str, str]:
    found = {}
    for animal in ANIMALS:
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
        for view, (width, height, body) in views.items():
            parts = f"cast/_features cast/_{animal.name}"
            found[f"cast/{animal.name}-{view}"] = picture(width, height, body, parts)
    return found
