"""The table as the screen shows it, which follows the rules' table one event at a time."""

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
    def of(table: Position) -> "Shown":
        hands = {Hand(seat): explorer for seat, explorer in enumerate(table.explorers)}
        coins: dict[Hand | Hoard, int] = {hand: explorer.coins for hand, explorer in hands.items()}
        weapons: dict[Hand | Post, set[Weapon]] = {hand: set(each.weapons) for hand, each in hands.items()}
        return Shown(
            seat=table.turn.seat,
            spaces=[explorer.space for explorer in table.explorers],
            coins=coins | {Hoard(): table.temple_coins},
            weapons=weapons | {Post(space): set(stock) for space, stock in table.stock.items()},
            asleep={hand.seat for hand, explorer in hands.items() if explorer.misses_turn},
            tokens=set(table.tokens),
            eye=table.eye,
            raft_sailed=table.raft_sailed,
        )

    @property
    def space(self) -> int:
        """Where the player whose turn it is stands."""
        return self.spaces[self.seat]
