"""What a family does at the CD player."""

import pygame

from game.scenes.cd_player.player import CdPlayer
from game.scenes.menus.message import Message
from tests.narration.sounds import TRACK
from tools.play.real_time import await_real


def open_player(pilot):
    pilot.flow.home()
    pilot.click("cd-player")
    dial(pilot, f"{TRACK:02}")


def dial(pilot, digits):
    for digit in digits:
        pilot.key(getattr(pygame, f"KSCAN_{digit}"))


def await_mix(pilot):
    await_real(pilot, lambda: not (isinstance(pilot.stage.scene, CdPlayer) and pilot.stage.scene.mixing))


def drop(pilot, file):
    pilot.send(pygame.DROPFILE, file=str(file))
    await_mix(pilot)


def told(pilot):
    """The message on the screen, and the sentence that is spoken with it."""
    assert isinstance(pilot.stage.scene, Message)
    return f"{pilot.stage.scene.words} {pilot.stage.audio.caption.text}"


def heard(pilot):
    """Each sentence from here to the end, and whether it came with the instruction."""
    audio, sentences = pilot.stage.audio, {}
    for _ in range(10_000):
        if not audio.track:
            break
        if audio.caption:
            sentences.setdefault((audio.caption.start, audio.caption.text), audio.at_instruction)
        pilot.stage.step([], 20)
    return [(text, instruction) for (_, text), instruction in sentences.items()]
