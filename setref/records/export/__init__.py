"""Games in the formats of other programs, and as lines."""
