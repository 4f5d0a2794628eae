"""Every number that the tracker decides by, grouped by its unit."""

# Times, in seconds.

STEADY = 0.35
"""A card or a change is believed once it has been seen for this long in a calm view."""
STEADY_IN_BUSTLE = 1.5
"""A take is believed only after this long while hands are about or a reading is in doubt."""
SECOND_LOOK = 2 * STEADY
"""A shown claim with a colour in doubt waits this long for a better reading."""
SAME_MOMENT = STEADY / 2
"""The order of two takes cannot be told if their cards left within this time of each other."""
PASSING = 1
"""A hand that only passes over the table has gone again after this long."""
PAUSE = 2
"""A dealer may stop for this long, and a hand may be mistaken for a card for this long."""
PATIENCE = 5
"""A change may go unexplained for this long, since some players pick up a SET card by card."""
BLOCKED_PATIENCE = 20
"""A change may go unexplained for this long while a card is hidden."""

# Distances, in card lengths.

TREMOR = 0.015
"""Cards that all move further than this from one frame to the next are in someone's hand."""
UNMOVED = 0.04
"""A card that is seen within this distance of where it was has not been touched."""
NEWCOMER_DRIFT = 2 * UNMOVED
"""A newly seen card counts as lying still while it stays this near to where it first appeared."""
EDGE_MARGIN = 0.05
"""A card may reach this far past the edge of the picture before it counts as cut off."""
SAME_PLACE = 0.35
"""Two cards whose centres are nearer than this lie in the same place."""
IN_SLOT = 0.6
"""A card that is laid down within this distance of a slot fills that slot."""
CENTRAL_ACROSS, CENTRAL_DOWN = 0.3, 0.6
"""Cards that are shown to a webcam are central if they are this near to the picture's middle."""
CARD_WIDTH = 0.64
"""A card is this wide."""
NEIGHBOURS = 1.6
"""Two cards whose centres are nearer than this lie next to each other."""
SPREAD = 2.5
"""A new card may be dealt this far from the others. A moved card must stay a neighbour."""

# Sizes.

SAME_SIZE = 1.2
"""Two cards are the same size if neither is this many times as long as the other."""
HELD_UP = 1.5
"""A card that looks this many times as long as those on the table is held up to the camera."""
ROOM = 0.9
"""A card needs this much area on a table, in square card lengths."""
LEAST_PIXELS = 80
"""A card should be this many pixels long. With fewer, its stripes blur into a tint."""

# Counts and shares.

LEAST_TABLE = 5
"""A table has at least this many cards. Fewer may be a claim that is shown to the camera."""
MOVED_TABLE_SHARE = 1 / 2
"""A group of cards away from every slot is the table too if it has more than this share of the
number of cards that are followed."""
NEW_GAME_SHARE = 1 / 3
"""A fresh table belongs to a new game if more than this share of its cards were taken before."""
TWIN_DIFFERENCES = 1
"""A reading is a card's near twin if it contradicts the card in at most this many attributes."""
MOST_TAKES_AT_ONCE = 3
"""No takes are looked for when more cards have gone than this many claims hold."""
MOST_CLAIMS_IN_VIEW = 3
"""A webcam that sees more cards than this many claims hold is looking at a table."""
MOST_ILLEGIBLE_SHOWN = 1
"""A claim that is shown to the camera is offered with at most this many illegible cards."""
MOST_CLAIMS_KEPT = 40
"""This many shown claims are remembered, which is more than a game has."""
MOST_TAKEN_SHOWN = 1
"""A shown claim may hold this many cards that were taken before. With more it is an old SET."""
LEAST_TREMORS = 2
"""Shown cards are in someone's hand once they have trembled in this many frames."""

# Chances and weights.

CERTAIN = 0.95
"""A card is sure only if each of its values had this chance in some single reading. Repeating a
doubtful reading is not enough, since a still card is misread alike in every frame."""
AGREED = 0.8
"""A card is sure only if each of its values also has this chance in the average of its readings."""
AT_ODDS = 0.1
"""Two readings contradict each other if the chance that they mean one value is below this."""
STEEPNESS = 16
"""A reading's weight is its chance raised to this power, so many weak readings weigh little."""
MOST_WEIGHT = 3
"""All earlier readings together weigh at most this, so that later ones can still correct them."""
