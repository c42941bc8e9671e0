"""The family's own boards and temples, in their data folder."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Literal, TypeVar

from game.content.boards import load_board, starter_board
from game.content.files import ContentError
from game.content.temples import STARTER, load_temple
from game.rules.lost_city.board import Board, Peril
from game.rules.problems.blocks import Plan

T = TypeVar("T")
Kind = Literal["board", "temple"]

MOST = 60  # of each kind


def boards(folder: Path | None, perils: tuple[Peril, ...]) -> tuple[dict[Path, Board], list[ContentError]]:
    return _load_all(folder, "board", lambda path: load_board(path, perils))


def temples(folder: Path | None) -> tuple[tuple[Plan, ...], list[ContentError]]:
    plans, faults = _load_all(folder, "temple", load_temple)
    return tuple(plans.values()), faults


def start_map(folder: Path, kind: Kind, name: str) -> Path:
    """Copies a starter to where the game will find it. It never overwrites."""
    stem = re.sub(r"\.tmx$", "", name.strip(), flags=re.IGNORECASE)
    path = folder / f"{kind}s" / f"{stem}.tmx"
    if not re.fullmatch(r"\w[\w '-]{0,59}", stem):
        raise ContentError(Path(name), "a name has up to 60 letters, digits, spaces and hyphens")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(starter_board() if kind == "board" else STARTER.read_bytes())
    except FileExistsError as error:
        raise ContentError(Path(error.filename), "it is there already: choose another name") from error
    except OSError as error:
        raise ContentError(path, error.strerror or str(error)) from error
    return path


def _load_all(
    folder: Path | None, kind: Kind, load: Callable[[Path], T]
) -> tuple[dict[Path, T], list[ContentError]]:
    """What loads, and why the rest does not. One bad map never keeps the others out."""
    loaded: dict[Path, T] = {}
    faults: list[ContentError] = []
    # A name that starts with a dot is an editor's or a system's own file.
    for path in sorted((folder / f"{kind}s").glob("[!.]*.[tT][mM][xX]")) if folder else ():
        try:
            if len(loaded) == MOST:
                raise ContentError(path, f"there are more than {MOST} {kind}s: move some out of the folder")
            loaded[path] = load(path)
        except ContentError as error:
            faults.append(error)
    return loaded, faults
