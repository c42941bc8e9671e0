"""Making a story card."""
