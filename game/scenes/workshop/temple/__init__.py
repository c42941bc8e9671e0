"""Building a temple of one's own."""
