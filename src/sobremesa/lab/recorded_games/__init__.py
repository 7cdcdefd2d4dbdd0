"""`sobremesa stats`: the lab's figures for games that people played."""
