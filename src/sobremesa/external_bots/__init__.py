"""Users' own bots: how they are named, run in a process of their own, and played against."""
