"""Version 1 knew rows of the hall of fame, and no people."""

import json

from game.storage.family import Records
from game.storage.store import Store
from tests.cli.running import run


def row(character, name, games, wins, gold, best):
    return {
        "character": character,
        "name": name,
        "games": games,
        "wins": wins,
        "most_gold": gold,
        "best_ms": best,
    }


def player(character, name="", level="explorer", bot=None):
    return {"character": character, "name": name, "level": level, "sand_s": None, "key": 0, "bot": bot}


def write_version_1(folder):
    folder.mkdir(parents=True)
    mia = player("flamingo", "Mia", "cub")
    family = {
        "lineup": [mia, player("frog", bot="hard")],
        "known": {
            "tiger": player("tiger", "Mia"),
            "flamingo": mia,
            "llama": player("llama", "Sam", "legend"),
        },
        "fame": [
            row("tiger", "Mia", 3, {"treasure": 2}, 41, {"toss": 1900, "mask": 5000}),
            row("tiger", "", 1, {}, 7, {}),
            row("flamingo", "Mia", 2, {"treasure": 1, "grand": 1}, 30, {"toss": 1500}),
            row("elephant", "", 4, {"lost-city": 4}, 12, {}),
        ],
        "starters": {"treasure": 1},
    }
    for name, values in (("family", family), ("settings", {"learnt": ["lesson-gem"]})):
        (folder / f"{name}.json").write_text(json.dumps({"version": 1, **values}))


def test_rows_become_people(home):
    write_version_1(home)
    keys = ("name", "character", "level", "games", "wins", "most_gold")
    assert json.loads(run("players", "--json").stdout) == [
        dict(zip(keys, values, strict=True))
        for values in (
            ("Mia", "flamingo", "cub", 5, {"treasure": 3, "grand": 1}, 41),
            ("", "tiger", "explorer", 1, {}, 7),
            ("", "elephant", "explorer", 4, {"lost-city": 4}, 12),
            ("Sam", "llama", "legend", 0, {}, 0),
        )
    ]


def test_old_times_have_no_level_and_everyone_but_a_newcomer_inherits_the_lessons(home):
    write_version_1(home)
    store = Store(home)
    store.family.add()
    store.close()
    family = Store(home).family
    assert family.people[0].records == {"unknown": Records(41, {"toss": 1500, "mask": 5000})}
    assert [person.lessons for person in family.people] == [{"lesson-gem"}] * 4 + [set()]
    assert family.find(family.lineup[0]) is family.people[0] and family.starters == {"treasure": 1}
