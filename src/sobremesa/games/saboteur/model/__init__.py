"""A game's state, its moves and events as integers, and what one seat knows."""
