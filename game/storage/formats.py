"""What is inside the files: one JSON object each, with a version."""

import json
import os
from hashlib import sha256
from typing import Annotated, Any, ClassVar, Self, TypeVar

import msgspec
from msgspec import Meta, Raw, Struct, field

from game.rules.core import MAX_PLAYERS
from game.rules.players import Player
from game.storage import migrations
from game.storage.migrations import VERSION
from game.storage.notes import Notes

MAX_BYTES = 2_000_000
MAX_CLOCK_MS = 10 * 365 * 24 * 3600 * 1000

Id = Annotated[str, Meta(pattern=r"\A[0-9a-f-]{1,40}\Z")]


class Document(Struct):
    kind: ClassVar[migrations.Kind]

    @classmethod
    def from_json(cls, values: dict[str, Any]) -> Self:
        """Raises ValueError."""
        return msgspec.json.decode(msgspec.json.encode(values), type=cls)


D = TypeVar("D", bound=Document)


class Save(Document):
    kind = "save"

    game: str
    id: Id  # from its first move to its last, so that its result counts once
    sitting: Id  # from a start or a Continue to leaving
    players: Annotated[tuple[Player, ...], Meta(min_length=1, max_length=MAX_PLAYERS)]
    seed: int
    now: Annotated[int, Meta(ge=0, le=MAX_CLOCK_MS)]
    state: Raw  # only its own game can read it
    notes: Notes = field(default_factory=Notes)


def new_id() -> str:
    return os.urandom(8).hex()


def encode(document: Document) -> bytes:
    values = {"version": VERSION, **msgspec.json.decode(msgspec.json.encode(document))}
    if isinstance(document, Save):
        return msgspec.json.encode({**values, "checksum": checksum(values)})
    return msgspec.json.format(msgspec.json.encode(values)) + b"\n"


def decode(content: bytes, document: type[D]) -> D:
    """Raises ValueError on anything but a whole document of this version or an older one."""
    return document.from_json(upgraded(content, document.kind))


def upgraded(content: bytes, kind: migrations.Kind) -> dict[str, Any]:
    """The file's values, as this version would have written them."""
    values = _parse(content)
    if kind == "save" and values.get("checksum") != checksum(values):
        raise ValueError("the checksum is wrong")
    return migrations.upgrade(values, kind)


def is_newer(content: bytes) -> bool:
    try:
        version = _parse(content).get("version")
    except ValueError:
        return False
    return isinstance(version, int) and version > VERSION


def checksum(save: dict[str, Any]) -> str:
    """Of the values, not of their layout, so that an editor may re-indent the file."""
    values = [save.get(key) for key in ("game", "players", "seed", "now", "state")]
    return sha256(msgspec.json.encode(values, order="sorted")).hexdigest()


def _parse(content: bytes) -> dict[str, Any]:
    if len(content) > MAX_BYTES:
        raise ValueError("the file is too large")
    try:
        values = json.loads(content)
    except json.JSONDecodeError as error:
        raise ValueError(f"line {error.lineno} cannot be understood") from error
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error
    if not isinstance(values, dict):
        raise ValueError("it is not a JSON object")
    return values
