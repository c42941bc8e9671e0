"""The balance figures of the two board games: `python -m tests.rules.lost_city.balance GAME GAMES`."""

import sys
from statistics import fmean, median

from game.content.boards import shipped_boards
from tools.simulate import simulate

FINALS = range(72, 78)
DUELS = {
    "lost-city": [("hard", "random"), ("medium", "random"), ("medium", "easy"), ("hard", "medium")],
    "grand": [("child", "medium"), ("medium", "easy"), ("hard", "medium")],
}


def four_medium_bots(game, games, board=None):
    lines = list(simulate(game, ["medium"] * 4, ["explorer"] * 4, games, 0, board))
    return {
        "median minutes": median(line["minutes"] for line in lines),
        "first to arrive wins": fmean(line["first_at_temple"] in line["winners"] for line in lines),
        "first try wins": fmean(sum(track in FINALS for track in line["tracks"]) == 1 for line in lines),
        "best seat": 4 * max(fmean(seat in line["winners"] for line in lines) for seat in range(4)),
    }


def duel(game, bot, rival, games):
    """The share that `bot` wins, starting half the games. A child plays at Cub, and the rest at Explorer."""
    wins = 0
    for seat, bots in enumerate(([bot, rival], [rival, bot])):
        levels = ["cub" if kind == "child" else "explorer" for kind in bots]
        wins += sum(seat in line["winners"] for line in simulate(game, bots, levels, games // 2, seat))
    return wins / games


if __name__ == "__main__":
    name, count = sys.argv[1], int(sys.argv[2])
    for path in shipped_boards():
        figures = four_medium_bots(name, count, path)
        print(path.stem, *(f"{key}: {value:.3f}" for key, value in figures.items()), sep=", ", flush=True)
    for pair in DUELS[name]:
        print(*pair, f"{duel(name, *pair, count):.3f}", flush=True)
