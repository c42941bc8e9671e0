"""`python -m tools.art [PREFIX...]` bakes the pictures whose sources changed."""

import argparse
import hashlib
import importlib
import pkgutil
import sys
from pathlib import Path

from tqdm import tqdm

from game.content.files import ContentError
from game.paths import ART, DATA
from tools.art import bake, drawings, puppets
from tools.art.halves import halve
from tools.art.hat_spots import write_hat_spots

STAMPS = DATA / ".cache" / "art"


def sources() -> dict[str, str]:
    """Every SVG by picture name. Files that start with an underscore are parts of others."""
    found = {
        path.relative_to(bake.SOURCES).with_suffix("").as_posix(): path.read_text(encoding="utf-8")
        for path in sorted(bake.SOURCES.rglob("[!_]*.svg"))
        if path.parent.name not in puppets.FOLDERS
    }
    for module in pkgutil.iter_modules(drawings.__path__):
        found |= importlib.import_module(f"{drawings.__name__}.{module.name}").drawings()
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("prefixes", nargs="*", default=[""], help="bake only names that start so")
    prefixes = tuple(parser.parse_args().prefixes)
    baker = Path(bake.__file__).read_text(encoding="utf-8")
    wanted = {name: svg for name, svg in sources().items() if name.startswith(prefixes)}
    for name, source in tqdm(wanted.items(), disable=None):
        svg = bake.with_parts(source)
        target = ART / f"{name}.{'jpg' if 'data-format=' in svg else 'webp'}"
        stamp = STAMPS / name
        digest = hashlib.sha256((baker + svg).encode()).hexdigest()
        if target.exists() and stamp.exists() and stamp.read_text() == digest:
            continue
        for path, data in ((target, bake.bake(svg)), (stamp, digest.encode())):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        halve(target)
    write_hat_spots()
    puppets.bake_changed(name for name in puppets.sources() if f"puppets/{name}".startswith(prefixes))


if __name__ == "__main__":
    try:
        main()
    except ContentError as error:
        sys.exit(str(error))
