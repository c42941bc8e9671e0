"""`tracks`, `saves` and `players`."""

import json
from argparse import Namespace

from game.arguments import quiet_pipes
from game.commands import tell_left_out
from game.content.stories import load_stories
from game.host.autosave import unfinished
from game.scenes.covers import COVERS
from game.storage.folder import user_folder
from game.storage.store import Store

PRINTED_TRACKS = range(1, 78)


def tracks(args: Namespace) -> None:
    fields = ("number", "title", "kind", "seconds", "transcript")
    stories = load_stories()
    if args.all:
        stories = stories.for_family(user_folder())
        tell_left_out(stories.admit_own())
    rows = [
        {field: getattr(track, field) for field in fields} | {"file": stories.story_file(number)}
        for number, track in stories.recordings.items()
        if args.all or number in PRINTED_TRACKS
    ]
    _list(rows, args.json, "{number:3}  {kind:9}  {seconds:3.0f} s  {title}")


def saves(args: Namespace) -> None:
    rows = [
        {"game": save.game, "players": [player.title for player in save.players], "file": save.file}
        for save in unfinished(Store(user_folder()), COVERS.values())
    ]
    _list(rows, args.json, "{game:9}  {players}  {file}")


def players(args: Namespace) -> None:
    people: list[dict[str, object]] = [
        {
            "name": person.player.name,
            "character": person.player.character,
            "level": person.player.level,
            "games": person.games,
            "wins": person.wins,
            "most_gold": person.most_gold,
        }
        for person in Store(user_folder()).family.people
    ]
    _list(people, args.json, "{character:8}  {level:8}  {games:3} games  {name}")


def _list(rows: list[dict[str, object]], as_json: bool, line: str) -> None:
    quiet_pipes()
    if as_json:
        print(json.dumps(rows, default=str))
    for each in () if as_json else rows:
        print(line.format(**{key: ", ".join(v) if isinstance(v, list) else v for key, v in each.items()}))
