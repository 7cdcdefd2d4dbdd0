"""The cards, roles and maze. Each card and role of either edition has its one number here."""
