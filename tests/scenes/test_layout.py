"""Text size, contrast, clipping, overlap and target size, on every screen of the tour."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.content.speech import Caption, load_lines
from game.engine.geometry import STAGE
from game.scenes.menus.lobby import Lobby
from game.scenes.menus.title import Title
from game.scenes.problems.adventurer import SnatchView
from game.ui.captions import draw_caption
from game.ui.effects import Effects
from game.ui.targets import Button
from tests.shipped import STORIES
from tools.screenshots import tour


def luminance(rgb):
    channels = np.asarray(rgb, dtype=float) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def contrast(one, other):
    return (np.maximum(one, other) + 0.05) / (np.minimum(one, other) + 0.05)


def overlap(one, other):
    return min(one.right, other.right) - max(one.x, other.x), min(one.bottom, other.bottom) - max(
        one.y, other.y
    )


def behind_the_words(pilot, monkeypatch):
    """The same frame with every text left out, and whatever is flying past."""
    canvas = pilot.stage.canvas
    text = canvas.text
    with monkeypatch.context() as patch:
        patch.setattr(canvas, "text", lambda *args, **more: text(*args, **more | {"alpha": 0}))
        patch.setattr(Effects, "draw", lambda *args: None)
        patch.setattr(SnatchView, "draw_carried", lambda *args: None)
        return pygame.surfarray.pixels3d(pilot.picture())


def faults(pilot, monkeypatch):
    canvas, ground = pilot.stage.canvas, behind_the_words(pilot, monkeypatch)
    written = [each for each in canvas.written if each.fitted.width]
    for fitted, style, box in written:
        words = " ".join(fitted.lines)
        if (
            fitted.size < 26
            or not fitted.whole
            or not all(n >= 0 for n in (box.x, box.y, STAGE.w - box.right, STAGE.h - box.bottom))
        ):
            yield f"{words!r} is too small or clipped"
            continue
        x, y, w, h = (round(n * canvas.scale) for n in box.inset(0, fitted.size * 0.2))
        under = luminance(pygame.Color(style.edge)[:3] if style.edge else ground[x : x + w, y : y + h])
        ratio = np.percentile(contrast(luminance(pygame.Color(style.colour)[:3]), under), 20)
        if ratio < 4.5:
            yield f"{words!r} has a contrast of {ratio:.1f}"
    for one, other in combinations(written, 2):
        if min(overlap(one.box, other.box)) > 8:
            yield f"{one.fitted.lines} overlaps {other.fitted.lines}"
    targets = pilot.stage.scene.targets()
    for target in targets:
        if min(target.box.w, target.box.h) < 64:
            yield f"the target {target.name} is too small"
    for one, other in combinations((target for target in targets if isinstance(target, Button)), 2):
        if min(overlap(one.box, other.box)) > 8:
            yield f"the button {one.name} overlaps {other.name}"
    if len({target.name for target in targets}) != len(targets):
        yield "two targets share a name"


@pytest.mark.parametrize("text_percent", [100, 150])
@pytest.mark.parametrize("part", tour.PARTS)
def test_every_screen_can_be_read_and_pressed(part, text_percent, monkeypatch):
    visits = tour.visit(part, (960, 540), text_percent)
    found = {name: list(faults(pilot, monkeypatch)) for name, pilot in visits}
    assert found and {name: each for name, each in found.items() if each} == {}


def test_every_caption_fits_at_the_largest_text_size(pilot):
    captions = [caption for recording in STORIES.recordings.values() for caption in recording.captions]
    captions += [Caption(0, 1, line.speaker, line.text) for line in load_lines().values()]
    longest = sorted(captions, key=lambda caption: -len(caption.text))[:20]
    speakers = {caption.speaker: caption for caption in captions}.values()
    canvas = pilot.stage.canvas
    canvas.text_scale = 1.5
    for caption in (*longest, *speakers):
        draw_caption(canvas, caption, Lobby.caption_box)
    draw_caption(canvas, Caption(0, 1, "Narrator", load_lines()["choose-game"].text), Title.caption_box)
    assert all(each.fitted.whole and each.box.y >= 0 for each in canvas.written)
