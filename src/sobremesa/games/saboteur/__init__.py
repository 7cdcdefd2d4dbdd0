"""Saboteur, by Frederic Moyersoen. docs/saboteur.md states the rules that this package keeps."""
