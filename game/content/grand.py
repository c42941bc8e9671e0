"""Reads the terms of the Grand Expedition's ordeals."""

from game.content.files import read_data
from game.paths import LEVELS
from game.rules.grand.state import Terms


def load_terms() -> Terms:
    return read_data(LEVELS / "grand.toml", Terms)
