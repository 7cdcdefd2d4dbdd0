"""What each move is worth to each role, by the rules of thumb that `normal` plays by."""
