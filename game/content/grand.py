"""Reads the terms of the Grand Expedition's ordeals."""

from game.content.files import LEVELS, read_data
from game.rules.grand.state import Terms


def load_terms() -> Terms:
    return read_data(LEVELS / "grand.toml", Terms)
