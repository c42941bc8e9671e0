"""What a menu may ask of the program round it. `game/flow.py` answers."""

from collections.abc import Mapping
from pathlib import Path
from typing import Protocol

from game.rules.players import Player
from game.scenes.entry import AnyEntry, Choices
from game.storage.store import Store
from game.ui.stage import Stage


class Navigation(Protocol):
    stage: Stage
    store: Store
    games: Mapping[str, AnyEntry]
    last_board: Path | None  # chosen in a lobby, in this sitting

    def home(self) -> None: ...

    def lobby(self, game: str) -> None: ...

    def ask_to_start(self, game: str, players: tuple[Player, ...], choices: Choices) -> None: ...

    def play_now(self, game: str, board: Path | None = None, first_card: int | None = None) -> None:
        """From the workshop, with whoever played last. Leaving the game comes back to the same screen."""

    def resume(self, game: str) -> None: ...

    def settings(self) -> None: ...

    def practice(self) -> None: ...

    def album(self) -> None: ...

    def workshop(self) -> None: ...

    def edit_trail(self, path: Path) -> None: ...

    def oracle(self) -> None: ...

    def cd_player(self) -> None: ...
