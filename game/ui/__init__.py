"""Scenes' building blocks: the stage, buttons, focus, captions and motion."""
