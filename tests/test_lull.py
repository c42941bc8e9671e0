import sys
import threading

import pytest

from game import lull


def test_a_busy_thread_waits_for_the_end_of_a_frame(monkeypatch):
    monkeypatch.setattr(lull, "LONGEST_WAIT_S", 60)
    thread = threading.Thread(target=lull.give_way)
    with lull.frame():
        lull.give_way()  # the frame's own thread never waits
        thread.start()
        thread.join(0.05)
        assert thread.is_alive()
    thread.join()


def test_a_frame_that_waits_for_the_thread_holds_it_up_only_once():
    thread = threading.Thread(target=lambda: [lull.give_way() for _ in range(100_000)], daemon=True)
    with lull.frame():
        thread.start()
        thread.join(60)
        assert not thread.is_alive()


def test_what_is_put_off_is_done_in_order_however_the_frame_ends():
    done = []
    lull.after_frame(lambda: done.append("at once"))
    with pytest.raises(ZeroDivisionError), lull.frame():
        lull.after_frame(lambda: done.append("first"))
        lull.after_frame(lambda: done.append("second"))
        assert done == ["at once"]
        raise ZeroDivisionError
    assert done == ["at once", "first", "second"]


def test_turns_are_short_only_meanwhile():
    usual = sys.getswitchinterval()
    with lull.short_turns():
        assert sys.getswitchinterval() < usual
    assert sys.getswitchinterval() == usual
