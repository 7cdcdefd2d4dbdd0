"""The HTTP and WebSocket routes, and the client's files."""
