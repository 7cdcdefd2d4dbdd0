"""The types of requests and replies. `/openapi.json` and the client's types come from these.

Replies are typed dictionaries, which mypy checks and which cost a move nothing to make.
"""
