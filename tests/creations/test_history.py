from game.creations.history import MOST_STEPS, History


def test_a_change_after_an_undo_drops_what_was_undone():
    history = History("a")
    history.add("b")
    history.add("c")
    history.undo()
    history.undo()
    assert (history.value, history.can_undo) == ("a", False)
    history.redo()
    history.add("d")
    assert not history.can_redo
    history.undo()
    assert history.value == "b"


def test_only_the_latest_steps_are_kept():
    history = History(0)
    for number in range(1, MOST_STEPS + 6):
        history.add(number)
    for _ in range(MOST_STEPS):
        history.undo()
    assert (history.value, history.can_undo) == (5, False)
