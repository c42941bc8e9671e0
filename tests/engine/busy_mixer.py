"""Keeps the GIL and the mixer's lock both busy, and exits with an error if they stop each other."""

import faulthandler

from game.engine.mixer import Mixer
from game.ui.audio import Audio
from tests.shipped import STORIES

if __name__ == "__main__":
    mixer = Mixer()
    mixer.open()
    audio = Audio(mixer, STORIES, lambda track: None)
    audio.play_track(2)
    for step in range(2000):
        faulthandler.dump_traceback_later(60, exit=True)
        audio.effect("hover")
        if step % 40 == 0:
            audio.say("okay", at_once=True)
        elif step % 40 == 20:
            audio.hush()
        audio.update(15)
        sum(range(150_000))
    mixer.close()
