"""Bakes each puppet, prop and set into sheets of paper pieces, and a rig that says how they join."""

import hashlib
import re
from collections.abc import Iterable
from functools import cache
from xml.etree.ElementTree import ParseError

import msgspec

from game.content.files import ContentError, read_data
from game.content.staging.rigs import Rig
from game.content.stories import PUPPETS
from game.paths import ART
from tools.art import bake
from tools.art.puppets import explorer
from tools.art.puppets.drawing import take_apart
from tools.art.puppets.faces import with_faces
from tools.art.puppets.sheet import bake_sheets

FOLDERS = ("puppets", "sets")


@cache
def sources() -> dict[str, str]:
    found = explorer.drawings()
    for folder in FOLDERS:
        for path in sorted((bake.SOURCES / folder).glob("[!_]*.svg")):
            if path.stem in found:
                raise ContentError(path, f"there is already a puppet called {path.stem}")
            found[path.stem] = path.read_text(encoding="utf-8")
    return found


def bake_changed(names: Iterable[str]) -> None:
    for name in names:
        is_set = (bake.SOURCES / "sets" / f"{name}.svg").exists()
        try:
            _bake_if_changed(name, is_set)
        except (ParseError, ValueError) as error:
            raise ContentError(
                bake.SOURCES / ("sets" if is_set else "puppets") / f"{name}.svg", str(error)
            ) from error


def _bake_if_changed(name: str, is_set: bool) -> None:
    svg, rig_file = bake.with_parts(with_faces(sources()[name])), PUPPETS / f"{name}.json"
    digest = hashlib.sha256(svg.encode()).hexdigest()[:16]
    if rig_file.exists() and read_data(rig_file, Rig).sources == digest:
        return
    zoom = re.search(r'data-zoom="([^"]*)"', svg)
    rig, sheets = bake_sheets(take_apart(svg), float(zoom[1]) if zoom else bake.DEFAULT_ZOOM, is_set)
    PUPPETS.mkdir(parents=True, exist_ok=True)
    for old in PUPPETS.glob(f"{name}@*.webp"):
        old.unlink()
    for piece in {piece.page: piece for piece in rig.pieces}.values():
        (ART / f"{piece.sheet(name)}.webp").write_bytes(sheets[piece.page - 1])
    rig_file.write_bytes(msgspec.json.encode(msgspec.structs.replace(rig, sources=digest)) + b"\n")
