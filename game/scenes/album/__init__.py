"""The family's album: its stickers, and the hall of fame."""
