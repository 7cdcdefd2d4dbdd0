"""Tables: who sits where, what has happened there, and its safe keeping. No HTTP here."""
