"""What can be learned from a recorded game. These are long jobs, which a worker runs."""
