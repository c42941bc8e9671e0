"""Putting the Rescue's hats on the explorers, in pictures and on the puppet stage."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache

from game.content.hats import hat_spots
from game.engine.canvas import Canvas, Costumes
from game.engine.pictures import Layered
from game.rules.players import Character, Hat, Player


def costumes(players: Iterable[Player]) -> Costumes:
    """Nobody in a game shares an animal, so every picture of that animal wears its player's hat."""
    return _costumes(tuple((player.character, player.hat) for player in players if player.hat))


@contextmanager
def wearing(canvas: Canvas, player: Player) -> Iterator[None]:
    """For a list of people, in which two may have the same animal."""
    before, canvas.costumes = canvas.costumes, costumes([player])
    try:
        yield
    finally:
        canvas.costumes = before


@lru_cache(maxsize=32)
def _costumes(hats: tuple[tuple[Character, Hat], ...]) -> Costumes:
    sprites: Mapping[str, Layered] = {
        f"cast/{animal}-{view}": Layered(
            f"bare/{animal}-{view}", f"hats/{hat}", (spot.x, spot.y), spot.width, spot.angle
        )
        for animal, hat in hats
        for view, spot in hat_spots()[animal].items()
    }
    puppets = {f"{size}-{animal}": str(hat) for animal, hat in hats for size in ("explorer", "little")}
    return Costumes(sprites, puppets)
