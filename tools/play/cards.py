"""Makes a card through the workshop's real editor."""

import math
import wave
from array import array
from collections.abc import Sequence
from pathlib import Path

import pygame

from game.content.cards.card import Card
from game.engine.mixer import RATE
from game.scenes.workshop.card.editor import CardEditor
from tools.play.pilot import Pilot
from tools.play.real_time import await_real


def write_chatter(file: Path, phrases: Sequence[float] = (1.0, 1.0), pause_s: float = 0.8) -> Path:
    """A stand-in for a voice: one note, in syllables, in phrases of these lengths."""
    samples = array("h")
    for seconds in phrases:
        times = (n / RATE for n in range(round(seconds * RATE)))
        samples.extend(
            round(9000 * math.sin(math.tau * 300 * t) * (0.6 - 0.4 * math.cos(math.tau * 4 * t)))
            for t in times
        )
        samples.extend([0] * round(pause_s * RATE))
    with file.open("wb") as content, wave.open(content, "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes(samples.tobytes())
    return file


def editor_of(pilot: Pilot) -> CardEditor:
    assert isinstance(pilot.stage.scene, CardEditor)
    return pilot.stage.scene


def drop_story(pilot: Pilot, recording: Path) -> None:
    editor = editor_of(pilot)
    pilot.send(pygame.DROPFILE, file=str(recording))
    await_mix(pilot, editor)


def await_mix(pilot: Pilot, editor: CardEditor) -> None:
    await_real(pilot, lambda: not editor.telling.working)


def make_a_card(pilot: Pilot, recording: Path | None = None, title: str = "Hippo Tea") -> Card:
    """From an empty editor to its last step, with everything saved."""
    editor = editor_of(pilot)
    for target in ("set-far-river", "next", "add-hippo", "add-parrot", "next"):
        pilot.click(target)
    if recording:
        drop_story(pilot, recording)
    for target in ("next", "sort-oracle", "challenge-52", "next", "pile-death-river", "title"):
        pilot.click(target)
    pilot.send(pygame.TEXTINPUT, text=title)
    pilot.click("done")
    pilot.store.writer.wait()
    return editor.value
