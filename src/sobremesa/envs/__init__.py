"""The games as environments for PettingZoo, Gymnasium and OpenSpiel. Each is its own module."""
