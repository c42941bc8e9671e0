"""The Rescue: one team, twelve chapters, and a sun that sets."""
