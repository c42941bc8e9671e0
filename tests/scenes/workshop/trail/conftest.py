import pytest

from tools.play import trail


@pytest.fixture
def editor(pilot):
    pilot.flow.home()
    pilot.click("workshop")
    pilot.click("new-trail")
    return trail.editor_of(pilot)


@pytest.fixture
def drawn(pilot, editor):
    trail.stroke(pilot, trail.wave())
    assert editor.playable
    return editor


@pytest.fixture
def heard(pilot, monkeypatch):
    """The lines and the effects, as they are asked for."""
    audio, names = pilot.stage.audio, []
    say, effect = audio.say, audio.effect
    monkeypatch.setattr(audio, "say", lambda *keys, **how: (names.extend(keys), say(*keys, **how)))
    monkeypatch.setattr(audio, "effect", lambda name: (names.append(name), effect(name)))
    return names
