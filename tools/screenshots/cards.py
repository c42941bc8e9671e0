"""Making a card, and meeting it in the CD player and in a game."""

import os
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame

from game.catalogue import Choices
from game.flow import new_flow
from game.scenes.lost_city.scene import LostCityScene
from tools.play import lost_city
from tools.play.cards import await_mix, drop_story, editor_of, write_chatter
from tools.play.hands import Pointer
from tools.play.pilot import Pilot
from tools.play.real_time import await_real
from tools.screenshots.cd_player import chatter, pcm
from tools.screenshots.treasure import FAMILY


def shots(pilot: Pilot) -> Iterator[str]:
    with TemporaryDirectory() as folder:
        stage, pilot.store.folder = pilot.stage, Path(folder)
        pilot.flow = new_flow(stage.window, stage.canvas, pilot.mixer, pilot.store, stage.stories)
        pilot.stage = pilot.flow.stage
        yield from _making(pilot, Path(folder))
        yield from _playing(pilot)
        pilot.stage.quit()
        pilot.store.writer.wait()


def _after(pilot: Pilot, *targets: str, ms: float = 1400) -> None:
    for target in targets:
        pilot.click(target)
    pilot.move((5, 5))
    for wait in (ms, 400):  # the first frame after a change of scene shows only the curtain
        pilot.wait(wait)
        pilot.stage.draw()
        while pilot.stage.canvas.loading:
            time.sleep(0.002)
            pilot.stage.canvas.begin()


def _making(pilot: Pilot, folder: Path) -> Iterator[str]:
    pilot.flow.home()
    _after(pilot, "workshop", "new-card")
    editor = editor_of(pilot)
    yield "card-place"
    _after(
        pilot, "set-far-river", "next", "add-hippo", "add-parrot", "page-back", "page-back", "add-custard-pie"
    )
    yield "card-props"
    _after(pilot, "page-on", "page-on")
    yield "card-puppets"
    _after(pilot, "next")
    yield "card-story"
    with patch.dict(os.environ, SDL_AUDIODRIVER="none"):
        pilot.click("record")
        await_mix(pilot, editor)
    _after(pilot)
    yield "card-no-microphone"
    (folder / "heard.raw").write_bytes(pcm(chatter(60)))
    heard = str(folder / "heard.raw")
    with patch.dict(os.environ, SDL_AUDIODRIVER="disk", SDL_LOGGING="quiet", SDL_DISKAUDIOFILEIN=heard):
        pilot.click("record")
        await_real(pilot, lambda: "finish" in pilot.targets())
    _after(pilot, ms=0)
    yield "card-recording"
    editor.telling.recorder.hang_up()
    drop_story(pilot, write_chatter(folder / "memo.wav", (1.5, 2, 1, 1.5)))
    _after(pilot, ms=3400)
    yield "card-speakers"
    _after(pilot, "next", ms=5000)  # until the parrot's hand has gone
    yield "card-challenge"
    _after(pilot, "sort-luck")
    yield "card-luck"
    pilot.click("sort-oracle")
    pilot.click("challenge-52")
    pilot.wait_until(lambda: editor.preview and editor.preview.show.ending)
    _after(pilot, ms=1300)
    yield "card-ending"
    _after(pilot, "next", "pile-death-river")
    yield "card-finished"
    pilot.click("title")
    pilot.send(pygame.TEXTINPUT, text="Hippo Wants a Pie")
    _after(pilot)
    yield "card-title"
    _after(pilot, "done", "back")
    yield "card-on-the-shelf"


def _playing(pilot: Pilot) -> Iterator[str]:
    pilot.flow.home()
    _after(pilot, "cd-player", "tracks", "ours")
    yield "card-track-list"
    _after(pilot, "track-1001")
    yield "card-cd-player"
    pilot.flow.start("lost-city", FAMILY, Choices(), seed=1)
    scene = pilot.stage.scene
    assert isinstance(scene, LostCityScene)
    for _ in range(400):
        if len(scene.race.table.played) == 1:
            lost_city.move(Pointer(pilot), scene)
            pilot.wait(100)
    pilot.wait_until(lambda: scene.display.card.turned == 1)
    _after(pilot, ms=0)
    yield "card-dealt"
    pilot.wait_until(lambda: pilot.stage.audio.at_instruction)
    _after(pilot)
    yield "card-its-challenge"
