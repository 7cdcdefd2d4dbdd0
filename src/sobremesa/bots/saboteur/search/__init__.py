"""The `hard` bot tries its moves in imagined games that agree with all that it knows."""
