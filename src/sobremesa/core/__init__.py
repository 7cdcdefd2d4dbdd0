"""What every game shares: the Game contract, options, seeded chance, records and errors."""
