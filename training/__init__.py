"""Trains the networks of the `hard` bots and the reviews. docs/bots.md has the commands."""
