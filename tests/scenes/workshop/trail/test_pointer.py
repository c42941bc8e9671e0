import math
from typing import get_args
from xml.etree import ElementTree

import pygame
import pytest

from game.content import own
from game.content.boards import load_board
from game.content.files import ContentError
from game.content.landmarks import art_of
from game.content.speech import load_lines
from game.content.trails.complete import Cause
from game.content.trails.draft import RIVER, TEMPLE
from game.content.trails.surprise import LENGTHS
from game.engine.geometry import shifted
from game.scenes.workshop.trail.advice import HINTS
from game.scenes.workshop.trail.places import SHEET, TRAY
from tools.play import trail
from tools.trails.strokes import scribble

CORNER = SHEET.x + 90, SHEET.y + 90  # open jungle, far from the wave's end


def stamps(editor, kind):
    return [stamp for stamp in editor.value.stamps if stamp.kind == kind]


def place(editor, at):
    return editor.view.lens.place(at)


def saved(pilot, editor):
    pilot.store.writer.wait()
    return load_board(editor.path, pilot.stage.stories.perils)


def pixel_of(pilot, at):
    return [round(each) for each in pilot.stage.canvas.to_pointer(at)]


def colour(pilot, at):
    return pilot.picture().get_at(pixel_of(pilot, at))


def is_path(pixel):
    return pixel.r > 140 and pixel.r > pixel.g > pixel.b


def test_a_stroke_is_saved_as_a_board_and_played_with_one_press(pilot, known_family, editor):
    assert not editor.path.exists()
    trail.draw_a_trail(pilot)
    board = saved(pilot, editor)
    assert "spider-hollow" in {space.peril for space in board.trail}
    assert all(
        min(math.dist(place(editor, space.at), at) for at in trail.wave()) < 70 for space in board.trail
    )
    pilot.click("play")
    assert pilot.stage.scene.host.state.setup.board.trail == board.trail


def test_a_stroke_shows_in_the_next_frame_and_the_painting_takes_over(pilot, editor):
    pilot.stage.settings.calm = True
    start = place(editor, editor.value.path[0])
    end, between = shifted(start, 500, 0), shifted(start, 300, 22)
    pilot.wait(1000)
    trail.let_it_dry(pilot)
    pilot.wait(1000)
    assert not is_path(colour(pilot, between))
    pilot.press(start)
    pilot.move(end)
    pilot.stage.draw(live=True)  # as in play, where other pictures may come a frame late
    assert is_path(pilot.stage.canvas.snapshot().get_at(pixel_of(pilot, between)))
    pilot.release(end)
    trail.let_it_dry(pilot)
    assert editor.view.land.painted == editor.view.board
    assert is_path(colour(pilot, between))
    pilot.click("undo")
    trail.let_it_dry(pilot)
    assert not is_path(colour(pilot, between))


def test_an_undo_in_the_very_frame_of_the_lift_takes_back_that_stroke(pilot, drawn):
    before, start = drawn.value, place(drawn, drawn.value.path[5])
    pilot.press(start)
    pilot.release(shifted(start, -110, -60))
    pilot.key(pygame.KSCAN_BACKSPACE)
    pilot.wait(500)
    assert drawn.value == before
    pilot.click("redo")
    assert drawn.value.path != before.path


def test_spaces_sing_as_they_appear(pilot, editor, heard):
    trail.stroke(pilot, trail.wave())
    assert len({name for name in heard if name.startswith("relay-catch")}) == 4
    assert heard.count("sting-happy") == 1


def test_a_first_stroke_brings_the_compass_to_the_finger(pilot, editor):
    trail.stroke(pilot, trail.wave()[::-1])
    assert editor.playable
    assert math.dist(place(editor, editor.value.path[0]), trail.wave()[-1]) < 5


def test_a_finger_can_lift_and_carry_on_anywhere(pilot, editor):
    line = trail.wave()
    for start in range(0, 100, 10):
        trail.stroke(pilot, line[start : start + 11])
    assert editor.playable
    assert math.dist(place(editor, editor.value.path[-1]), line[-1]) < 80


def test_taps_draw_from_dot_to_dot(pilot, editor):
    for at in trail.wave()[:56:7]:
        pilot.click(at)
    assert editor.playable


def test_a_stray_tap_changes_nothing(pilot, drawn):
    before = drawn.value
    for at in (CORNER, place(drawn, before.path[12]), place(drawn, stamps(drawn, TEMPLE)[0].at)):
        pilot.click(at)
    assert drawn.value == before


def test_the_parrot_waits_and_then_points_at_the_end_of_a_short_trail(pilot, editor, heard):
    trail.stroke(pilot, trail.wave()[:20])
    assert not editor.parrot.pointing_at
    pilot.wait(1100)
    assert editor.parrot.pointing_at == place(editor, editor.value.path[-1])
    pilot.click("play")
    assert pilot.stage.scene is editor
    assert heard.count("trail-longer") == 2


def test_every_hint_has_a_line():
    assert {HINTS[cause] for cause in get_args(Cause)} <= set(load_lines())


@pytest.mark.parametrize("dragged", [True, False])
def test_a_stamp_lands_where_it_is_put_and_tells_its_joke(pilot, drawn, heard, dragged):
    if dragged:
        trail.stamp(pilot, "tapir", CORNER)
    else:
        pilot.click("stamp-tapir")
        pilot.click(CORNER)
    assert min(math.dist(place(drawn, each.at), CORNER) for each in stamps(drawn, "tapir")) < 5
    assert art_of("tapir").sound in heard


def test_every_stamp_in_the_tray_can_be_put_down(pilot, drawn):
    before = drawn.value
    for kind in [name.removeprefix("stamp-") for name in pilot.targets() if name.startswith("stamp-")]:
        trail.stamp(pilot, kind, shifted(SHEET.centre, 100, -200))
        assert any(not stamp.supplied for stamp in drawn.value.stamps), kind
        pilot.click("undo")
        assert drawn.value == before


def test_a_river_follows_the_finger(pilot, drawn):
    pilot.click("stamp-river")
    trail.stroke(pilot, [CORNER, shifted(CORNER, 0, 450)])
    assert all(abs(place(drawn, at)[0] - CORNER[0]) < 5 for at in stamps(drawn, RIVER)[-1].line)


def test_a_picture_can_be_dragged_about_and_back_into_the_tray(pilot, drawn):
    trail.stamp(pilot, "tapir", CORNER)
    count, further = len(stamps(drawn, "tapir")), shifted(CORNER, 0, 150)
    trail.stroke(pilot, [CORNER, further])
    assert len(stamps(drawn, "tapir")) == count
    assert min(math.dist(place(drawn, each.at), further) for each in stamps(drawn, "tapir")) < 5
    trail.stroke(pilot, [further, TRAY.centre])
    assert len(stamps(drawn, "tapir")) == count - 1


def test_the_path_can_be_dragged(pilot, drawn):
    start = place(drawn, drawn.value.path[5])
    end = shifted(start, -110, -60)
    trail.stroke(pilot, [start, end])
    assert min(math.dist(place(drawn, space.at), end) for space in saved(pilot, drawn).trail) < 45


def test_the_rubber_cuts_the_path_and_undo_mends_it(pilot, drawn):
    before = drawn.value
    pilot.click("rubber")
    pilot.click(place(drawn, before.path[30]))
    assert len(saved(pilot, drawn).trail) == 30
    pilot.click("undo")
    assert len(saved(pilot, drawn).trail) == len(before.path)


def test_the_pencil_comes_back_once_the_path_is_cut(pilot, drawn):
    pilot.click("rubber")
    pilot.click(place(drawn, drawn.value.path[6]))
    end = place(drawn, drawn.value.path[-1])
    trail.stroke(pilot, [end, shifted(end, 1100, 0)])
    assert drawn.playable


def test_the_temple_comes_back_and_a_slip_from_it_spares_the_path(pilot, drawn, heard):
    before = drawn.value
    pilot.click("rubber")
    trail.stroke(pilot, [place(drawn, stamps(drawn, TEMPLE)[0].at), place(drawn, before.path[-2])])
    assert stamps(drawn, TEMPLE)
    assert drawn.value.path == before.path
    assert "trail-needed" in heard


def test_surprises_come_in_the_lengths_asked_and_say_so(pilot, editor, heard):
    pilot.click("surprise")
    sizes = []
    for minutes in LENGTHS:
        pilot.click(f"surprise-{minutes}")
        trail.let_it_dry(pilot)
        sizes.append(len(saved(pilot, editor).trail))
        pilot.click("time")
    assert sizes == sorted(set(sizes))
    lengths = ["trail-quick", "trail-middling", "trail-long"]
    assert [name for name in heard if name in lengths] == lengths


@pytest.mark.parametrize("leave", ["quit", "escape", "focus"])
def test_leaving_in_the_middle_of_a_stroke_keeps_it(pilot, editor, leave):
    pilot.press(trail.wave()[0])
    trail.trace(pilot, trail.wave())
    if leave == "escape":
        pilot.key(pygame.KSCAN_ESCAPE)
    else:
        pilot.send(pygame.QUIT if leave == "quit" else pygame.WINDOWFOCUSLOST)
    pilot.wait(400)
    assert len(saved(pilot, editor).trail) > 30


def test_a_trail_can_be_named_but_need_not_be(pilot, drawn):
    assert saved(pilot, drawn).title == "Trail 1"
    pilot.click("name")
    pilot.send(pygame.TEXTINPUT, text="Zoë's <way> ")
    pilot.click("done")
    assert saved(pilot, drawn).title == "Zoë's <way>"
    pilot.click("undo")
    assert saved(pilot, drawn).title == "Trail 1"


def test_a_kept_trail_opens_as_it_was_and_no_surprise_can_replace_it(pilot, drawn):
    pilot.click("back")
    content = drawn.path.read_bytes()
    pilot.click("trail-0")
    pilot.click("change")
    assert trail.editor_of(pilot).value.path == drawn.value.path
    assert "surprise" not in pilot.targets()
    pilot.click("back")
    assert drawn.path.read_bytes() == content


def test_scribbling_over_everything_ends_in_a_trail_or_a_pointing_parrot(pilot, editor):
    for number in range(9):
        _, stroke, _ = scribble(number, editor.value.path[0])
        line = [place(editor, at) for at in stroke]
        pilot.press(line[0])
        for at in line[::3]:
            pilot.move(at)
        pilot.release(line[-1])
        pilot.wait(1500)
        if len(editor.value.path) > 1:
            assert saved(pilot, editor) if editor.playable else SHEET.holds(editor.parrot.pointing_at)
    trail.let_it_dry(pilot)


def test_with_less_motion_nothing_flies_or_walks(pilot, editor):
    pilot.stage.settings.calm = True
    pilot.press(trail.wave()[0])
    trail.trace(pilot, trail.wave())
    assert not editor.effects.busy
    pilot.release(trail.wave()[-1])
    trail.let_it_dry(pilot)
    pilot.wait(1500)
    assert not editor.view.busy


def test_green_pressed_before_a_surprise_has_come_plays_it(pilot, known_family, editor):
    pilot.click("surprise")
    for name in (f"surprise-{LENGTHS[0]}", "play"):
        at = pilot.targets()[name].box.centre
        pilot.press(at)
        pilot.release(at)
    assert pilot.stage.scene.host.state.setup.board.title == editor.value.title


def test_a_map_broken_in_tiled_is_mended_and_plays(pilot, known_family, home):
    path = own.start_map(home, "board", "Volcano")
    tree = ElementTree.parse(path)
    spaces = tree.find("objectgroup[@name='Spaces']")
    del spaces[12:15]
    tree.write(path)
    with pytest.raises(ContentError):
        load_board(path, pilot.stage.stories.perils)
    pilot.flow.home()
    for name in ("workshop", "trail-0", "change", "play"):
        pilot.click(name)
    assert pilot.stage.scene.host.state.setup.board.title == "Volcano"
