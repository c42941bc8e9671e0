"""Every shipped story is properly staged."""

from itertools import groupby
from operator import methodcaller

import pygame
import pytest
from PIL import Image

from game.content.speech import MUSIC_TRACK
from game.content.staging.cast import Cast
from game.content.staging.directions import POSTER, STILL, YOU
from game.content.stories import PUPPETS
from game.paths import ART
from game.puppets.show import NARRATOR, Show, poster, voice_name
from game.puppets.touches import Touches
from game.puppets.watcher import Watcher
from tests.shipped import STORIES
from tools.storyboard.cost import MOST_MEAN_PAINT, MOST_PAINT, MOST_PIECES, cost_of

TRACKS = [track for track in STORIES.recordings if track != MUSIC_TRACK]
FRIENDS = "elephant", "flamingo", "frog"
UNSEEN = set()  # the joke is that they cannot be seen


@pytest.fixture(scope="module", params=TRACKS)
def show(request):
    return Show(STORIES, request.param, "llama", FRIENDS)


def test_at_least_three_things_happen_on_their_words(show):
    starts = {word.start for word in show.staging.words if not word.text.startswith("[")}
    acted = {at for at, direction, _ in show.staging.story if direction.who not in (STILL, POSTER)}
    assert len(starts & acted) >= 3


def test_the_explorer_is_in_it(show):
    show.seek(show.play.poster)
    assert show.papers()
    assert any(show.play.actors[YOU].whole.on_stage(row.end).alpha for row in show.staging.rows)


def test_whoever_speaks_is_seen_and_has_a_mouth_that_moves(show):
    silent = {voice_name(caption.speaker) for caption in STORIES.recordings[show.track].captions}
    for caption in STORIES.recordings[show.track].captions:
        show.seek((caption.start + caption.end) / 2)
        for actor in {paper.actor for paper in show.papers()}:
            if any(part.talk or "talk" in part.looks for part in actor.rig.parts.values()):
                silent -= {actor.voice.at(show.time)} & {voice_name(caption.speaker)}
    assert {(show.track, voice) for voice in silent - {NARRATOR}} <= UNSEEN


def test_it_has_a_poster_of_its_own(show):
    assert poster(STORIES, show.track) == f"posters/{show.track:02}"


def test_a_challenge_has_two_short_endings_of_its_own(show):
    track = STORIES.tracks.get(show.track)
    if track and hasattr(track.instruction, "success"):
        assert show.staging.endings_written
        for success in (True, False):
            show.end(success)
            assert 1 < show.play.end - show.time < 5.5
        assert Watcher(STORIES, show.track)


def test_the_whole_team_is_in_each_of_the_rescues_stories_and_in_no_other(show):
    show.seek(show.story_s)
    seen = {paper.actor.puppet for paper in show.papers()}
    team = {f"explorer-{each}" for each in FRIENDS}
    assert seen & team == (team if STORIES.recordings[show.track].kind == "rescue" else set())


def test_it_is_light_enough_to_draw(show):
    pieces, paint, mean_paint = cost_of(show, STORIES)
    assert pieces <= MOST_PIECES and paint <= MOST_PAINT and mean_paint <= MOST_MEAN_PAINT


def test_every_answer_to_a_touch_makes_a_sound_and_is_soon_over():
    for name in STORIES.rigs.names():
        parts = [
            act.removeprefix("touch").strip() for act in STORIES.rigs[name].acts if act.startswith("touch")
        ]
        for part in parts or [""]:
            touches = Touches(Cast(STORIES.rigs, {"toy": name}))
            touches.touch("toy", part)
            assert touches.update(4000) and not touches.reactions, (name, part)


def test_the_art_fits_its_share_of_the_download():
    assert sum(path.stat().st_size for path in PUPPETS.iterdir()) < 25_000_000


@pytest.mark.parametrize("track", [1, 6, 29, 56, 68])
def test_what_a_show_remembers_from_frame_to_frame_changes_nothing(track):
    def poses(show):
        return [(paper.piece, paper.pose) for paper in show.papers()]

    played = Show(STORIES, track, "tiger")
    for frame in range(round(played.story_s * 10)):
        played.seek(frame / 10)
        seen = poses(played)
        if frame % 37 == 0:
            fresh = Show(STORIES, track, "tiger")
            fresh.seek(frame / 10)
            assert seen == poses(fresh)


def test_every_piece_lies_on_a_sheet_that_is_decoded_once_and_takes_little_memory():
    for name in STORIES.rigs.names():
        pieces = STORIES.rigs[name].pieces
        assert [piece.page for piece in pieces] == sorted(piece.page for piece in pieces)
        for sheet, on_it in groupby(pieces, methodcaller("sheet", name)):
            with Image.open(ART / f"{sheet}.webp") as picture:
                whole = pygame.Rect((0, 0), picture.size)
            assert whole.w * whole.h < 2_400_000 and all(whole.contains(piece.area) for piece in on_it), sheet
