"""What `hard` needs of Saboteur: its moves' features, sampled rounds, and their rollouts."""
