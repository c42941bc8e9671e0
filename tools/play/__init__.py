"""Plays the real scenes by input events alone, for the tests, the screenshots and the benchmark."""
