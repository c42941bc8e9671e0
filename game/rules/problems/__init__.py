"""The problems, one module each, played on a table that any game can host."""
