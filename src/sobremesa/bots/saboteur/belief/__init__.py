"""What a bot believes of the hidden roles and goals, from the moves and claims that it saw."""
