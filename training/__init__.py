"""Makes the weights of the bots' networks, by self-play in a league. docs/bots.md says how."""
