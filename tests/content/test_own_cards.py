"""Home-made cards in the rules, and on the stage."""

import random

import pytest
from msgspec.structs import replace

from game.catalogue import Choices, new_host, rematch
from game.content.boards import shipped_boards
from game.content.cards.acting import VOICE
from game.content.cards.box import load_puppet_box, turns
from game.content.cards.card import EXPLORER, MOST_PHRASES, Card, OwnCards, Phrase, Placed, Story
from game.content.cards.folder import borrowable
from game.content.check import _check_sounds
from game.content.speech import bed_file
from game.narration.card_story import cut_into_phrases
from game.puppets.play import Play
from game.rules.lost_city.events import CardDrawn, TrackPlayed
from game.rules.players import Player
from tests.cards import CAST, PHRASES, keep_card
from tests.shipped import STORIES, load_board

PLAYERS = (Player("tiger"), Player("frog"))
CARD = Card("0" * 16, 1001, puppets=CAST, story=Story("story-0.wav", 3, PHRASES))


def events_until_a_draw(host, luck):
    state = host.state
    for _ in range(400):
        state, events = host.game.rules.apply(state, luck.choice(host.game.rules.legal_actions(state)), 0)
        host.game.check(state)
        if any(isinstance(event, CardDrawn) for event in events):
            return events
    raise AssertionError("nobody drew a card")


@pytest.mark.parametrize("game", ["lost-city", "grand"])
@pytest.mark.parametrize(("pile", "challenge"), [("adventures", 40), ("ghost-ruins", 6)])
def test_a_new_card_is_the_first_to_be_drawn_with_its_own_challenge(game, pile, challenge):
    own = OwnCards((replace(CARD, pile=pile, challenge=challenge),), (1001,))
    for seed in range(8):
        host = new_host(game, PLAYERS, seed, Choices(board=shipped_boards()[seed % 2], cards=own), STORIES)
        drawn, played, *_ = events_until_a_draw(host, random.Random(seed))
        assert played == TrackPlayed(1001, dealt_from=drawn.pile)


def test_a_card_joins_its_pile_or_else_the_adventures():
    board = load_board(shipped_boards()[1])
    here = next(space.peril for space in board.trail if space.peril)
    absent = next(peril for peril in STORIES.perils if all(space.peril != peril for space in board.trail))
    piles = STORIES.setup(board, [replace(CARD, pile=here), replace(CARD, number=1002, pile=absent)]).piles
    assert (piles[here][-1].track, piles["adventures"][-1].track) == (1001, 1002)


def test_a_family_with_no_cards_gets_the_printed_game(home):
    stories = STORIES.for_family(home)
    stories.admit(CARD)  # watched in the workshop, and never saved
    choices = Choices(cards=stories.cards_to_deal({}, None)[0])
    assert (
        new_host("lost-city", PLAYERS, 5, choices, stories).state == new_host("lost-city", PLAYERS, 5).state
    )
    assert 1001 not in STORIES.recordings


def test_a_card_is_new_until_it_has_come_up(home):
    old, newer, newest = (keep_card(home, seconds=0) for _ in range(3))
    stories = STORIES.for_family(home)
    assert stories.cards_to_deal({old.telling}, None)[0].new == (newest.number, newer.number)
    assert stories.cards_to_deal({old.telling}, old.number)[0].new == (
        old.number,
        newest.number,
        newer.number,
    )
    host = new_host(
        "lost-city", PLAYERS, 1, Choices(cards=stories.cards_to_deal({old.telling}, None)[0]), stories
    )
    assert rematch(host, 0, 2).state.table.new_cards == (newest.number, newer.number)


def test_everything_in_the_box_can_be_staged_with_every_instruction():
    box, stories, lenders = load_puppet_box(), STORIES.for_family(None), borrowable(STORIES.cards)
    for n, puppet in enumerate((*box.talkers, *box.props)):
        scenery = list(box.sets)[n % len(box.sets)]
        puppets = (EXPLORER, Placed(1, puppet, 500, 400))
        stories.admit(replace(CARD, set=scenery, puppets=puppets, challenge=lenders[-1 - n % len(lenders)]))
        staging = stories.staging(1001)
        _check_sounds([*staging.story, *(timed for ending in staging.endings.values() for timed in ending)])
        has_mouth = any(part.talk or "talk" in part.looks for part in stories.rigs[puppet].parts.values())
        assert has_mouth == (puppet in box.talkers) and bed_file(box.sets[scenery]).is_file()


def test_puppets_take_turns_unless_the_child_chose():
    story = Story("story-0.wav", 4, (*PHRASES, Phrase(2.8, 3.1), Phrase(3.4, 3.9, speaker=0)))
    card, stories = replace(CARD, story=story), STORIES.for_family(None)
    assert [placed.puppet for _, placed in turns(card)] == ["hippo", "parrot", "hippo", "you"]
    stories.admit(card)
    staging = stories.staging(1001)
    play = Play(staging.cast)
    play.direct(staging.story)
    speaking = [
        [actor.puppet for actor in play.actors.values() if actor.voice.at(phrase.start + 0.1) == VOICE]
        for phrase in story.phrases
    ]
    assert speaking == [["hippo"], ["parrot"], ["hippo"], ["explorer-tiger"]]


def test_a_story_is_cut_at_its_longest_pauses():
    word, breath, pause = [0.8] * 25, [0.0] * 5, [0.0] * 25
    assert cut_into_phrases(pause + word + breath + word + pause + word, 6) == (
        Phrase(1, 3.2),
        Phrase(4.2, 5.2),
    )
    assert len(cut_into_phrases((word + [0.0] * 7) * 6, 8)) == 2  # with no pause, at a breath
    assert len(cut_into_phrases((word + pause) * 40, 80)) == MOST_PHRASES
    assert cut_into_phrases(pause, 1) == (Phrase(0, 1),)
