"""The home page, from which its owner starts games and tournaments, and reads the records."""
