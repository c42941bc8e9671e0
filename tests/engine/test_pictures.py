import pygame
import pytest

from game.engine import memory, pictures
from game.paths import ART


@pytest.mark.real_loading
@pytest.mark.parametrize("size", [(1092, 614), (1700, 901), (600, 1000), (1, 1)])
def test_a_large_background_is_cut_out_with_no_seams(size):
    sheet = pygame.image.load(ART / "puppets/trail-board.webp")
    assert sheet.get_bitsize() == 24
    cut = pictures.sheets.cut_out("puppets/trail-board", (0, 0, *sheet.size), size, opaque=True)
    whole = pygame.transform.smoothscale(sheet, size)
    assert pygame.image.tobytes(cut, "RGB") == pygame.image.tobytes(whole, "RGB")


def test_speech_holds_pictures_back_but_never_waits_for_one():
    with memory.urgent_decoding():
        assert memory.decoding.locked()
    with memory.decoding:
        with memory.urgent_decoding():
            pass
        assert memory.decoding.locked()
