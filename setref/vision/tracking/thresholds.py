"""Every number that the tracker decides by."""

# Seconds.
STEADY = 0.35  # A thing must be seen so long in a calm view to be believed,
STEADY_IN_BUSTLE = 1.5  # and so long while hands are about or a reading is in doubt.
PASSING = 1  # A hand that only passes is gone after so long.
PAUSE = 2  # A dealer may stop, and a hand may pass for a card, so long.
PATIENCE = 5  # A change may go unexplained so long, since some pick up a SET card by card,
BLOCKED_PATIENCE = 20  # and so long while a card is hidden.

# Card lengths.
TREMOR = 0.015  # Cards that all move so much from frame to frame are in a hand.
UNMOVED = 0.04
SAME_PLACE = 0.35
IN_SLOT = 0.6  # So far from where it belongs a card may be laid down again.
NEIGHBOURS = 1.6
SPREAD = 2.5  # So far from the others a card may be dealt, though not moved.

# Sizes.
SAME_SIZE = 1.2
HELD_UP = 1.5  # A card so many times longer than those on the table is shown to the camera.
ROOM = 0.9  # The area that a card needs on a table, in square card lengths.
LEAST_PIXELS = 80  # Along a card. In fewer, stripes are only a tint.
LEAST_TABLE = 5  # Fewer cards may be a claim that is shown to the camera.

# Chances.
CERTAIN = 0.95  # One reading must be so sure, since a still card is misread alike in every frame,
AGREED = 0.8  # and so much of all the evidence must agree.
AT_ODDS = 0.1  # Readings with less chance than this of meaning the same contradict each other.
STEEPNESS = 16  # A reading weighs its chance to this power: many weak ones weigh little.
MOST_WEIGHT = 3  # Of all earlier readings, so that later ones can still put them right.
