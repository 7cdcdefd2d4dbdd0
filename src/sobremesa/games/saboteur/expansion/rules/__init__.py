"""What Saboteur 2 adds to the rules."""
