"""The screen that says why a story cannot be made."""

from pathlib import Path

from game.narration.limits import Trouble
from game.narration.troubles import EXPLANATIONS
from game.scenes.menus.message import Message
from game.ui.stage import Stage


def message(stage: Stage, trouble: Trouble, file: Path | None = None) -> Message:
    heading, words = EXPLANATIONS[trouble]
    detail = file.name if file else ""
    return Message(stage, heading, words, line=f"own-{trouble}", picture="cast/llama-groan", detail=detail)
