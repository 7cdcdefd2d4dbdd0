"""Makes random games that agree with all that a seat knows."""
