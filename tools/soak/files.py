"""`python -m tools.soak.files` damages each file of a family's folder, and opens the screens that read it."""

import json
import os
import random
import sys
import traceback
from collections import Counter
from contextlib import closing
from fnmatch import fnmatch
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import msgspec
import pygame
from msgspec.structs import replace

from game.arguments import Parser
from game.catalogue import GAMES, Choices
from game.content.files import ContentError
from game.creations import gift
from game.engine import placement, sdl
from game.rules.core import chance
from game.rules.players import Player
from game.scenes.album.album import Story
from game.scenes.playing import GameScene
from game.scenes.workshop.craft import Craft
from game.scenes.workshop.crafts import crafts
from game.scenes.workshop.editor import Editor
from game.scenes.workshop.showcase import Showcase
from tools.play import quick_pictures
from tools.play.pilot import Pilot
from tools.soak.home import TOLD_TRACK, files_in, furnish, home_files, shipped_stories
from tools.soak.mutate import ODD_TEXTS, mutate_bytes, mutate_json, mutate_xml
from tools.soak.saves import play_on
from tools.soak.toddler import Toddler

# Saved games have a run of their own, in `saves`.
KINDS = {
    "trail": "boards/*.tmx",
    "temple": "temples/*.tmx",
    "card": "cards/*",
    "gift": "gifts/*",
    "deleted": "set-aside/deleted/*",
    "take": "narration/*",
    "family": "family.json",
    "settings": "settings.json",
    "window": "window.json",
}
OFTEN = ("trail", "trail", "temple", "card", "gift")
BOTS = (Player("tiger", bot="medium"), Player("frog", bot="random"))
SIZE = (320, 180)
EDITS = 60  # events
WAV_HEADER = 44  # bytes


def mutation(number: int, folder: Path) -> tuple[str, str]:
    """Returns the kind of file and its fate. Raises if the game breaks, or changes a file that it refused."""
    random.seed(number)
    luck, kinds = chance(number, "file"), (*KINDS, *OFTEN)
    kind = kinds[number % len(kinds)]
    name = luck.choice([each for each in home_files() if fnmatch(each, KINDS[kind])])
    path, bad = folder / name, _mutated(name, home_files()[name], luck)
    furnish(folder)
    path.write_bytes(bad)
    with closing(Pilot(SIZE, folder, shipped_stories())) as pilot:
        pilot.store.settings.lessons = False
        loaded = _open(pilot, kind, path, luck)
        pilot.store.close()
        assert "cannot-save" not in [each.kind for each in pilot.store.take_notices()], "it cannot be saved"
    if not loaded and kind not in ("settings", "window"):  # those keep what they can, and are written anew
        assert bad in files_in(folder).values(), "the refused file was not kept"
    return kind, "loaded" if loaded else "refused"


def _mutated(name: str, content: bytes, luck: Random) -> bytes:
    if name.endswith(".wav") and luck.random() < 0.8:
        return mutate_bytes(content[:WAV_HEADER], luck) + content[WAV_HEADER:]
    if luck.random() < 0.2 or name.endswith((".wav", ".txt")):
        return mutate_bytes(content, luck)
    if name.endswith(".json"):
        return mutate_json(content, content, luck)
    return mutate_xml(content, luck) if name.endswith(".tmx") else _mutated_gift(content, luck)


def _mutated_gift(content: bytes, luck: Random) -> bytes:
    """Its checksum is made right again."""
    given = msgspec.msgpack.decode(content[len(gift.SIGNATURE) + 5 :], type=gift.Gift)
    name, text = luck.choice([*given.parts]), luck.choice((*ODD_TEXTS, "trail", "temple", "card"))
    damaged = replace(given, parts=given.parts | {name: _mutated(name, given.parts[name], luck)})
    others = {each: part for each, part in given.parts.items() if each != name}
    changes = (replace(given, title=text), replace(given, kind=text), replace(given, parts=others))
    return gift.encode(damaged if luck.random() < 0.7 else luck.choice(changes))


def _open(pilot: Pilot, kind: str, path: Path, luck: Random) -> bool:
    """Returns whether the game took the file."""
    folder, notices = pilot.store.folder, pilot.store.take_notices()
    assert folder
    by_name = {craft.kind.name: craft for craft in crafts(pilot.flow, folder)}
    pilot.flow.home()
    match kind:
        case "trail" | "temple":
            return _use(pilot, by_name[kind], path, luck)
        case "card":
            return _use(pilot, by_name[kind], path.parent, luck)
        case "gift":
            return _unwrap(pilot, list(by_name.values()), path, luck)
        case "deleted":
            pilot.flow.workshop()
            pilot.click("bin")
            _look(pilot, frames=4)
            _fiddle(pilot, luck)
            return True
        case "take":
            _listen(pilot, TOLD_TRACK)
            return pilot.flow.takes.story(TOLD_TRACK) is not None
        case "window":
            last = placement.recall(path)
            rect, screen = placement.choose(last, sdl.screens())
            assert screen.whole.contains(rect), "the window is off the screen"
            return last is not None
    for name in ("fame", "settings", luck.choice([*GAMES])):
        pilot.flow.home()
        _look(pilot)
        pilot.click(name)
        _look(pilot)
        _fiddle(pilot, luck)
    return not notices


def _unwrap(pilot: Pilot, every: list[Craft], file: Path, luck: Random) -> bool:
    before, made = _creations(every), {path for craft in every for path in craft.kind.made()}
    pilot.send(pygame.DROPFILE, file=str(file))
    _look(pilot)
    after = _creations(every)
    assert before.items() <= after.items(), "a gift replaced something"
    for craft in every:
        for path in set(craft.kind.made()) - made:
            assert craft.thumbnail(path).playable, "a gift was added that cannot be played"
            return _use(pilot, craft, path, luck)
    assert after == before, "a refused gift left something behind"
    return False


def _creations(every: list[Craft]) -> dict[Path, bytes]:
    folders = (craft.kind.folder for craft in every)
    return {folder / name: content for folder in folders for name, content in files_in(folder).items()}


def _use(pilot: Pilot, craft: Craft, path: Path, luck: Random) -> bool:
    """Shows a creation, plays it, gives it away and changes it, as far as the workshop allows."""
    folder = craft.kind.folder.parent
    pilot.stage.push(showcase := Showcase(pilot.stage, folder, craft, path))
    _look(pilot)
    if fault := showcase.exhibit.fault:
        assert fault.cause and "\n" not in fault.cause, "the cause is not one line"
        return False
    if showcase.exhibit.playable:
        _give(craft, path)
        _play(pilot, craft.kind.name, path)
    pilot.flow.home()
    before = files_in(craft.kind.folder)
    pilot.stage.push(craft.open(path))
    _look(pilot)
    pilot.store.writer.wait()
    assert before.items() <= files_in(craft.kind.folder).items(), "opening a file changed it"
    _fiddle(pilot, luck)
    pilot.store.writer.wait()
    craft.thumbnail(path)  # whatever the editor saved can be read again
    return True


def _give(craft: Craft, path: Path) -> None:
    try:
        file = gift.give(craft.kind, path, gift.gifts_folder(craft.kind.folder.parent))
    except ContentError:
        return  # as for a card whose recording is damaged
    gift.receive(file, [craft.kind])


def _play(pilot: Pilot, kind: str, path: Path) -> None:
    if kind == "card":
        pilot.stage.stories.admit_own()
        _listen(pilot, int(path.name))
        pilot.flow.start("lost-city", BOTS, Choices(first_card=int(path.name)))
    elif kind == "trail":
        pilot.flow.start("grand", BOTS, Choices(board=path))
    else:
        pilot.flow.start("treasure", BOTS, Choices())
    game = next(scene for scene in pilot.stage.scenes if isinstance(scene, GameScene))
    if kind == "trail":
        _look(pilot)
    pilot.stage.quit()
    play_on(game.host)


def _listen(pilot: Pilot, track: int) -> None:
    pilot.stage.push(Story(pilot.stage, pilot.flow.takes, set(), track))
    _look(pilot, frames=6)


def _look(pilot: Pilot, frames: int = 1) -> None:
    for _ in range(frames):
        pilot.step([], 600)
    pilot.stage.draw()


def _fiddle(pilot: Pilot, luck: Random) -> None:
    """Until the screen is left. An editor's green button would start a game."""
    toddler, scene = Toddler(luck), pilot.stage.scene
    for _ in range(EDITS):
        if scene not in pilot.stage.scenes or (isinstance(scene, Editor) and pilot.stage.scene is not scene):
            return
        toddler.act(pilot)
    if pilot.stage.scenes:
        pilot.stage.draw()


def main() -> None:
    parser = Parser(prog="python -m tools.soak.files", description=__doc__)
    parser.add_argument("--mutations", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first trial")
    options = parser.parse_args()
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    fates: Counter[str] = Counter()
    for number in range(options.first, options.first + options.mutations):
        with (
            TemporaryDirectory() as folder,
            quick_pictures.remembered(),
            quick_pictures.made_only_when_drawn(),
        ):
            try:
                fates[" ".join(mutation(number, Path(folder)))] += 1
            except Exception:
                fates["failed"] += 1
                print(f"--first {number} --mutations 1", traceback.format_exc(), file=sys.stderr)
    print(json.dumps(dict(sorted(fates.items()))))
    sys.exit(bool(fates["failed"]))


if __name__ == "__main__":
    main()
