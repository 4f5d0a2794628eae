"""The taps about cards that need no game: photos, checks, hints, the rule and the practice."""
