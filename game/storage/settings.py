"""What the settings screen changes."""

from typing import Annotated

from msgspec import Meta, Struct

Volume = Annotated[int, Meta(ge=0, le=10)]


class Settings(Struct):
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
    learnt: frozenset[str] = frozenset()  # the guide's lessons that have been shown
