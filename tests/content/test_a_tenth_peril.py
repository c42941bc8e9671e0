"""A peril, and a track past 77, are data alone."""

import json
import shutil
from contextlib import closing
from xml.etree import ElementTree

from msgspec.structs import replace

from game.catalogue import Choices, new_host
from game.content.boards import STARTER
from game.content.stories import load_stories
from game.paths import AUDIO, LEVELS
from game.rules.lost_city import phases
from game.rules.lost_city.state import Explorer
from game.rules.players import Player
from tools.play.pilot import Pilot

TRACK = """
[[track]]
number = 200
title = "The Giggling Geyser"
instruction.type = "OwnWeapon"
instruction.weapon = "net"
instruction.success = { type = "Safe" }
instruction.failure = { type = "Coins", by = -2 }
"""


def add_a_peril(root):
    """Its track borrows the sound, the words and the staging of track 6. Returns a board that has it."""
    folder = shutil.copytree(LEVELS / "lost-city", root / "levels" / "lost-city")
    tracks, cards = folder / "tracks.toml", folder / "cards.toml"
    tracks.write_text(tracks.read_text("utf-8") + TRACK, "utf-8")
    pile = '[perils]\ngiggling-geyser = [{ track = 200, text = "Stand well back." }]\n'
    cards.write_text(cards.read_text("utf-8").replace("[perils]\n", pile), "utf-8")
    for file in [*AUDIO.rglob("06*.*")]:
        copy = root / "audio" / file.relative_to(AUDIO).with_name(f"200{file.name[2:]}")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(
            file.read_bytes().replace(b"6 = ", b"200 = ", 1) if file.suffix == ".toml" else file.read_bytes()
        )
    recordings = json.loads((AUDIO / "tracks.json").read_bytes())
    (root / "audio" / "tracks.json").write_text(json.dumps([*recordings, {**recordings[5], "number": 200}]))
    board = ElementTree.parse(STARTER)
    next(tile for tile in board.iter("tile") if tile.get("type") == "snake-grove").set(
        "type", "giggling-geyser"
    )
    board.write(root / "geyser.tmx")
    return root / "geyser.tmx"


def test_a_tenth_peril_is_dealt_told_and_obeyed(tmp_path):
    board = add_a_peril(tmp_path)
    stories = load_stories(tmp_path)
    host = new_host("lost-city", (Player("tiger"), Player("frog")), 1, Choices(board=board), stories)
    red = [space.peril for space in host.state.setup.board.trail].index("giggling-geyser")
    position = replace(
        host.state.table,
        explorers=(Explorer(red), Explorer()),
        phase=phases.Drawing("giggling-geyser"),
        rolls=1,
    )
    host.state = replace(host.state, table=position)
    host.game.check(host.state)
    with closing(Pilot(stories=stories)) as pilot:
        pilot.flow.play(host)
        pilot.click("DrawCard")
        pilot.wait_until(lambda: pilot.stage.audio.track == 200)
        pilot.wait(3000)
        pilot.picture()
        assert ("Track 200",) in [each.fitted.lines for each in pilot.stage.canvas.written]
    assert len(stories.perils) == 10 and host.state.table.explorers[0].coins == 1
