"""The family's own boards and temples, in their data folder."""

import platform
import re
import zlib
from functools import lru_cache
from pathlib import Path
from typing import Literal

from game.content.boards import starter_board
from game.content.files import ContentError
from game.content.temples import STARTER, UnfinishedError, load_temple
from game.content.tiled import MAX_BYTES, read_bytes
from game.letters import first_letters, visible
from game.rules.problems.blocks import Plan

Kind = Literal["board", "temple"]

MOST = 60  # of each kind
LONGEST_NAME = 60  # letters
LONGEST_FILE_NAME = 255  # bytes
WINDOWS_DEVICE = re.compile(r"(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)


def temples(folder: Path | None) -> tuple[tuple[Plan, ...], list[ContentError]]:
    plans, faults = temple_files(folder)
    return tuple(plans.values()), faults


def temple_files(folder: Path | None) -> tuple[dict[Path, Plan], list[ContentError]]:
    """What loads, and why the rest does not. One bad map never keeps the others out."""
    plans: dict[Path, Plan] = {}
    faults: list[ContentError] = []
    for path in map_files(folder, "temple") if folder else ():
        try:
            if len(plans) == MOST:
                raise ContentError(path, f"there are more than {MOST} temples: move some out of the folder")
            plans[path] = _temple(path, zlib.crc32(read_bytes(path)))
        except UnfinishedError:
            pass  # it is still being built in the workshop
        except ContentError as error:
            faults.append(error)
    return plans, faults


@lru_cache(maxsize=2 * MOST)
def _temple(path: Path, checksum: int) -> Plan:
    """Every game deals them all, and reading one takes a millisecond."""
    return load_temple(path)


def start_map(folder: Path, kind: Kind, name: str, content: bytes | None = None) -> Path:
    """Puts a map, or else a starter, where the game will find it. It never overwrites."""
    path = folder / f"{kind}s" / _file_name(name)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(content or (starter_board() if kind == "board" else STARTER.read_bytes()))
    except FileExistsError as error:
        raise ContentError(Path(error.filename), "it is there already: choose another name") from error
    except OSError as error:
        raise ContentError(path, error.strerror or str(error)) from error
    return path


def _file_name(name: str) -> str:
    stem = re.sub(r"\.tmx$", "", visible(" ".join(name.split())), flags=re.IGNORECASE).strip()
    # These are refused on every system, so that a map can be given to a friend.
    if sign := re.search(r'^\.|[/\\:*?"<>|]', stem):
        raise ContentError(Path(name), f"a name has no place for that {sign[0]!r}: leave it out")
    if not stem:
        raise ContentError(Path(name), "the name is empty: give one, such as Volcano")
    if first_letters(stem, LONGEST_NAME) != stem:
        raise ContentError(Path(name), f"the name is too long: keep to {LONGEST_NAME} letters")
    if len(f"{stem}.tmx".encode()) > LONGEST_FILE_NAME:
        raise ContentError(Path(name), "the name is too long for a file: leave out some letters")
    if platform.system() == "Windows" and WINDOWS_DEVICE.fullmatch(stem):
        raise ContentError(Path(name), "Windows keeps that name for a device: choose another")
    return f"{stem}.tmx"


def map_files(folder: Path, kind: Kind) -> list[Path]:
    """Those that the game cannot read too, so that it can say why they are missing."""
    # A name that starts with a dot is an editor's or a system's own file.
    files = sorted((folder / f"{kind}s").glob("[!.]*"))
    tmx = {path.stem: path for path in files if path.suffix.lower() == ".tmx"}
    return [
        path for path in files if path.suffix.lower() == ".tmx" or _is_other_map(path, tmx.get(path.stem))
    ]


def _is_other_map(path: Path, tmx: Path | None) -> bool:
    """Whether Tiled saved a map here under another ending, and has not saved it as TMX since."""
    if path.suffix.lower() not in (".tmj", ".json", ".xml") or not path.is_file():
        return False
    try:
        if tmx and tmx.stat().st_mtime >= path.stat().st_mtime:
            return False
        with path.open("rb") as file:
            return re.search(rb'"layers"|<map\s', file.read(MAX_BYTES)) is not None
    except OSError:
        return False
