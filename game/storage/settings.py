"""What the settings screen changes."""

from typing import Annotated, Any, Self

from msgspec import Meta, convert

from game.storage.formats import Document
from game.storage.salvage import salvage

Volume = Annotated[int, Meta(ge=0, le=10)]


class Settings(Document):
    kind = "settings"

    speech: Volume = 10
    music: Volume = 8
    effects: Volume = 8
    muted: bool = False
    captions: bool = True
    text_percent: Annotated[int, Meta(ge=100, le=150)] = 100
    speed_percent: Annotated[int, Meta(ge=50, le=300)] = 100  # of all waiting, but never of the sand
    calm: bool = False  # reduced motion
    fullscreen: bool = False
    hints: bool = True
    lessons: bool = True
    tell_everything: bool = False  # every story in full, however often it has been heard
    learnt: frozenset[str] = frozenset()  # lessons that everyone has had, until the store hands them out

    @classmethod
    def from_json(cls, values: dict[str, Any]) -> Self:
        """People edit this file, and one slip must not cost them the rest."""
        return convert(salvage(values, cls)[0], cls)
