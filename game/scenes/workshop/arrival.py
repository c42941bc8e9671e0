"""A file has been dropped on the window."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.content.files import ContentError
from game.creations import gift
from game.scenes.menus.message import OKAY, Answer
from game.scenes.workshop.craft import Craft
from game.scenes.workshop.exhibit import Exhibit
from game.scenes.workshop.news import News, trouble
from game.ui.stage import Stage


def unwrap(stage: Stage, crafts: Sequence[Craft], file: Path, *, may_play: bool) -> None:
    """Adds the gift, or refuses it, and says which over the present scene."""
    try:
        kind, added = gift.receive(file, [craft.kind for craft in crafts])
    except ContentError as fault:
        stage.push(trouble(stage, "Nothing was added", fault, file))
        return
    craft = next(craft for craft in crafts if craft.kind is kind)
    exhibit, answers = Exhibit(craft, added.path).read(), [OKAY]
    if may_play and exhibit.playable:
        play = Answer("play", "Play it", "icons/play", then=partial(craft.play, added.path))
        answers = [play, Answer("okay", "Later", "icons/next", "wood")]
    if added.is_new:
        heading, line, words = (
            "A present!",
            "gift-arrived",
            f"This {kind.name} is on your workshop's shelf now.",
        )
    else:
        heading, line, words = "You have it", "gift-had", f"This {kind.name} is in your workshop already."
    news = News(stage, exhibit, heading, words, line=line, badge="workshop/present", answers=tuple(answers))
    stage.push(news)
    if added.is_new:
        news.celebrate()
