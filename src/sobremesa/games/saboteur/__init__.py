"""Saboteur, in both editions. What only Saboteur 2 has is in `expansion`."""
