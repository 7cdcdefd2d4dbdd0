"""Tactics for the roles and cards that Saboteur 2 adds."""
