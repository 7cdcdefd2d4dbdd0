"""`serve --share`: a tunnel from the internet, and the visitors who come through it."""
