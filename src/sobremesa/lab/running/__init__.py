"""Plays many games on worker processes or a cluster, for every command of the lab."""
