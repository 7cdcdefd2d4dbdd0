"""What a real server adds to the app from outside.

That is a port, threads and worker processes, and then tunnels, Web Push, metrics and PostgreSQL.
"""
