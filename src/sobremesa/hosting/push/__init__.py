"""Web Push: telling people that a table waits for them."""
