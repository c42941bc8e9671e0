from tests.narration.sounds import take  # noqa: F401
