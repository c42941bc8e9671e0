from game.ui.stage import DOZE_MS
from tests.ui.test_audio import Heard


def test_the_music_of_a_menu_left_alone_fades_away_and_wakes_at_a_touch(pilot, monkeypatch):
    heard = Heard()
    for name in ("music", "music_volume", "stop_music"):
        monkeypatch.setattr(pilot.mixer, name, getattr(heard, name))
    pilot.frame_ms = 500
    pilot.flow.home()
    pilot.wait(DOZE_MS - 1000)
    assert not heard.of("stop_music") and heard.of("music_volume")[-1][0] > 0
    pilot.wait(10_000)
    assert pilot.stage.dozing and heard.of("stop_music") and heard.of("music_volume")[-1] == [0]
    pilot.move((5, 5))
    pilot.wait(1000)
    assert not pilot.stage.dozing and heard.of("music_volume")[-1][0] > 0
    assert heard.of("music")[-1][1] > 80  # seconds in, where it was
