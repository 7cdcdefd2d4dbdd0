"""Makes a seat's knowledge from a game, and random games that agree with that knowledge."""
