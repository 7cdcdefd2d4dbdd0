"""Measures a game's rules by many games: `simulate`, `tune`, `stats` and `arena`."""
