"""What each Lost City action is worth to the player whose turn it is, counted in spaces gained."""

from dataclasses import dataclass
from statistics import fmean

from game.rules.lost_city import actions as a
from game.rules.lost_city import phases as p
from game.rules.lost_city import tracks as t
from game.rules.lost_city.challenges import challenge_of
from game.rules.lost_city.odds import odds, weapon_hints
from game.rules.lost_city.options import ordered_space, swap_partners
from game.rules.lost_city.setup import PileName, Setup
from game.rules.lost_city.state import Position

ROLL = 3.5
SPARE_COIN, NEEDED_COIN = 4.0, 12.0
FIRST_WEAPON, SPARE_WEAPON = 3.5, 1.0
ADMISSION = 15.0  # a weapon's worth when no post lies beyond this one
SPRINT = 4  # spaces a coin: nearer the Temple than this, spare coins are best spent on rolls
LANDINGS = 2 / 7  # the chance of landing on any one space ahead
VICTORY, EASY_PATH = 100.0, 5.0
GUESSED_PERIL, GUESSED_ADVENTURE = -0.4, 1.0  # too little to be worth dodging with a coin


@dataclass(frozen=True)
class Judge:
    setup: Setup
    table: Position
    shrewd: bool  # counts the cards left in each pile, and sprints for the Temple

    def worth(self, action: a.Action) -> float:
        """Against the other actions of the same phase. Of equals the first, the default, is taken."""
        here = self.table.explorer.space
        match action, self.table.phase:
            case a.BuyRoll() | a.BuyAnswer(), p.Failing(track, rolls):
                challenge = challenge_of(self.setup, track)
                return odds(challenge, 1, rolls) * self._stakes(challenge, here) - self._coin()
            case a.BuyRoll(), _:
                return self.rolling_on()
            case a.BuyAnswer(), _:
                return ROLL / 2 - self._coin()
            case a.Roll(), _:
                return ROLL
            case a.TakeRaft(), _:
                return self.setup.jetty - here
            case a.GoToTemple(), _:
                return VICTORY
            case a.MoveTo(space), _:
                return space - here + self._space(space)
            case a.DrawCard(), p.Drawing(pile):
                return self._pile(pile, here)
            case a.BuyWeapon(weapon), p.Visiting():
                return self._purchase(here) + self._protection(weapon)
            case a.TakeWeapon(weapon), _:
                return self._protection(weapon)
            case a.GiveUpWeapon(weapon), _:
                return -self._protection(weapon)
            case a.Ask(), p.Visiting():
                return self._coin() / 2
            case a.Choose(outcome), _:
                return self._outcome(outcome, here)
            case a.KeepWeapon(weapon), _ if self.shrewd:
                return sum(hint.door != self.table.eye for hint in weapon_hints(self.setup)[weapon])
        return 0.0

    def rolling_on(self) -> float:
        return ROLL - self._coin()

    def _coin(self) -> float:
        """The worth of the last coin in hand. One is needed for the finale, and one for a first weapon."""
        explorer = self.table.explorer
        if explorer.coins <= (1 if explorer.weapons else 2):
            return NEEDED_COIN
        sprinting = self.shrewd and self.setup.temple - explorer.space <= SPRINT * explorer.coins
        return ROLL / 2 if sprinting else SPARE_COIN

    def _weapon(self) -> float:
        return SPARE_WEAPON if self.table.explorer.weapons else FIRST_WEAPON

    def _protection(self, weapon: t.Weapon) -> float:
        """What the weapon should save on the red spaces ahead."""
        if not self.shrewd:
            return 0.0
        explorer, trail = self.table.explorer, self.setup.board.trail
        saved = 0.0
        for space in range(explorer.space + 1, self.setup.temple):
            if peril := trail[space].peril:
                left = self._left(peril)
                named = (each for each in left if isinstance(each, t.Challenge) and each.weapon == weapon)
                saved += sum((1 - odds(each)) * self._stakes(each, space) for each in named) / len(left)
        return LANDINGS * saved

    def _purchase(self, post: int) -> float:
        if not self.table.on_offer(post):
            return 0.0
        if self.table.explorer.weapons:
            return -self._coin()
        last_chance = not any(self.table.stock[later] for later in self.setup.posts if later > post)
        return ADMISSION if last_chance else FIRST_WEAPON

    def _space(self, space: int) -> float:
        if peril := self.setup.board.trail[space].peril:
            return self._pile(peril, space)
        if space in self.table.tokens:
            return self._pile("adventures", space)
        if space not in self.setup.posts:
            return 0.0
        raft_waits = space == self.setup.posts[0] and not (self.table.raft_sailed or self.table.raft_queue)
        return max(0.0, self._purchase(space)) + raft_waits * (self.setup.jetty - space - ROLL)

    def _pile(self, pile: PileName, space: int) -> float:
        if not self.shrewd:
            return GUESSED_ADVENTURE if pile == "adventures" else GUESSED_PERIL
        return fmean(self._instruction(instruction, space) for instruction in self._left(pile))

    def _left(self, pile: PileName) -> list[t.Instruction]:
        cards = self.setup.piles[pile]
        left = [cards[index] for index in self.table.piles[pile]] or cards
        return [self.setup.tracks[card.track].instruction for card in left]

    def _instruction(self, instruction: t.Instruction, space: int) -> float:
        if not isinstance(instruction, t.Challenge):
            return self._outcome(instruction, space)
        chance = 1.0 if instruction.weapon in self.table.explorer.weapons else odds(instruction)
        success, failure = (self._outcome(outcome, space) for outcome in t.outcomes(instruction))
        return chance * success + (1 - chance) * failure

    def _stakes(self, challenge: t.Challenge, space: int) -> float:
        if isinstance(challenge.success, t.NextTrack):
            return EASY_PATH
        return self._outcome(challenge.success, space) - self._outcome(challenge.failure, space)

    def _outcome(self, outcome: t.Outcome, space: int) -> float:
        match outcome:
            case t.Move() | t.GoTo():
                return ordered_space(self.setup, space, outcome) - space
            case t.Coins(by):
                return max(by, -self.table.explorer.coins) * ROLL
            case t.WinWeapon():
                return self._weapon() + (0 if self.table.explorer.weapons else ROLL)
            case t.LoseWeapon():
                return -FIRST_WEAPON if self.table.explorer.weapons else 0
            case t.MissTurn():
                return -ROLL
            case t.RollAgain():
                return ROLL
            case t.Swap() if partners := swap_partners(self.setup, self.table):
                return self.table.explorers[partners[0]].space - space
            case t.Either(options):
                return max(self._outcome(option, space) for option in options)
            case t.WinGame():
                return VICTORY
        return 0.0
