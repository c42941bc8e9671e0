import time

from game.content.trails.draft import new_draft
from game.content.trails.file import map_bytes
from game.content.trails.pen import drawn
from game.creations import files
from game.scenes.menus import board_choice
from game.scenes.menus.board_choice import BoardChoice
from tests.content.maps import Draft
from tests.shipped import load_board


def click(pilot, *names):
    for name in names:
        pilot.click(name)
    return pilot.stage.scene


def wait_for_a_surprise(pilot):
    """It is made on another thread, in real time."""
    for _ in range(3000):
        pilot.wait(30)
        if "choose" in pilot.targets():
            return
        time.sleep(0.01)
    raise TimeoutError


def surprise(pilot):
    pilot.flow.home()
    click(pilot, "lost-city", "board", "surprise", "minutes-10")
    wait_for_a_surprise(pilot)


def test_a_surprise_is_played_without_joining_the_familys_boards(pilot, home):
    surprise(pilot)
    board = click(pilot, "choose", "start").host.state.setup.board
    assert board == load_board(home / "surprise" / "Surprise.tmx") and len(board.trail) < 36
    assert not (home / "boards").exists()


def test_a_surprise_is_kept_once_and_is_then_on_offer(pilot, home):
    surprise(pilot)
    click(pilot, "keep", "keep", "back", "more")
    (kept,) = (home / "boards").glob("*.tmx")
    assert click(pilot, f"board-{kept.stem}", "start").host.state.setup.board == load_board(kept)


def test_a_surprise_that_cannot_be_saved_says_so(pilot, home):
    surprise(pilot)
    home.mkdir(parents=True, exist_ok=True)
    (home / "surprise").write_text("in the way")
    assert "cannot be saved" in click(pilot, "choose").words


def test_unfinished_and_broken_maps_have_cards_that_lead_to_the_workshop(pilot, home):
    unfinished = home / "boards" / "half.tmx"
    files.write(unfinished, map_bytes(drawn(new_draft(), [(130, 830), (600, 700)])))
    broken, opened = Draft(home / "boards"), []
    broken.change("yellow", 14)
    broken.save()
    pilot.flow.home()
    pilot.stage.push(BoardChoice(pilot.stage, home, pilot.flow.games["lost-city"], 2, print, opened.append))
    click(pilot, "more", "board-half")
    pilot.picture()
    assert {"Not finished yet", "Needs mending"} <= {
        " ".join(each.fitted.lines) for each in pilot.stage.canvas.written
    }
    assert "no jetty" in click(pilot, "board-starter").words
    click(pilot, "mend")
    assert opened == [unfinished, broken.path]


def test_only_the_maps_on_this_page_and_the_next_are_read(pilot, home, monkeypatch):
    for number in range(60):
        files.write(home / "boards" / f"{number:02}.tmx", b"<map")
    read = []
    monkeypatch.setattr(
        board_choice, "load_board", lambda file, _: read.append(file.stem) or load_board(file)
    )
    pilot.flow.home()
    click(pilot, "lost-city", "board")
    pilot.wait(1500)
    assert read == ["lost-city", "short-trail", "00", "01"]


def test_the_last_board_is_remembered_for_as_long_as_it_is_there(pilot, known_family, home):
    surprise(pilot)
    chosen = home / "surprise" / "Surprise.tmx"
    game = click(pilot, "choose", "back", "lost-city", "start")
    assert game.host.state.setup.board == load_board(chosen)
    chosen.unlink()
    pilot.flow.home()
    assert len(click(pilot, "grand", "start").race.setup.board.trail) > 36
