"""A laptop with only the fonts that a test makes, so that every machine gives the same result."""

import pygame
import pytest

from game.engine import lettering
from game.engine.lettering import fonts, shaping


def forget_fonts():
    for cached in (fonts._laptop_files, fonts.font_for, shaping.shape, lettering.fit):
        cached.cache_clear()


@pytest.fixture(autouse=True)
def _sdl_fonts():
    pygame.font.init()


@pytest.fixture
def font_folder(tmp_path, monkeypatch):
    folder = tmp_path / "Zoë's fonts"
    folder.mkdir()
    monkeypatch.setattr(fonts, "font_folders", lambda: [folder, tmp_path / "no such folder"])
    forget_fonts()
    yield folder
    forget_fonts()
