"""How each thing in an envelope is shown."""

from typing import NamedTuple

from game.rules.players import Hat
from game.rules.rescue.envelopes import ENVELOPES
from game.scenes.team.kinds import VIEWS


class Gift(NamedTuple):
    name: str  # its voice line is `rescue-gift-NAME`
    title: str
    picture: str
    hat: Hat | None = None


def twist_picture(twist: str) -> str:
    return f"twists/{twist}"


def gifts_in(chapter: int) -> list[Gift]:
    held = ENVELOPES[chapter]
    return [
        *(Gift(kind, VIEWS[kind].title, VIEWS[kind].icon) for kind in held.problems),
        *(Gift(twist, twist.title(), twist_picture(twist)) for twist in held.twists),
        *(
            Gift(hat, "Crowns" if hat == "crown" else f"{hat.title()} hats", f"hats/{hat}", hat)
            for hat in held.hats
        ),
    ]
