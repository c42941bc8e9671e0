"""From version 1."""

from typing import Any

Values = dict[str, Any]

_PROGRESS = {"temple": "site", "mask": "sockets", "adventurer": "reaches"}


def save(old: Values) -> Values:
    state = old["state"]
    if old["game"] == "treasure":
        state = {**state, "table": _table(state["table"]), "expedition": _with_glass(state["expedition"])}
    elif old["game"] == "grand":
        ordeal = state["ordeal"] and _renamed(_with_glass(state["ordeal"]), "stage", "phase")
        state = {**state, "table": _table(state["table"]), "ordeal": ordeal}
    # Copies of one file get one id, so they count as one game.
    return {**old, "id": old["checksum"][:16], "state": state}


def _table(old: Values) -> Values:
    """The table held every problem's fields."""
    problem, card = None, old["card"]
    if card:
        problem = {"type": card["type"], "card": card}
        if field := _PROGRESS.get(card["type"]):
            problem[field] = old[field]
    kept = _without(_renamed(old, "mask_gems", "used_gems"), "card", *_PROGRESS.values())
    return {**kept, "problem": problem}


def _with_glass(old: Values) -> Values:
    glass = {"last_grain": old["last_grain"], "extra_ms": old["extra_ms"]}
    return {**_without(old, *glass), "glass": glass}


def _renamed(values: Values, old: str, new: str) -> Values:
    return {**_without(values, old), new: values[old]}


def _without(values: Values, *keys: str) -> Values:
    return {key: value for key, value in values.items() if key not in keys}
