"""A finished trail is never lost to a surprise or to one touch of the rubber."""

from game.content.trails.surprise import LENGTHS
from tools.play import trail


def roll(pilot):
    pilot.click(f"surprise-{LENGTHS[0]}")
    trail.let_it_dry(pilot)


def on_the_shelf(pilot, home):
    pilot.store.writer.wait()
    return {path: path.read_bytes() for path in home.glob("boards/*.tmx")}


def test_surprises_leave_a_drawn_trail_on_the_shelf_and_replace_only_each_other(pilot, home, drawn):
    hers = on_the_shelf(pilot, home)
    pilot.click("surprise")
    roll(pilot)
    roll(pilot)
    shelf = on_the_shelf(pilot, home)
    assert len(shelf) == 2 and hers.items() < shelf.items()


def test_a_surprise_leaves_a_trail_that_cannot_be_played_yet_on_the_shelf(pilot, home, editor):
    trail.stroke(pilot, trail.wave()[:24])
    trail.let_it_dry(pilot)
    hers = on_the_shelf(pilot, home)
    assert hers and not editor.playable
    pilot.click("surprise")
    roll(pilot)
    assert editor.playable and hers.items() < on_the_shelf(pilot, home).items()


def test_rubbing_out_the_path_leaves_the_finished_trail_on_the_shelf(pilot, home, drawn):
    hers = on_the_shelf(pilot, home)
    pilot.click("rubber")
    pilot.click(drawn.view.lens.place(drawn.value.path[2]))
    trail.let_it_dry(pilot)
    assert not drawn.playable and hers.items() < on_the_shelf(pilot, home).items()
    pilot.click("undo")
    assert drawn.playable and drawn.path in hers
