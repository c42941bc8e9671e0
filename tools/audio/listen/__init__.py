"""Checks the finished audio, in place of a pair of ears."""
