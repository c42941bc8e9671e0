"""The game as a family runs it: its own process, a real window, a real pointer and the real mixer."""

import json
import shutil
import sys
import time
from contextlib import closing, contextmanager
from itertools import count, product

import numpy as np
import pygame
import pytest

from game.catalogue import new_host
from game.content.speech import track_file
from game.engine.geometry import shifted
from game.engine.mixer import RATE
from game.host.autosave import begin
from game.rules.lost_city.events import TrackPlayed
from game.rules.players import Player
from game.rules.problems.blocks import Placed
from game.scenes.problems import adventurer, site
from game.scenes.problems.places import PILE
from game.storage.store import Store
from tests.cli.running import needs_x, run
from tests.storage.helpers import resumed
from tools.play.desktop import Desktop, eventually, running, xvfb
from tools.play.treasure import a_card, with_card

# A busy machine can stall the game, which would pause and wait for ever to be told to go on.
NEVER_PAUSE = "import game.ui.loop; game.ui.loop.STALL_MS = float('inf')"
PLAY = "import sys, game.cli; sys.exit(game.cli.main())"
CONTINUE_AND_NAME_THE_TRACK = """
import threading, time
from game import app
from game.storage.folder import user_folder
from game.storage.store import Store

def name_the_track(audio):
    while not audio.track:
        time.sleep(0.05)
    print(audio.track, flush=True)

def begin(flow):
    flow.resume("lost-city")
    threading.Thread(target=name_the_track, args=[flow.stage.audio], daemon=True).start()

app.run(Store(user_folder()), begin)
"""


@contextmanager
def window(*arguments, **environment):
    command = sys.executable, "-c", f"{NEVER_PAUSE}; {PLAY}", *arguments
    with xvfb((1280, 800)) as display, running(*command, DISPLAY=display, **environment) as game:
        yield Desktop(display, game)


def saved(home):
    """The game as the autosave has it, read from a copy so that the running game is not disturbed."""
    copy = home.with_name("copy")
    shutil.rmtree(copy, ignore_errors=True)
    try:
        shutil.copytree(home, copy)
    except shutil.Error:
        return saved(home)  # a file was replaced under our feet
    with closing(Store(copy)) as store:
        return resumed(store) or saved(home)


def face(desktop, home, resume_at):
    def turned():
        desktop.click(resume_at)
        desktop.click(PILE)
        return saved(home).state.table.card

    eventually(turned, "the card to turn", pause_s=0.6)


@pytest.fixture
def leave_a_game(pilot):
    def leave(kind):
        pilot.store.settings.lessons = False
        with_card(pilot, (Player("tiger", sand_s=180), Player("frog")), a_card(kind))
        pilot.flow.home()
        resume_at = pilot.wait_for("continue-treasure").box.centre
        pilot.close()
        return resume_at

    return leave


@needs_x
def test_a_block_is_dragged_to_the_plinth(home, leave_a_game):
    resume_at = leave_a_game("temple")
    with window() as desktop:
        face(desktop, home, resume_at)

        def landed():
            """The site takes no drag until it has slid in."""
            if block := saved(home).state.table.problem.site[4]:
                return block
            desktop.drag(site.SLOTS[4].centre, shifted(site.SITE.centre, 2 * site.CELL, -80))
            return None

        assert eventually(landed, "the arch to land", pause_s=0.5) == Placed("arch", 0, 6, 0)


@needs_x
def test_the_adventurer_is_snatched_with_the_mouse(home, leave_a_game):
    resume_at = leave_a_game("adventurer")
    with window() as desktop:
        face(desktop, home, resume_at)
        desktop.click(PILE)
        time.sleep(0.5)
        assert saved(home).state.won == ((), ())
        field = adventurer.FIELD

        def snatched():
            for x, y in product(range(0, int(field.w) + 90, 150), range(0, int(field.h) + 110, 190)):
                desktop.click((field.x + x, field.y + y))
            return saved(home).state.won[0]

        assert eventually(snatched, "the snatch") == (a_card("adventurer"),)


@needs_x
def test_play_starts_without_the_menus_and_saves_at_once(home):
    with window("play", "lost-city", "--player", "Даша", "--bots", "2"):
        eventually((home / "lost-city.json").exists, "a save")
        saves = json.loads(run("saves", "--json").stdout)
    assert [(save["game"], save["players"]) for save in saves] == [
        ("lost-city", ["Даша", "Elephant", "Flamingo"])
    ]


def samples(raw):
    return np.frombuffer(raw[: len(raw) // 4 * 4], np.int16)[::2].astype(float)


def likeness(mix, number):
    """The best correlation of three seconds of a track with any part of the mix."""
    part = samples(pygame.Sound(track_file(number)).get_raw())[2 * RATE : 5 * RATE]
    size = 1 << (len(mix) + len(part)).bit_length()
    products = np.fft.irfft(np.fft.rfft(mix, size) * np.fft.rfft(part, size).conj())[: len(mix) - len(part)]
    energy = np.cumsum(mix**2)
    return (products / np.sqrt((energy[len(part) :] - energy[: -len(part)] + 1e6) * (part @ part))).max()


def test_a_drawn_cards_own_track_is_what_the_mixer_plays(home, tmp_path):
    """A save in which a bot is about to draw a card is continued, with the mixer writing to a file."""
    bots = (Player("tiger", bot="medium"), Player("frog", bot="medium"))
    host = new_host("lost-city", bots, seed=3)
    for step in count():
        before = host.state, host.now
        host.advance(host.due.at - host.now)
        played = [
            event for each in host.take_steps() for event in each.events if isinstance(event, TrackPlayed)
        ]
        if played and step > 4:
            break
    host.state, host.now = before
    with closing(Store(home)) as store:
        store.settings.tell_everything = True
        begin(store, host)
    out, number = tmp_path / "mix.raw", played[0].track
    disk = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(out)}
    with running(sys.executable, "-c", NEVER_PAUSE + CONTINUE_AND_NAME_THE_TRACK, **disk) as game:
        assert game.stdout.readline() == f"{number}\n"
        enough = eventually(lambda: out.exists() and out.stat().st_size, "the mixer") + 9 * 4 * RATE
        eventually(lambda: out.stat().st_size > enough, "nine seconds of the track")
    # Only now: on Windows, nobody else may read the file while the mixer has it.
    mix = samples(out.read_bytes())
    pygame.mixer.init(RATE, -16, 2)
    try:
        assert likeness(mix, number) > 0.9
        assert all(likeness(mix, other) < 0.4 for other in (number - 1, number + 1, 1))
    finally:
        pygame.mixer.quit()
