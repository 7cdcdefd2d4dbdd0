"""What Saboteur 2 adds to the state and to the moves."""
