"""The ASGI app, which is the only way into the tables: its routes, its socket and its replies."""
