"""Python's own settings, changed for as long as it takes to bring up the first picture."""

import gc
import sys

SHORT_TURN_S = 0.0002

_usual_turn_s = sys.getswitchinterval()


def hurry() -> None:
    """Starting makes no garbage. And the loader would wait 5 ms for its turn, several times a picture."""
    gc.disable()
    sys.setswitchinterval(SHORT_TURN_S)


def relax() -> None:
    gc.freeze()
    gc.enable()
    sys.setswitchinterval(_usual_turn_s)
