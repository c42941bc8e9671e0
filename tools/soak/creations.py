"""Damages the workshop's files and gifts, and checks that nothing is lost: python -m tools.soak.creations"""

import json
import re
import shutil
import sys
from collections import Counter
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pygame

from game.arguments import Parser
from game.content.files import ContentError
from game.creations import gift
from game.rules.core import chance
from game.scenes.workshop.craft import Craft
from game.scenes.workshop.crafts import crafts
from game.scenes.workshop.news import News
from game.scenes.workshop.showcase import Showcase
from tools.play.pilot import Pilot
from tools.play.workshop import make_all_three

VALUE = re.compile(rb'-?\d+(?:\.\d+)?|(?<=")[a-z][a-z -]*(?=")')
ODD_VALUES = (
    b"",
    b"0",
    b"-1",
    b"1",
    b"7",
    b"0.5",
    b"999999",
    b"1e308",
    b"nan",
    b"cube",
    b"../x",
    b"post",
    b"\xd0\x94",
)


def _mutated(content: bytes, luck: Random) -> bytes:
    at, values, roll = luck.randrange(len(content)), list(VALUE.finditer(content[:50_000])), luck.random()
    if roll < 0.2 or not values:
        return content[:at] + luck.choice((b"", luck.randbytes(4) + content[at + 4 :]))
    if roll < 0.4:
        lines = content.splitlines(keepends=True)
        line = luck.randrange(len(lines))
        return b"".join([*lines[:line], *[lines[line]] * luck.choice((0, 2)), *lines[line + 1 :]])
    value = luck.choice(values)
    other = luck.choice((luck.choice(ODD_VALUES), luck.choice(values)[0]))
    return content[: value.start()] + other + content[value.end() :]


def _files(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def _dropped(pilot: Pilot, craft: Craft, path: Path, luck: Random) -> str:
    """Most have their checksum made right, so that only validation stands in the way."""
    kind, parts = craft.kind, dict(craft.kind.pack(path))
    name = luck.choice(sorted(parts))
    content = gift.encode(gift.Gift(kind.name, "Gift", parts | {name: _mutated(parts[name], luck)}))
    file = kind.folder.parent / f"dropped{gift.SUFFIX}"
    file.write_bytes(_mutated(content, luck) if luck.random() < 0.1 else content)
    before = _files(kind.folder)
    pilot.send(pygame.DROPFILE, file=str(file))
    pilot.wait(50)
    after, scene = _files(kind.folder), pilot.stage.scene
    assert before.items() <= after.items(), "a gift replaced something"
    if not isinstance(scene, News):
        assert after == before, "a refused gift left something behind"
        return "gift refused"
    assert scene.exhibit.playable, "a gift that was added cannot be played"
    if (added := scene.exhibit.path) != path:
        shutil.rmtree(added) if added.is_dir() else added.unlink()
    return "gift added"


def _damaged(pilot: Pilot, craft: Craft, path: Path, luck: Random) -> str:
    file = luck.choice(sorted(_files(path))) if path.is_dir() else path
    good = file.read_bytes()
    file.write_bytes(bad := _mutated(good, luck))
    try:
        pilot.stage.push(showcase := Showcase(pilot.stage, craft.kind.folder.parent, craft, path))
        with suppress(ContentError):
            pilot.stage.push(craft.open(path))
        pilot.wait(50)
        pilot.stage.draw()
        pilot.stage.cut_to(1)
        assert file.read_bytes() == bad, "opening a file changed it"
    finally:
        file.write_bytes(good)
    return "file explained" if showcase.exhibit.fault else "file opened"


def soak(pilot: Pilot, folder: Path, numbers: range) -> Counter[str]:
    """The data folder holds one creation of each kind. A trial that fails is named on stderr."""
    fates: Counter[str] = Counter()
    made = [(craft, craft.kind.made()[0]) for craft in crafts(pilot.flow, folder)]
    pilot.flow.home()
    for number in numbers:
        luck = chance(number, "creation")
        craft, path = luck.choice(made)
        pilot.stage.cut_to(1)
        try:
            fates[f"{craft.kind.name} {luck.choice((_dropped, _damaged))(pilot, craft, path, luck)}"] += 1
        except Exception as error:
            fates["failed"] += 1
            print(f"mutation {number}, of a {craft.kind.name}: {error!r}", file=sys.stderr)
    return fates


def main() -> None:
    parser = Parser(prog="python -m tools.soak.creations", description=__doc__)
    parser.add_argument("--mutations", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first trial")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch, closing(Pilot((320, 180), home := Path(scratch) / "home")) as pilot:
        make_all_three(pilot, Path(scratch))
        fates = soak(pilot, home, range(options.first, options.first + options.mutations))
    print(json.dumps(dict(sorted(fates.items()))))
    sys.exit(bool(fates["failed"]))


if __name__ == "__main__":
    main()
