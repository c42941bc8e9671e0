"""Where the shipped data is."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout has it at the root.
DATA = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
ART = DATA / "assets" / "art"
AUDIO = DATA / "audio"
LEVELS = DATA / "levels"
