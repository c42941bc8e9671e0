"""A family's own telling of a track's story: recording it, mixing it and keeping it."""
