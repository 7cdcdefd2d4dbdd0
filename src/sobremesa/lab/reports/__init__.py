"""Presents results as sentences, tables, charts and HTML pages."""
