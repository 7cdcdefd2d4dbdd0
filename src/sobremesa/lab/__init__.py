"""Many games between bots, and what they say of a game's rules."""
