"""The workshop's hub, the temple builder, and giving."""

import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from game.content import own
from game.content.temples import TEMPLES
from game.creations import files, gift
from game.flow import new_flow
from game.rules.problems.blocks import EMPTY_SITE
from tools.play.cards import make_a_card, write_chatter
from tools.play.hands import Pointer
from tools.play.pilot import Pilot
from tools.play.temples import GATEWAY, build_a_temple
from tools.play.trail import draw_a_trail


def shots(pilot: Pilot) -> Iterator[str]:
    with TemporaryDirectory() as folder:
        stage, pilot.store.folder = pilot.stage, Path(folder)
        pilot.flow = new_flow(stage.window, stage.canvas, pilot.mixer, pilot.store, stage.stories)
        pilot.stage = pilot.flow.stage
        yield from _shots(pilot, Path(folder))
        pilot.store.writer.wait()


def _shots(pilot: Pilot, folder: Path) -> Iterator[str]:
    def after(*targets: str) -> None:
        for target in targets:
            pilot.click(target)
        pilot.move((5, 5))
        pilot.wait(600)
        pilot.stage.draw()
        while pilot.stage.canvas.loading:  # thumbnails are made in turn, on another thread
            time.sleep(0.01)
            pilot.stage.draw()

    def drop(file: Path) -> None:
        pilot.send(pygame.DROPFILE, file=str(file))
        after()

    pilot.flow.home()
    after("workshop")
    yield "workshop-empty"
    after("new-temple")
    yield "workshop-temple-empty"
    build_a_temple(Pointer(pilot), (*GATEWAY[:3], *EMPTY_SITE[3:]))
    after("play")
    yield "workshop-temple-half"
    build_a_temple(Pointer(pilot), (*EMPTY_SITE[:3], *GATEWAY[3:]))
    pilot.wait(2400)
    yield "workshop-temple-built"
    for temple in sorted(TEMPLES.glob("*.tmx"))[:5]:
        own.start_map(folder, "temple", temple.stem.replace("-", " ").capitalize(), temple.read_bytes())
    own.start_map(folder, "board", "Volcano")
    after("back", "new-trail")
    draw_a_trail(pilot, turns=0.75)
    after("back", "new-card")
    make_a_card(pilot, write_chatter(folder / "story.wav"))
    files.write(folder / "temples" / "Tower.tmx", b"{}")
    after("back")
    yield "workshop-shelves"
    after("card-0", "give")
    yield "workshop-voice"
    after("keep", "back", "temple-0")
    yield "workshop-puzzled"
    after("okay", "temple-1")
    yield "workshop-showcase"
    after("give")
    yield "workshop-given"
    after("okay", "delete")
    yield "workshop-delete"
    after("delete")
    yield "workshop-deleted"
    after("bin")
    yield "workshop-bin"
    after("back")
    drop(next(gift.gifts_folder(folder).glob(f"*{gift.SUFFIX}")))
    yield "workshop-present"
    after("okay")
    drop(folder / "temples" / "Tower.tmx")
    yield "workshop-refused"
    after("okay", "back", "grand")
    yield "lobby-our-own"
