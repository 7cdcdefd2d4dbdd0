"""What people may ask of a table.

A command checks the table and changes nothing. It returns the entry to log, or None if there is
nothing to do, or raises a refusal.
"""
