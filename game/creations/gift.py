"""A creation as one file for a friend: a signature, a CRC-32 of the rest, and then one MessagePack map.

Nothing in it is a path or is compressed, so it cannot choose where it is written, or grow.
"""

import re
import zlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
import platformdirs
from msgspec import Meta, Struct

from game.content.files import ContentError
from game.creations import files
from game.creations.kind import Added, Kind
from game.letters import first_letters, visible

SUFFIX = ".jungle"
SIGNATURE = b"Jungle Expedition gift\0"
VERSION = 1
MAX_BYTES = 20_000_000
MOST_PARTS = 8
LONGEST_TITLE = 40  # letters
LONGEST_TITLE_BYTES = 160  # which leaves a file's name room for the rest
BROKEN = "it is damaged, or did not all arrive: ask your friend to send it again"

Name = Annotated[str, Meta(max_length=1000)]


class Gift(Struct, forbid_unknown_fields=True):
    kind: Name
    title: Name
    parts: Annotated[dict[Name, bytes], Meta(max_length=MOST_PARTS)]


def is_gift(file: Path) -> bool:
    """By its ending or, as a messaging program may change that, by how it starts."""
    if file.suffix.lower() == SUFFIX:
        return True
    with suppress(OSError):
        if file.is_file():
            with file.open("rb") as opened:
                return opened.read(len(SIGNATURE)) == SIGNATURE
    return False


def gifts_folder(data_folder: Path) -> Path:
    """In Downloads, which is seldom copied to a cloud. A data folder that was chosen keeps its own."""
    if data_folder == platformdirs.user_data_path("jungle-expedition", False):
        return platformdirs.user_downloads_path() / "Jungle Expedition gifts"
    return data_folder / "gifts"


def give(kind: Kind, path: Path, folder: Path) -> Path:
    """Writes the gift, unless the very same is there already. Raises ContentError."""
    title = _safe(kind.title(path), kind)
    stem = title if kind.name in title.casefold() else f"{kind.name.title()} - {title}"
    try:
        content = encode(Gift(kind.name, title, dict(kind.pack(path))))
        for file in folder.glob(f"*{SUFFIX}"):
            if file.is_file() and file.stat().st_size == len(content) and file.read_bytes() == content:
                return file
        file = files.free_path(folder, f"Jungle {stem}", SUFFIX)
        files.write(file, content)
    except OSError as error:
        raise ContentError(folder, f"the gift could not be saved ({error.strerror or error})") from error
    return file


def receive(file: Path, kinds: Iterable[Kind]) -> tuple[Kind, Added]:
    """Raises ContentError, having added nothing."""
    try:
        gift = _read(file)
        kind = next((kind for kind in kinds if kind.name == gift.kind), None)
        if not kind:
            raise ValueError("it is not a trail, a temple or a card")
        for name, content in gift.parts.items():
            if name not in kind.limits:
                raise ValueError(f"it holds something that is no part of a {kind.name}")
            if len(content) > kind.limits[name]:
                raise ValueError(f"its {name} is over the limit of {kind.limits[name]:,} bytes")
        return kind, kind.add(gift.parts, _safe(gift.title, kind))
    except ContentError as error:
        raise ContentError(file, error.cause) from error
    except OSError as error:
        raise ContentError(file, f"it could not be added ({error.strerror or error})") from error
    except ValueError as error:
        raise ContentError(file, str(error)) from error


def encode(gift: Gift) -> bytes:
    body = msgspec.msgpack.encode(gift)
    return SIGNATURE + bytes([VERSION]) + zlib.crc32(body).to_bytes(4) + body


def _read(file: Path) -> Gift:
    if not file.is_file():
        raise ValueError("it is not a file: drop the one whose name ends in .jungle")
    with file.open("rb") as opened:
        signature, version, checksum = opened.read(len(SIGNATURE)), opened.read(1), opened.read(4)
        if signature != SIGNATURE:
            raise ValueError(BROKEN if is_gift(file) else "it is not a gift: a gift's name ends in .jungle")
        if file.stat().st_size > MAX_BYTES:
            raise ValueError(f"it is over the limit of {MAX_BYTES:,} bytes")
        body = opened.read(MAX_BYTES)
    if zlib.crc32(body).to_bytes(4) != checksum:
        raise ValueError(BROKEN)
    if version != bytes([VERSION]):
        raise ValueError("it is from a newer Jungle Expedition: update the game, and drop it again")
    try:
        return msgspec.msgpack.decode(body, type=Gift)
    except (ValueError, RecursionError) as error:
        raise ValueError(BROKEN) from error


def _safe(title: str, kind: Kind) -> str:
    """Fit to start a file's name on every system. No dot is left, so no name is a Windows device's."""
    words = re.sub(r'[./\\:*?"<>|]', " ", visible(" ".join(title.split())))
    cut = first_letters(" ".join(words.split()), LONGEST_TITLE).encode(errors="ignore")[:LONGEST_TITLE_BYTES]
    return cut.decode(errors="ignore").strip() or kind.name.title()
