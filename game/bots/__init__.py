"""Bots choose an action and a time from what a player could know."""
