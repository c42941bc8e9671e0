"""What a family makes in the workshop, as files: listing, saving, deleting and giving."""
