"""How much digging is left, and where it must go on."""
