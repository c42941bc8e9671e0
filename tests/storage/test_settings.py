"""People edit settings.json."""

import pytest

from game.storage.settings import Settings
from game.storage.store import Store


def edited(folder, line, encoding="utf-8"):
    folder.mkdir(parents=True)
    (folder / "settings.json").write_text(f'{{\n"version": 1,\n"music": 3,\n{line}\n}}', encoding)
    store = Store(folder)
    return store.settings, store.take_notices()


@pytest.mark.parametrize("value", ["7", "7.0", '"7"'])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_number_is_read_however_it_is_written(folder, value, encoding):
    assert edited(folder, f'"speech": {value}', encoding) == (Settings(speech=7, music=3), [])


@pytest.mark.parametrize(
    ("key", "value"),
    [("speech", "11"), ("speech", "7.5"), ("speach", "7"), ("muted", '"maybe"'), ("speech", "[]")],
)
def test_a_slip_is_named_and_the_rest_is_kept(folder, key, value):
    settings, (notice,) = edited(folder, f'"{key}": {value}')
    assert settings == Settings(music=3) and f"“{key}”" in notice.text


def test_a_file_that_cannot_be_parsed_is_kept_and_its_line_named(folder):
    settings, (notice,) = edited(folder, '"speech": seven')
    assert settings == Settings() and "line 4" in notice.text and "seven" in notice.file.read_text()
