import pygame
import pytest

from game.rules.players import Player
from game.scenes.menus.naming import NO_FONT, Naming

FAMILY = "👨\u200d👩\u200d👧\u200d👦"
BACKSPACE = None


def type_in(pilot, *keys):
    names = []
    pilot.flow.home()
    pilot.stage.push(Naming(pilot.stage, Player("tiger"), names.append))
    pilot.wait(1000)
    press(pilot, *keys)
    return names


def press(pilot, *keys):
    for key in keys:
        if key is BACKSPACE:
            pilot.click("erase")
        else:
            pilot.send(pygame.TEXTINPUT, text=key)


def warned(pilot):
    pilot.picture()
    return any(" ".join(each.fitted.lines) == NO_FONT for each in pilot.stage.canvas.written)


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        (["A", FAMILY, BACKSPACE], "A"),
        (["A", "🇬🇧", BACKSPACE], "A"),
        ([*"प्रिया", BACKSPACE], "प्रि"),
        ([*"Zoe\u0308"], "Zoë"),
        ([*"علی\u200cرضی"], "علی\u200cرضی"),
        ([*"  Jo  Ann "], "Jo Ann"),
        ([BACKSPACE, *"x" * 20, BACKSPACE], "x" * 15),
    ],
    ids=ascii,
)
def test_a_name_is_typed_and_erased_by_whole_letters(pilot, keys, name):
    names = type_in(pilot, *keys)
    pilot.click("done")
    assert names == [name]


def test_a_letter_that_no_font_has_is_told_of_until_it_is_erased(pilot):
    type_in(pilot, "Даша")
    assert not warned(pilot)
    press(pilot, "\u0378")  # Unicode has given this code no letter
    assert warned(pilot)
    press(pilot, BACKSPACE)
    assert not warned(pilot)


def test_an_input_methods_unsettled_letters_are_shown_and_kept(pilot):
    names = type_in(pilot)
    pilot.send(pygame.TEXTEDITING, text="민", start=0, length=1)
    press(pilot, "민")
    pilot.send(pygame.TEXTEDITING, text="준", start=0, length=1)
    for key in (pygame.KSCAN_BACKSPACE, pygame.KSCAN_RETURN):
        pilot.key(key)
    pilot.picture()
    assert not names and ("민준",) in [each.fitted.lines for each in pilot.stage.canvas.written]
    pilot.click("done")
    assert names == ["민준"]
