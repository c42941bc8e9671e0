"""`python -m tools.soak.rules GAME` plays at random, and checks every state on the way."""

from random import Random

from game.arguments import Parser
from game.bots.problems import any_of
from game.catalogue import GAMES, Choices, new_host, rematch
from game.content.stories import load_stories
from game.host.host import MOST_STEPS, AnyHost
from game.rules.core import Timed
from game.rules.players import CHARACTERS, LEVEL_NAMES, Player
from game.rules.rescue.campaign import Campaign
from game.rules.rescue.envelopes import CHAPTERS

WAITS_MS = (0, 50, 250, 1000, 8000)
NEED_SKILL = ("grand",)  # no temple is ever built at random, so most moves there are a bot's


def play_at_random(host: AnyHost, luck: Random) -> int:
    """Returns how many steps the game took. Raises if it sticks, or if `check` finds anything lost."""
    for step in range(MOST_STEPS):
        if host.over:
            return step
        if host.game.name in NEED_SKILL and luck.random() < 0.8 and (move := _bots_move(host)):
            host.advance(max(0, move.at - host.now))
            host.act(move.action)
        else:
            if legal := host.game.rules.legal_actions(host.state):  # none while every hand is on its way
                host.act(any_of(legal, luck))
            host.advance(luck.choice(WAITS_MS))
        for each in host.take_steps():
            host.game.check(each.state)
    raise RuntimeError(f"seed {host.seed} is not over after {MOST_STEPS} steps")


def _bots_move(host: AnyHost) -> Timed[object] | None:
    plans = (host.game.plan(host.state, seat, "hard", host.seed) for seat in range(len(host.players)))
    return min(filter(None, plans), key=lambda plan: plan.at, default=None)


def soak(game: str, games: int, seed: int = 0) -> int:
    luck, steps, stories = Random(seed), 0, load_stories()
    host = new_host(game, (Player("tiger"), Player("frog")), seed)
    for _ in range(games):
        seats = luck.choice(GAMES[game].players)
        host.players = tuple(Player(each, level=luck.choice(LEVEL_NAMES)) for each in CHARACTERS[:seats])
        if GAMES[game].has_chapters:
            host = new_host(
                game, host.players, seed, Choices(campaign=Campaign(luck.choice(CHAPTERS))), stories
            )
        host = rematch(host, luck.randrange(seats), luck.getrandbits(48))
        steps += play_at_random(host, luck)
    return steps


def main() -> None:
    parser = Parser(prog="python -m tools.soak.rules", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    print(f"{args.games} games ended, after {soak(args.game, args.games, args.seed)} steps in all")


if __name__ == "__main__":
    main()
