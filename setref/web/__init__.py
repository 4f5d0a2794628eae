"""`setref serve`: the pages for phones and a projector, their links, and their server."""
