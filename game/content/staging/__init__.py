"""What the puppet shows are made from. docs/developers/stories.md describes the formats."""
