"""`sobremesa simulate`: measures and compares rule sets by games between bots."""
