"""How long a board takes, fitted to the median of simulated games between bots."""

from game.rules.core import MAX_PLAYERS

ANY_GAME = 2.6  # minutes, for the legend and the finale
SPACE = 0.044  # minutes for each player
RED_SPACE = 0.095  # more, in the Lost City


def minutes_for(spaces: int, reds: int, players: int = MAX_PLAYERS, red_space: float = RED_SPACE) -> float:
    return ANY_GAME + players * (SPACE * spaces + red_space * reds)
