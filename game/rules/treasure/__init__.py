"""The rules of Jungle Treasure."""
