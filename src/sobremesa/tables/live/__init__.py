"""What runs while a table is in memory: its log, its bots, its timers and who is present."""
