"""How long a trail takes to play, as a row of hourglasses."""

from game.content.trails.draft import FEWEST_SPACES
from game.engine.canvas import Canvas, Sprite
from game.engine.geometry import Box, row
from game.scenes.workshop.trail.places import GAUGE
from game.storage.settings import Settings
from game.ui import theme
from game.ui.layout import FILL, rows
from game.ui.motion import chase, overshoot

MINUTES_A_GLASS, MOST_GLASSES = 5, 8
GLASS = Sprite("trail/hourglass", 44)
GLASSES, WORDS = rows(GAUGE.inset(16, 12), 68, FILL)
STEP = Sprite("board/space-yellow", 28)
STEPS = [box.centre for box in row(WORDS.centre, FEWEST_SPACES, 24, WORDS.h, gap=0)]
EMPTY = 0.18  # how much shows of an hourglass that is not needed
FILL_LAG_MS = 160


def glasses(minutes: float) -> int:
    return min(MOST_GLASSES, max(1, round(minutes / MINUTES_A_GLASS)))


def spoken_length(minutes: float) -> str:
    count = glasses(minutes)
    return "trail-quick" if count <= 2 else "trail-middling" if count <= 4 else "trail-long"


def draw_glasses(canvas: Canvas, box: Box, count: int) -> None:
    for place in row(box.centre, count, GLASS.width, box.h, gap=0):
        canvas.sprite(GLASS.name, place.centre, GLASS.width)


class Gauge:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.count, self._words = 0, ""
        self._filled = 0.0
        self._places = [
            box.centre for box in row(GLASSES.centre, MOST_GLASSES, GLASS.width, GLASSES.h, gap=5)
        ]

    @property
    def busy(self) -> bool:
        return self._filled != self.count

    def show(self, minutes: float | None, words: str = "") -> None:
        """A trail that cannot be played has no minutes."""
        self.count, self._words = 0 if minutes is None else glasses(minutes), words

    def update(self, ms: float) -> None:
        self._filled = chase(self._filled, self.count, ms, FILL_LAG_MS)

    def draw(self, canvas: Canvas, scale: float, spaces: int) -> None:
        """Until it can be played, a row of spaces shows how many more the trail needs."""
        canvas.frame("ui/panel-dark", GAUGE, corner=30, scale=scale)
        for number, at in enumerate(self._places):
            full = min(1, max(0, self._filled - number))
            size = 1 if self._settings.calm else 0.8 + 0.2 * overshoot(full)
            canvas.sprite(GLASS.name, at, GLASS.width, scale=size, alpha=EMPTY + (1 - EMPTY) * full)
        if self._words:
            canvas.text(self._words, WORDS, theme.GOLD_LABEL)
            return
        for number, at in enumerate(STEPS):
            canvas.sprite(STEP.name, at, STEP.width, alpha=1 if number < spaces else EMPTY)
