"""The bar that says whose turn it is and what to do, whenever no caption lies over it."""

from game.engine.canvas import Canvas
from game.engine.geometry import Box
from game.rules.players import Player
from game.ui import theme
from game.ui.stage import Stage

WORDS = theme.LIGHT_BODY._replace(size=34)


def draw_prompt_bar(canvas: Canvas, stage: Stage, player: Player, words: str) -> None:
    if stage.settings.captions and stage.audio.caption:
        return
    box = stage.scene.caption_box
    canvas.frame("ui/caption", box, corner=36)
    canvas.sprite(f"cast/{player.character}-face", (box.x + 70, box.centre[1]), 84)
    canvas.text(words, Box(box.x + 130, box.y + 8, box.w - 260, box.h - 16), WORDS)
