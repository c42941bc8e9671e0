from itertools import count

from game.rules.team.gem_river import FISH_MS, Dipped, Fished, GemRiver, Scooped, cargo, pad_under, passes
from game.rules.team.problem import Terms

TERMS = Terms(("cub", "legend"), 3)


def next_pad(river, seat, now=0):
    pads = count(int(pad_under(TERMS, seat, now)) + 2)
    return next(pad for pad in pads if pad not in river.taken and cargo(TERMS, pad) == river.wanted[seat])


def test_the_right_gem_is_scooped_and_another_is_wanted():
    river = GemRiver.start(TERMS)
    pad = next_pad(river, 0)
    after, events = river.press(TERMS, 0, passes(TERMS, pad, 0))
    assert events == [Scooped(0, river.wanted[0])]
    assert after.taken == (pad,)
    assert after.wanted[0] not in river.wanted


def test_a_wrong_gem_stays_in_the_river_and_its_fish_holds_up_the_net():
    river = GemRiver.start(TERMS)
    pad = next_pad(river, 0)
    early = passes(TERMS, pad - 1, 0)
    after, events = river.press(TERMS, 0, early)
    assert (events, after.taken, after.ready_at[0]) == ([Fished(0)], (), early + FISH_MS)
    assert not after.press(TERMS, 0, passes(TERMS, pad, 0)).events


def test_a_cub_may_be_later_than_a_legend():
    river = GemRiver.start(TERMS)
    late = [river.press(TERMS, seat, passes(TERMS, next_pad(river, seat), seat) + 350) for seat in (0, 1)]
    assert [step.events for step in late] == [[Scooped(0, river.wanted[0])], [Dipped(1)]]


def test_one_player_cannot_fill_the_masks_for_two():
    river, now = GemRiver.start(TERMS), 0
    for _ in range(30):
        if river.wanted[1]:
            now = passes(TERMS, next_pad(river, 1, now), 1)
            river = river.press(TERMS, 1, now).state
    assert river.progress(TERMS) == (10, 18)
