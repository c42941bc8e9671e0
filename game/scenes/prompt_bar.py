"""The bar that says whose turn it is and what to do, whenever no caption lies over it."""

from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.rules.players import Character, Player
from game.ui import theme
from game.ui.stage import Stage

WORDS = theme.LIGHT_BODY._replace(size=34)


def draw_prompt_bar(canvas: Canvas, stage: Stage, player: Player, words: str) -> None:
    if not (stage.settings.captions and stage.audio.caption):
        canvas.kept(_draw_bar, player.character, words, stage.scene.caption_box)


def _draw_bar(canvas: Canvas, character: Character, words: str, box: Box) -> None:
    canvas.frame("ui/caption", box, corner=36)
    canvas.sprite(f"cast/{character}-face", (box.x + 70, box.centre[1]), 84)
    canvas.text(words, Box(box.x + 130, box.y + 8, box.w - 260, box.h - 16), WORDS)
