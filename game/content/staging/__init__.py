"""What the puppet shows are made from. docs/stories.md describes the formats."""
