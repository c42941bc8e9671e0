"""Ways to damage a file."""

import json
from contextlib import suppress
from copy import deepcopy
from random import Random
from typing import Any
from xml.etree.ElementTree import Element, fromstring, tostring

from game.storage.formats import checksum

ODD_VALUES: tuple[object, ...] = (
    *(None, True, False, -1, 0, 1, 2, 3, 4, 99, 10**6, 2**53, -(2**63), 10**30, 0.5, 1e308),
    *("", "x", "\0", "../x", "Даша", "x" * 500, [], {}, [[]], [0], [None]),
)
ODD_TEXTS = ("", " ", "0", "-1", "0.5", "1e9", "1e308", "nan", "inf", "x", "Даша", "../x", "9" * 40)


def mutate_bytes(content: bytes, luck: Random) -> bytes:
    at, length = luck.randrange(len(content)), luck.choice((1, 1, 4, 64, 4096))
    head, tail = content[:at], content[at + length :]
    flipped = bytes([content[at] ^ 1 << luck.randrange(8)]) + content[at + 1 :]
    noise = luck.randbytes(length)
    return head + luck.choice((b"", tail, flipped, flipped, noise + tail, bytes(length) + tail, content))


def _mutate_value(value: Any, donor: Any, luck: Random, depth: int = 0) -> object:
    """Changes one thing. `donor` is the same part of another moment, so its values are plausible."""
    if value and isinstance(value, dict | list) and (depth < 2 or luck.random() < 0.8):
        key = luck.choice([*value] if isinstance(value, dict) else range(len(value)))
        if depth == 0 and "state" in value and luck.random() < 0.8:
            key = "state"
        part = None
        with suppress(LookupError, TypeError):
            part = donor[key]
        value = value.copy()
        if luck.random() < 0.03:
            del value[key]
        else:
            value[key] = _mutate_value(value[key], part, luck, depth + 1)
        return value
    near: list[object] = [donor, donor, luck.choice(ODD_VALUES)]
    if isinstance(value, bool):
        near += [not value] * 2
    elif isinstance(value, int):
        near += [value + 1, value - 1, -value, value * 1000]
    elif isinstance(value, list):
        near += [value[1:], value[:-1], value + value[:1], luck.sample(value, len(value)), []]
    return luck.choice(near)


def mutate_json(content: bytes, donor: bytes, luck: Random) -> bytes:
    """The checksum is made right again, so that only validation stands in the way."""
    value, other = json.loads(content), json.loads(donor)
    original, changes = value, luck.choice((1, 1, 2, 3))
    while changes > 0 or value == original:
        value, changes = _mutate_value(value, other, luck), changes - 1
    if "checksum" in value:
        value["checksum"] = checksum(value)
    return json.dumps(value).encode()


def mutate_xml(content: bytes, luck: Random) -> bytes:
    """It stays well formed, as after a slip in Tiled or a text editor."""
    root = fromstring(content)
    for _ in range(luck.choice((1, 1, 2, 5))):
        elements = [*root.iter()]
        # A tag is drawn first, or the many objects would take every change.
        tag = luck.choice([*sorted({each.tag for each in elements}), "object", "object"])
        alike = [each for each in elements if each.tag == tag] or elements
        element = luck.choice(alike)
        if element.attrib and luck.random() < 0.75:
            _mutate_attribute(element, luck.choice(alike), luck)
        elif element is not root:
            parent = next(each for each in elements if element in list(each))
            change = luck.choice(("remove", "copy", "move"))
            if change != "copy":
                parent.remove(element)
            if change != "remove":
                (parent if change == "copy" else luck.choice([*root.iter()])).append(deepcopy(element))
    return bytes(tostring(root, encoding="utf-8"))


def _mutate_attribute(element: Element, donor: Element, luck: Random) -> None:
    key = luck.choice([*element.attrib, "rotation", "visible", "offsetx"])
    value = element.get(key, "0")
    near = [donor.get(key, ""), donor.get(key, ""), luck.choice(ODD_TEXTS), value[: len(value) // 2]]
    with suppress(ValueError):
        number = float(value)
        near += [f"{each:g}" for each in (number + 1, number - 40, number + 300, -number, number * 1000)]
    if luck.random() < 0.1:
        element.attrib.pop(key, None)
    else:
        element.set(key, luck.choice(near))
