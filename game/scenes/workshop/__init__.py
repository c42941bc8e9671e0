"""The workshop, where a child makes trails, temples and cards."""
