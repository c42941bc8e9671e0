"""The bar that shows what is being said, and who says it."""

from game.content.speech import Caption
from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.engine.lettering import Style
from game.ui.theme import GOLD, WHITE

SPEAKER = Style(26, GOLD)
WORDS = Style(32, WHITE, "text")
SPEAKER_WIDTH, PADDING = 170, 26
TALLEST = 112  # of the words: two lines of the largest text, so the bar never hides a button


def draw_caption(canvas: Canvas, caption: Caption, box: Box) -> None:
    words = Box(box.x + PADDING + SPEAKER_WIDTH + 14, 0, box.w - 2 * PADDING - SPEAKER_WIDTH - 14, TALLEST)
    height = max(box.h, canvas.fit(caption.text, words, WORDS).height + 18)
    box = Box(box.x, max(8, box.bottom - height), box.w, height)
    canvas.frame("ui/caption", box, corner=36)
    canvas.text(caption.speaker, Box(box.x + PADDING, box.y + 8, SPEAKER_WIDTH, height - 16), SPEAKER)
    canvas.text(caption.text, words._replace(y=box.centre[1] - words.h / 2), WORDS, "left")
