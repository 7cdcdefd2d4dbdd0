"""What is hidden: moves and claims give evidence, that a posterior, and that sampled worlds."""
