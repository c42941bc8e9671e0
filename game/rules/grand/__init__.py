"""The Grand Expedition: the Lost City's race, in which perils are overcome by Jungle Treasure's problems."""

from game.rules.grand.actions import Action
from game.rules.grand.events import Event
from game.rules.grand.play import RULES
from game.rules.grand.state import State, check, new_game

__all__ = ["RULES", "Action", "Event", "State", "check", "new_game"]
