"""Windows' own Python and the packaged .exe, under Wine on Debian."""
