"""The Wonderful World of the Güs."""
