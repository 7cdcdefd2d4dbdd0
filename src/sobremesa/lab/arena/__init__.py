"""Tournaments between anyone's bots, which go on whatever those do."""
