"""Errors and notices about cameras and videos."""

from setref.translatable import N_

MESSAGES = {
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
    "no-take": N_("No cards from the camera are waiting."),
    "take-unsure": N_("The camera is not sure of a card. Check it first."),
    "no-clear-view": N_(
        "The camera has no clear view of the whole table. Wait a moment, or name the cards."
    ),
}
