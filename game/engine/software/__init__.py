"""Drawing with no GPU."""
