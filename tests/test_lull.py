import sys
import threading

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


def test_turns_are_short_only_meanwhile():
    usual = sys.getswitchinterval()
    with lull.short_turns():
        assert sys.getswitchinterval() < usual
    assert sys.getswitchinterval() == usual
