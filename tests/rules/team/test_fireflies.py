from msgspec.structs import replace

from game.rules.team.fireflies import Fireflies, Found, Peeked, Pointed, Swapped, WokeMoth, stay_ms
from game.rules.team.problem import Terms

TERMS = Terms(("cub", "legend"), 1)
RING = Fireflies.start(TERMS)
PLACES = [RING.tiles.index(RING.wanted(TERMS, seat)) for seat in TERMS.seats]
NOBODYS = next(place for place in range(10) if place not in PLACES)


def turn(ring, seat, place, terms=TERMS):
    fly = ring.flies[seat]
    hops = (place - fly.place - 1) % 10
    return ring.press(terms, seat, fly.leaves + hops * stay_ms(terms, seat) + 1)


def test_a_picture_is_found_only_by_the_one_who_holds_it():
    assert turn(RING, 0, PLACES[0]).events == [Found(0, PLACES[0], RING.wanted(TERMS, 0))]
    ring, events = turn(RING, 1, PLACES[0])
    assert (events, ring.progress(TERMS)[0]) == ([Peeked(1, PLACES[0])], 0)
    assert turn(ring, 1, PLACES[0]).events == [Pointed(PLACES[0])]


def test_a_needless_second_look_wakes_the_moth_and_a_cub_is_then_reminded():
    ring = replace(RING, seen=RING.tiles)
    assert ring.hint(TERMS, 0) is None
    for seat in TERMS.seats:
        ring, events = turn(ring, seat, NOBODYS)
        assert events == [WokeMoth(NOBODYS)]
    assert [ring.hint(TERMS, seat) for seat in TERMS.seats] == [PLACES[0], None]


def test_the_monkey_swaps_two_hidden_tiles():
    terms = Terms(("cub",), 1, twists=("monkey",))
    ring, (_, swap) = turn(Fireflies.start(terms), 0, PLACES[0], terms)
    assert isinstance(swap, Swapped)
    moved = {place for place in range(10) if ring.tiles[place] != RING.tiles[place]}
    assert moved == {swap.first, swap.second} - {PLACES[0]}
