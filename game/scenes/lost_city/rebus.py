"""Saying things in a row of pictures, for a child who cannot read."""

from collections.abc import Iterator

from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import Box, around, shifted
from game.engine.lettering import Style
from game.rules.lost_city import tracks as t
from game.rules.lost_city.wording import phrase
from game.rules.players import Character
from game.ui import theme

# Each part is a picture's name, or else a few figures or signs.
Rebus = tuple[str, ...]

ANY_WEAPON = "items/*"  # drawn as all three
# How many times as wide as it is high, where a picture is not square.
_SHAPES = {"oracle/yes": 2.0, "oracle/no": 2.0, "oracle/body": 0.83, "cards/": 0.72, "table/card": 0.72}
_PLACES: dict[t.Place, str] = {"jetty": "jetty", "grey-rock": "grey-rock", "nearest-post": "post"}
_SIGNS: dict[type, Rebus] = {
    t.WinWeapon: ("+", ANY_WEAPON),
    t.LoseWeapon: ("-", ANY_WEAPON),
    t.MissTurn: ("icons/sleep",),
    t.RollAgain: ("icons/again",),
    t.Swap: ("icons/swap",),
    t.NextTrack: ("icons/next",),
    t.WinGame: ("ui/crown",),
    t.TryAgain: ("icons/replay",),
}


def picture_of(outcome: t.Outcome, character: Character) -> Rebus:
    match outcome:
        case t.Safe():
            return (f"cast/{character}-face-cheer",)
        case t.Move(by):
            return "icons/forward" if by > 0 else "icons/backward", str(abs(by))
        case t.GoTo(place):
            return "icons/next", f"board/place-{_PLACES[place]}"
        case t.Coins(by):
            return f"{by:+}", "items/coin"
        case t.Either((first, second)):
            return *picture_of(first, character), "or", *picture_of(second, character)
    return _SIGNS[type(outcome)]


def is_setback(outcome: t.Outcome) -> bool:
    if isinstance(outcome, t.Either):
        return all(map(is_setback, outcome.options))
    if isinstance(outcome, t.Move | t.Coins):
        return outcome.by < 0
    return isinstance(outcome, t.LoseWeapon | t.MissTurn)


def words_for(outcome: t.Outcome, tracks: t.Tracks) -> str:
    words = phrase(outcome, tracks)
    return words[0].upper() + words[1:]


def rebus_pictures(rebus: Rebus, box: Box) -> Iterator[Sprite]:
    for part, _, width, height in _lay_out(rebus, box):
        if part == ANY_WEAPON:
            yield from (Sprite(f"items/{weapon}", height) for weapon in t.WEAPONS)
        elif "/" in part:
            yield Sprite(part, width)


def draw_rebus(canvas: Canvas, rebus: Rebus, box: Box, colour: str = theme.INK, scale: float = 1) -> None:
    for part, aside, width, height in _lay_out(rebus, box):
        at = shifted(box.centre, aside * scale, 0)
        if part == ANY_WEAPON:
            for n, weapon in enumerate(t.WEAPONS):
                canvas.sprite(f"items/{weapon}", shifted(at, (n - 1) * height * 0.3, 0), height, scale=scale)
        elif "/" in part:
            canvas.sprite(part, at, width, scale=scale)
            if part == "oracle/body":
                canvas.sprite("oracle/eye-blue", shifted(at, 0, -width / 8), width * 0.35, scale=scale)
        else:
            size = max(26, round(height * (0.45 if part.isalpha() else 0.8) / canvas.text_scale))
            canvas.text(part, around(at, width + 8, height), Style(size, colour), scale=scale)


def _lay_out(rebus: Rebus, box: Box) -> Iterator[tuple[str, float, float, float]]:
    """Each part, how far it is from the middle, and its width and height: as large as the box allows."""
    shapes = [_shape(part) for part in rebus]
    gap = 0.08
    length = sum(shapes) + gap * (len(rebus) - 1)
    height = min(box.h, box.w / length)
    x = -length * height / 2
    for part, shape in zip(rebus, shapes, strict=True):
        width = shape * height
        yield part, x + width / 2, width, height
        x += width + gap * height


def _shape(part: str) -> float:
    if part == ANY_WEAPON:
        return 1.5
    if "/" not in part:
        return (0.3 if part.isalpha() else 0.48) * len(part)
    return next((shape for start, shape in _SHAPES.items() if part.startswith(start)), 1.0)
