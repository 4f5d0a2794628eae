"""The line language, which the console and game files share."""
