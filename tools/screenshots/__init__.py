"""Every screen and state, drawn by the real scenes."""
