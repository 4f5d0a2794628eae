"""Writers of games in the formats of other programs, and in the line language."""
