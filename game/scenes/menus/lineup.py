"""Who has been chosen to play, in the order of their seats."""

from dataclasses import dataclass

from game.rules.players import Hat, Player, free_character, with_own_animals
from game.storage.family import Family, Person


@dataclass(eq=False)
class Robot:
    player: Player


Member = Person | Robot


class Lineup:
    def __init__(self, family: Family, allowed: range) -> None:
        """As in the last game. A new family starts with two people, who are known by their animals."""
        self._family, self._allowed = family, allowed
        self.playing: list[Member] = []
        if not family.lineup and len(family.people) <= allowed[-1]:
            self.playing = [*(family.people or [family.add(), family.add()])]
        for player in family.lineup[: allowed[-1]]:
            member = Robot(player) if player.bot else family.find(player)
            if member and member not in self.playing:
                self.playing.append(member)
        self._bravest: Member | None = None

    @property
    def everyone(self) -> list[Member]:
        return [*self._family.people, *(each for each in self.playing if isinstance(each, Robot))]

    @property
    def players(self) -> tuple[Player, ...]:
        return with_own_animals([each.player for each in self.playing])

    @property
    def hats(self) -> tuple[Hat, ...]:
        return self._family.unlocked.hats

    @property
    def is_full(self) -> bool:
        return len(self.playing) >= self._allowed[-1]

    @property
    def first(self) -> int:
        return self.seat_of(self._bravest) or 0

    def seat_of(self, member: Member | None) -> int | None:
        return self.playing.index(member) if member in self.playing else None

    def player_of(self, member: Member) -> Player:
        """As they will look in this game."""
        seat = self.seat_of(member)
        return member.player if seat is None else self.players[seat]

    def pass_the_flag(self) -> None:
        self._bravest = self.playing[(self.first + 1) % len(self.playing)]

    def add_person(self) -> Person:
        person = self._family.add(Player(free_character([each.player for each in self.everyone])))
        if not self.is_full:
            self.playing.append(person)
        return person

    def add_robot(self) -> Robot:
        others = [*self.players, *(each.player for each in self.everyone)]
        self.playing.append(robot := Robot(Player(free_character(others), bot="medium")))
        return robot

    def fill(self) -> None:
        """Robots take the seats that the game cannot do without."""
        for _ in range(self._allowed[0] - len(self.playing)):
            self.add_robot()

    def remove(self, member: Member) -> None:
        if member in self.playing:
            self.playing.remove(member)
        if isinstance(member, Person):
            self._family.remove(member)
