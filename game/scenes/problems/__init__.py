"""The five problems on screen, for any game that hosts them."""
