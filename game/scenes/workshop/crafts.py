"""Everything that can be made in the workshop."""

from pathlib import Path

from game.scenes.menus.navigation import Navigation
from game.scenes.workshop.card.craft import CardCraft
from game.scenes.workshop.craft import Craft
from game.scenes.workshop.temple.craft import TempleCraft
from game.scenes.workshop.trail.craft import TrailCraft


def crafts(flow: Navigation, folder: Path) -> list[Craft]:
    """In the order of their doors: trail, temple, card. `folder` is the data folder."""
    return [TrailCraft(flow, folder), TempleCraft(flow, folder), CardCraft(flow, folder)]
