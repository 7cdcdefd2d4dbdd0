"""Which moves are legal, how they are spelled, and what they do."""
