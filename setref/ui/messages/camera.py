"""Errors and notices about pictures, cameras and videos."""

from setref.translatable import N_

MESSAGES = {
    # Pictures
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
    # Cameras and videos
    "camera-missing": N_(
        "There is no camera {source}. See that it is connected; cameras are numbered from 0."
    ),
    "camera-busy": N_(
        "Camera {source} is in use. Close the program or the browser tab that has it."
    ),
    "camera-not-permitted": N_(
        "setref may not use camera {source}. Add your user to the group video, and log in again."
    ),
    "camera-unavailable": N_(
        "Camera {source} cannot be opened. See that it is connected, that no other program has "
        "it, and that this terminal may use it."
    ),
    "camera-failed": N_(
        "The reading of {source} stopped at its start. Install the camera extra again, or try "
        "another source."
    ),
    "camera-address": N_(
        "{source} is not a camera's address. One starts with http://, https:// or rtsp://"
    ),
    "camera-no-answer": N_(
        "{source} does not answer. See that the camera app is running, and that both are on one"
        " network. On a Mac, allow this terminal the Local Network in the privacy settings."
    ),
    "camera-not-a-stream": N_(
        "{source} answers, but not with video. Give the address of the stream itself, which "
        "often ends in /video"
    ),
    "camera-password": N_(
        "{source} wants a name and a password, or other ones. Put them in the address, as the "
        "camera app shows."
    ),
    "camera-login": N_(
        "{source} asks for a kind of login that setref does not know. In the camera's settings, "
        "choose Basic or Digest."
    ),
    "camera-certificate": N_(
        "{source} has a certificate that cannot be checked, as a phone's own never can. Give the "
        "app's address that starts with http://"
    ),
    "video-too-many-pixels": N_(
        "The frames of {source} are too large. Use a smaller size: 1280 by 720 is enough."
    ),
    "not-a-video": N_(
        "{source} is not a video. Give a camera's number, an address or a video file."
    ),
    "video-damaged": N_("The video {source} is cut short or damaged. Copy it again."),
    "video-ends-early": N_(
        "The video {source} is cut short or damaged, so takes may be missing. It was read as far "
        "as {seconds} s. Copy it again."
    ),
    "video-missing": N_(
        "There is no file {source}. Give a camera's number, an address or a video file."
    ),
    "video-not-permitted": N_("The video {source} may not be read. Mend its permissions."),
    "no-clear-view": N_(
        "The camera has no clear view of the whole table. Wait a moment, or name the cards."
    ),
}
