"""Where an unexpected error is written down."""

import logging
import traceback
from datetime import datetime
from pathlib import Path

LOG = "errors.log"


def write_log(folder: Path) -> Path | None:
    """Adds the error being handled to the log."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with (folder / LOG).open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{traceback.format_exc()}\n")
    except OSError:
        logging.getLogger(__name__).exception("the log cannot be written")
        return None
    return folder / LOG
