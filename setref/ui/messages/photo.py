"""Errors and notices about pictures."""

from setref.translatable import N_

MESSAGES = {
    "no-camera-extra": N_(
        "Pictures and cameras need the camera extra. In a copy of setref's repository, run: pip"
        " install '.[camera]'"
    ),
    "not-a-picture": N_("That is not a picture. setref reads JPEG, PNG, HEIC, AVIF, WebP and BMP."),
    "no-heic": N_(
        "HEIC pictures need the pi-heif package, which this system lacks. Save the picture as a"
        " JPEG. An iPhone takes JPEGs if Settings > Camera > Formats is Most Compatible."
    ),
    "picture-damaged": N_("The picture is cut short or damaged. Copy it again, or take another."),
    "picture-too-many-pixels": N_(
        "The picture has more than {limit} megapixels. Take a smaller one."
    ),
    "picture-too-long": N_("A side of the picture has over a million pixels. Take another."),
    "picture-in-file": N_("A file of lines takes no pictures. Write the cards in words or codes."),
    "no-cards-seen": N_("No cards are seen in the picture. Take it from above, in good light."),
    "seen-twice": N_("One card is seen twice, at these places: {places}. The deck has it once."),
    "unsure-card": N_("The cards at these places are not read for certain: {places}."),
    "unread-card": N_("Not every card in the picture could be read."),
    "mark-needs-picture": N_("--mark outlines cards in a picture. Give one, or leave out --mark."),
    "mark-over-picture": N_("{path} is the picture itself. Give --mark another file."),
    "mark-ending": N_("The file for --mark must end in one of {endings}."),
    "mark-too-large": N_("The picture is too large for a {ending} file. Mark it as .png."),
    "count-differs": N_("Cards seen: {seen}. By the record the table has {due}."),
    "card-in-pile": N_("{card} is seen, and by entry {entry} in the pile of {player}."),
}
