"""How far a family has got, as far as it changes a chapter."""

from typing import Annotated

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, le=10**9)]


class Campaign(Struct, frozen=True, forbid_unknown_fields=True):
    chapter: int = 1  # the one to play
    won: tuple[int, ...] = ()
    tries: Count = 0  # lost in a row at this chapter
    kept: Count = 0  # treasure found on those tries
