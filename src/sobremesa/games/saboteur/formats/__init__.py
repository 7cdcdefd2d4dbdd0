"""Views and positions as JSON data, and the game as text for a terminal."""
