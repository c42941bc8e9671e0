"""The story cards that a family makes. docs/cards.md describes their files."""
