"""Earns the family its stickers, from what happens in any game."""

from collections.abc import Iterable

from game.content.cards.dealing import is_own
from game.host.host import AnyHost
from game.rules.lost_city.events import TrackPlayed
from game.rules.problems.table import Solved
from game.rules.team.fireflies import Found
from game.rules.team.gem_river import MaskFilled
from game.storage import stickers
from game.storage.family import Family


class Collector:
    """A problem's sticker takes a person to solve it. Stories and a team's masks are everyone's."""

    def __init__(self, host: AnyHost, family: Family | None) -> None:
        """A demo has no family."""
        self._host, self._family = host, family

    @property
    def _anybody_plays(self) -> bool:
        return not all(player.bot for player in self._host.players)

    def see(self, events: Iterable[object]) -> None:
        for event in events:
            match event:
                case TrackPlayed(track):
                    self.hear(track)
                case Solved(card, seat) if not self._host.players[seat].bot:
                    self._earn(stickers.of_card(card))
                case Found(seat=seat, tile=tile) if not self._host.players[seat].bot:
                    self._earn(stickers.tile(tile))
                case MaskFilled(face) if self._anybody_plays:
                    self._earn(stickers.mask(face))

    def hear(self, track: int | None) -> None:
        """Some stories are told by the screen alone, with no event: the legend, and the Rescue's."""
        if track and not is_own(track) and self._anybody_plays:
            self._earn(stickers.story(track))

    def _earn(self, sticker: str | None) -> None:
        if self._family and sticker:
            self._family.earn(sticker)
