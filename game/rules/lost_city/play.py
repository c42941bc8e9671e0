"""One action being worked out: the table so far, and the small changes that the rules are made of."""

from typing import Literal

from msgspec.structs import replace

from game.rules.core import Step, chance, with_item, without
from game.rules.lost_city import events as e
from game.rules.lost_city.phases import Phase
from game.rules.lost_city.state import Checkpoint, Explorer, Position, State
from game.rules.lost_city.tracks import COLOURS, FACES, WEAPONS, Weapon


def face_rolled(seed: int, number: int) -> int:
    """The game's rolls are counted from 0."""
    return chance(seed, "die", number).choice(FACES)


class Play:
    def __init__(self, state: State) -> None:
        self.state = state
        self.setup = state.setup
        self.table = state.table
        self.lingering: Position | None = None
        self.events: list[e.Event] = []

    def step(self, now: int, undo: tuple[Checkpoint, ...] = ()) -> Step[State, e.Event]:
        played = any(isinstance(event, e.TrackPlayed) for event in self.events)
        listener = self.state.table.turn.seat if played else None
        state = replace(
            self.state, table=self.table, now=now, undo=undo, lingering=self.lingering, listener=listener
        )
        return Step(state, tuple(self.events))

    @property
    def seat(self) -> int:
        return self.table.turn.seat

    @property
    def explorer(self) -> Explorer:
        return self.table.explorer

    def tell(self, event: e.Event) -> None:
        self.events.append(event)

    def wait_for(self, phase: Phase) -> None:
        self.change(phase=phase)

    def change(self, **changes: object) -> None:
        self.table = replace(self.table, **changes)

    def change_turn(self, **changes: object) -> None:
        self.change(turn=replace(self.table.turn, **changes))

    def change_explorer(self, seat: int, **changes: object) -> None:
        explorers = self.table.explorers
        self.change(explorers=with_item(explorers, seat, replace(explorers[seat], **changes)))

    def roll(self, purpose: Literal["move", "challenge"]) -> int:
        face = face_rolled(self.state.seed, self.table.rolls)
        self.change(rolls=self.table.rolls + 1)
        self.tell(e.DieRolled(self.seat, face, purpose))
        if face == max(FACES) and self.explorer.space != self.setup.temple:
            self.change_turn(tokens_owed=self.table.turn.tokens_owed + 1)
            self.tell(e.TokenOwed(self.seat))
        return face

    def ask(self, question: e.Question) -> bool:
        luck = chance(self.state.seed, "oracle", self.table.questions)
        yes = luck.choice((True, False))
        eye = luck.choice(without(COLOURS, self.table.eye))
        self.change(questions=self.table.questions + 1, eye=eye)
        self.tell(e.OracleAnswered(self.seat, question, yes, eye))
        return yes

    def travel(self, end: int, why: e.Travel) -> None:
        start = self.explorer.space
        way = 1 if end >= start else -1
        path = tuple(range(start, end + way, way)) if why in ("roll", "ordered") else (start, end)
        self.tell(e.PieceMoved(self.seat, path, why))
        self.place(self.seat, end)

    def place(self, seat: int, space: int) -> None:
        if space != self.table.explorers[seat].space:
            self.change_explorer(seat, space=space)
            self.leave_raft_queue(seat)

    def leave_raft_queue(self, seat: int) -> None:
        queue = self.table.raft_queue
        if seat in queue:
            self.change(raft_queue=without(queue, seat))
            if seat == queue[0] and queue[1:]:
                self.tell(e.RaftClaimed(queue[1]))

    def pay(self, coins: int, why: e.Deal, payee: int | None = None) -> int:
        """Pays the Temple or another seat, as far as the player can. Returns what was paid."""
        coins = min(coins, self.explorer.coins)
        if not coins:
            return 0
        self.change_explorer(self.seat, coins=self.explorer.coins - coins)
        if payee is None:
            self.change(temple_coins=self.table.temple_coins + coins)
        else:
            self.change_explorer(payee, coins=self.table.explorers[payee].coins + coins)
        self.tell(e.CoinsMoved(coins, e.Hand(self.seat), e.Hoard() if payee is None else e.Hand(payee), why))
        return coins

    def earn(self, seat: int, coins: int) -> int:
        """Takes coins from the Temple, as far as it has them. Returns what was taken."""
        coins = min(coins, self.table.temple_coins)
        if coins:
            self.change(temple_coins=self.table.temple_coins - coins)
            self.change_explorer(seat, coins=self.table.explorers[seat].coins + coins)
            self.tell(e.CoinsMoved(coins, e.Hoard(), e.Hand(seat), "won"))
        return coins

    def take_weapon(self, weapon: Weapon, source: e.Hand | e.Post, why: e.Deal) -> None:
        self._pass_weapon(weapon, source, e.Hand(self.seat), why)

    def return_weapon(self, weapon: Weapon, why: e.Deal) -> None:
        near = self.setup.posts_near(self.explorer.space)
        post = next(post for post in near if weapon not in self.table.stock[post])
        self._pass_weapon(weapon, e.Hand(self.seat), e.Post(post), why)

    def _pass_weapon(
        self, weapon: Weapon, source: e.Hand | e.Post, target: e.Hand | e.Post, why: e.Deal
    ) -> None:
        for holder in (source, target):
            if isinstance(holder, e.Hand):
                held = self.table.explorers[holder.seat].weapons
                self.change_explorer(holder.seat, weapons=_toggled(held, weapon))
            else:
                stock = self.table.stock
                self.change(stock={**stock, holder.space: _toggled(stock[holder.space], weapon)})
        self.tell(e.WeaponMoved(weapon, source, target, why))


def _toggled(weapons: tuple[Weapon, ...], weapon: Weapon) -> tuple[Weapon, ...]:
    """With the weapon if it was missing, and without it if not: nobody holds two of a kind."""
    return tuple(kind for kind in WEAPONS if (kind in weapons) != (kind == weapon))
