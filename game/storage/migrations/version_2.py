"""From version 1."""

from hashlib import sha256
from typing import Any

Values = dict[str, Any]

_PROGRESS = {"temple": "site", "mask": "sockets", "adventurer": "reaches"}


def save(old: Values) -> Values:
    state = old["state"]
    if old["game"] == "treasure":
        state = {**state, "table": _table(state["table"]), "expedition": _with_glass(state["expedition"])}
    elif old["game"] == "grand":
        ordeal = state["ordeal"] and _renamed(_with_glass(state["ordeal"]), "stage", "phase")
        state = {**state, "table": _table(state["table"]), "ordeal": ordeal, "race": _race(state["race"])}
    elif old["game"] == "lost-city":
        state = _race(state)
    # Copies of one file get one id, so they count as one game.
    return {**old, "id": old["checksum"][:16], "state": state, "players": [*map(_seated, old["players"])]}


def family(old: Values) -> Values:
    """Rows with one name become one person, and nameless rows one person for each animal."""
    people: dict[str, Values] = {}
    lineup = [_seated(player) for player in old.get("lineup", ())]
    rows = old.get("fame", ())
    # The later a player stands here, the more recent their animal and level.
    players = [{"character": row["character"], "name": row["name"]} for row in rows]
    for player in map(_seated, [*players, *old.get("known", {}).values(), *lineup]):
        if "person" in player:
            chose_level = player.get("level", "explorer") != "explorer"  # which nobody had to choose
            people[player["person"]] = {
                "player": player,
                "games": 0,
                "wins": {},
                "records": {},
                "chose_level": chose_level,
            }
    for row in rows:
        _add_row(people[_person_id(row)], row)
    return {"people": [*people.values()], "lineup": lineup, "starters": old.get("starters", {})}


def _add_row(person: Values, row: Values) -> None:
    person["games"] += row.get("games", 0)
    for game, wins in row.get("wins", {}).items():
        person["wins"][game] = person["wins"].get(game, 0) + wins
    records = person["records"].setdefault("unknown", {"most_gold": 0, "best_ms": {}})
    records["most_gold"] = max(records["most_gold"], row.get("most_gold", 0))
    for kind, ms in row.get("best_ms", {}).items():
        records["best_ms"][kind] = min(ms, records["best_ms"].get(kind, ms))


def _seated(player: Values) -> Values:
    return player if player.get("bot") else {**player, "person": _person_id(player)}


def _person_id(player: Values) -> str:
    """The same in every file, so that a save's players are the family's people."""
    name = player.get("name", "").casefold()
    return sha256((f"name {name}" if name else f"animal {player['character']}").encode()).hexdigest()[:16]


def _race(old: Values) -> Values:
    """A track had a still picture."""
    tracks = {number: _without(track, "picture") for number, track in old["setup"]["tracks"].items()}
    return {**old, "setup": {**old["setup"], "tracks": tracks}}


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
