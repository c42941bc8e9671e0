"""What is inside the files: one JSON object each, with a version."""

from hashlib import sha256
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct
from msgspec.structs import asdict, replace

from game.rules.core import MAX_PLAYERS, MIN_PLAYERS
from game.rules.players import Player

Document = TypeVar("Document", bound=Struct)
Parsed = TypeVar("Parsed")

VERSION = 1
MAX_BYTES = 2_000_000
MAX_CLOCK_MS = 10 * 365 * 24 * 3600 * 1000


class _Header(Struct):
    version: int


class Save(Struct, frozen=True):
    game: str
    sitting: Annotated[str, Meta(pattern=r"\A[0-9a-f-]{1,40}\Z")]  # from a start or a Continue to leaving
    players: Annotated[tuple[Player, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    seed: int
    now: Annotated[int, Meta(ge=0, le=MAX_CLOCK_MS)]
    state: Raw  # only its own game can read it
    checksum: str = ""


def encode(document: Struct) -> bytes:
    return msgspec.json.encode({"version": VERSION, **asdict(document)})


def decode(content: bytes, kind: type[Document]) -> Document:
    """Raises ValueError on anything but a whole `kind` of this version."""
    if parse(content, _Header).version != VERSION:
        raise ValueError("the version is unknown")
    document = parse(content, kind)
    if isinstance(document, Save) and document.checksum != sealed(document).checksum:
        raise ValueError("the checksum is wrong")
    return document


def is_newer(content: bytes) -> bool:
    try:
        return parse(content, _Header).version > VERSION
    except ValueError:
        return False


def sealed(save: Save) -> Save:
    """With a checksum of the values, not of their layout, so that an editor may re-indent the file."""
    values = (save.game, save.players, save.seed, save.now, parse(bytes(save.state), object))
    return replace(save, checksum=sha256(msgspec.json.encode(values, order="sorted")).hexdigest())


def parse(content: bytes, kind: type[Parsed]) -> Parsed:
    if len(content) > MAX_BYTES:
        raise ValueError("the file is too large")
    try:
        return msgspec.json.decode(content.decode("utf-8-sig"), type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from error
