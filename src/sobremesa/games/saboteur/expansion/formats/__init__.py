"""What Saboteur 2 adds to views, positions and the terminal's text."""
