"""`sobremesa tune`: a search for the rules that come nearest to an aim."""
