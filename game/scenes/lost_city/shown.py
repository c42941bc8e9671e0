"""The position as the screen shows it, which follows the rules' one event at a time."""

from dataclasses import dataclass

from game.rules.lost_city.events import Hand, Hoard, Post
from game.rules.lost_city.state import Position
from game.rules.lost_city.tracks import Colour, Weapon


@dataclass
class Shown:
    seat: int
    spaces: list[int]
    coins: dict[Hand | Hoard, int]
    weapons: dict[Hand | Post, set[Weapon]]
    asleep: set[int]  # the seats that will miss a turn
    tokens: set[int]
    eye: Colour
    raft_sailed: bool

    @staticmethod
    def of(position: Position) -> "Shown":
        hands = {Hand(seat): explorer for seat, explorer in enumerate(position.explorers)}
        coins: dict[Hand | Hoard, int] = {hand: explorer.coins for hand, explorer in hands.items()}
        weapons: dict[Hand | Post, set[Weapon]] = {hand: set(each.weapons) for hand, each in hands.items()}
        return Shown(
            seat=position.turn.seat,
            spaces=[explorer.space for explorer in position.explorers],
            coins=coins | {Hoard(): position.temple_coins},
            weapons=weapons | {Post(space): set(stock) for space, stock in position.stock.items()},
            asleep={hand.seat for hand, explorer in hands.items() if explorer.misses_turn},
            tokens=set(position.tokens),
            eye=position.eye,
            raft_sailed=position.raft_sailed,
        )

    @property
    def space(self) -> int:
        """Where the player whose turn it is stands."""
        return self.spaces[self.seat]
