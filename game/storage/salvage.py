"""Keeps what is good of a document when some of its values are not."""

from typing import Annotated, Any, get_args, get_origin

import msgspec


def salvage(values: dict[str, Any], kind: type[msgspec.Struct]) -> tuple[dict[str, Any], list[str]]:
    """The plain values less those that are unknown or out of range, and the keys of those."""
    dropped: list[str] = []
    return _prune(values, kind, "", dropped), dropped


def _prune(value: Any, kind: Any, path: str, dropped: list[str]) -> Any:
    """Goes down to the smallest part that can be left out."""
    bare = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    if isinstance(value, list) and get_origin(bare) in (list, tuple, set, frozenset):
        kinds: dict[Any, Any] = dict.fromkeys(range(len(value)), get_args(bare)[0])
        return list(_good_parts(dict(enumerate(value)), kinds, path, dropped).values())
    if isinstance(value, dict) and get_origin(bare) is dict:
        return _good_parts(value, dict.fromkeys(value, get_args(bare)[1]), path, dropped)
    if isinstance(value, dict) and isinstance(bare, type) and issubclass(bare, msgspec.Struct):
        kinds = {field.encode_name: field.type for field in msgspec.structs.fields(bare)}
        return _good_parts(value, kinds, path, dropped)
    return value


def _good_parts(
    parts: dict[Any, Any], kinds: dict[Any, Any], path: str, dropped: list[str]
) -> dict[Any, Any]:
    good = {}
    for key, part in parts.items():
        name = f"{path}.{key}" if path else str(key)
        try:
            pruned = _prune(part, kinds[key], name, dropped)
            good[key] = msgspec.to_builtins(msgspec.convert(pruned, kinds[key], strict=False))
        except (KeyError, ValueError):
            dropped.append(name)
    return good
