"""The bar that shows what is being said, and who says it."""

from game.content.speech import Caption
from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.engine.lettering import Style
from game.ui.theme import GOLD, WHITE

SPEAKER = Style(26, GOLD)
WORDS = Style(32, WHITE, "text")
SPEAKER_WIDTH, PADDING = 170, 26


def draw_caption(canvas: Canvas, caption: Caption, box: Box) -> None:
    speaker_width = SPEAKER_WIDTH * canvas.text_scale
    words = Box(box.x + PADDING + speaker_width + 14, 0, box.w - 2 * PADDING - speaker_width - 14, 3 * box.h)
    height = max(box.h, canvas.fit(caption.text, words, WORDS).height + 22)
    box = Box(box.x, max(8, box.bottom - height), box.w, height)
    canvas.frame("ui/caption", box, corner=36)
    canvas.text(caption.speaker, Box(box.x + PADDING, box.y + 8, speaker_width, height - 16), SPEAKER)
    canvas.text(caption.text, words._replace(y=box.centre[1] - words.h / 2), WORDS, "left")
