"""The small neural networks behind `hard` bots and reviews. `training/` makes their weights."""
