"""The five problems, played on a table that any game can host."""
