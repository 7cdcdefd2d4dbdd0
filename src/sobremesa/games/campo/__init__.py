"""Campo Explosivo."""
