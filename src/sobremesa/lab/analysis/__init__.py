"""Counts what happens in games, and turns the counts into figures with intervals and tests."""
