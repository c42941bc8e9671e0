"""The one home of migrations. Each takes a file's plain values up one version, and imports no stored type."""

from collections.abc import Callable
from typing import Any, Literal

from game.storage.migrations import version_2

Kind = Literal["save", "settings", "family"]
Values = dict[str, Any]

# By the version that each leads to. A kind that is left out has not changed.
STEPS: dict[int, dict[Kind, Callable[[Values], Values]]] = {
    2: {"save": version_2.save, "family": version_2.family},
}
VERSION = max(STEPS)


def upgrade(values: Values, kind: Kind) -> Values:
    """Raises ValueError if the version is unknown, or the values are not what it wrote."""
    version = values.get("version")
    if type(version) is not int or not 1 <= version <= VERSION:
        raise ValueError("the version is unknown")
    try:
        for step in range(version + 1, VERSION + 1):
            values = STEPS[step].get(kind, dict)(values)
    except (AttributeError, LookupError, TypeError) as error:
        raise ValueError(f"it is not as version {version} wrote it") from error
    return {key: value for key, value in values.items() if key != "version"}
