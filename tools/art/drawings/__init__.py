"""Art that is drawn by rule. Each module has `drawings() -> dict[name, svg]`."""
