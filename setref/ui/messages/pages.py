"""Errors and notices about the server and its pages."""

from setref.translatable import N_

MESSAGES = {
    "port-in-use": N_(
        "Port {port} is in use, perhaps by another setref. Stop that, or give another with --port."
    ),
    "cannot-listen": N_(
        "Cannot listen on {host}, port {port}. Give --host an address of this computer, and --port "
        "a number from 1024 on."
    ),
    "already-served": N_(
        "Another setref already serves this, on {computer} at port {port}, as process {process}. "
        "Use the links in its terminal, or stop it first."
    ),
    "links-revoked": N_(
        "The old links are revoked, and nothing else has changed. The setref on {computer} at port "
        "{port} goes on serving, and shows the new links in its terminal."
    ),
    "links-changed": N_(
        "The links were revoked from another terminal. Scan the new code. Any printed cards are "
        "out of date."
    ),
    "address-changed": N_(
        "This computer's address is now {host}. Scan the new code. Any cards that were printed for "
        "another address are out of date."
    ),
    "bad-address": N_(
        '"{address}" is not an address that phones can use. Give --address one such as '
        "192.168.1.20, or with a port, 192.168.1.20:9000."
    ),
    "tournament-or-game": N_(
        "A tournament has its own players, rules and tables. Leave out --tournament, or else the "
        "names, the house rules, --camera and --game."
    ),
    "score-missing": N_("Give a number for each player."),
    "table-closed": N_("Only the host can change this table now."),
    "too-many-reports": N_("This result has been changed often. Ask the host to enter it."),
    "not-for-this-page": N_("This page cannot do that."),
    "table-moved-on": N_("Something else has just happened. Look, and tap again if you need to."),
    "tap-too-late": N_("That tap came too late, and does not count."),
    "tap-before-restart": N_("The server was restarted. Look whether that tap has counted."),
    "call-stands": N_("{player} has called. Settle that call first."),
    "photo-count": N_("Cards seen in the photo: {found}. Take it again, with all {needed} in it."),
    "chosen-count": N_("Tap just {needed} cards. Chosen now: {found}."),
    "card-not-picked": N_("Choose a number, a color, a shape and a shading for each card."),
    "champion-not-chosen": N_("Choose the champion."),
    "nobody-named": N_("Name at least one player."),
    "tournament-unnamed": N_("Give the tournament a name."),
    "still-reading": N_("setref is still reading the stored games. Try again in a moment."),
    "camera-unclear": N_("The camera has no clear view of the whole table. Try again in a moment."),
    "has-a-camera": N_("The table has another camera. This one takes over if that stops."),
    # Notices
    "piles-not-recorded": N_(
        "Table {table} once sent {scores}. That is not recorded, since the table has had another "
        "result or other players since."
    ),
    "game-kept": N_("Game {number} is kept, and the home page can go back to it."),
    "no-phone": N_(
        "No phone has come yet. The usual causes are this computer's firewall, a network that "
        "Windows calls public, and a guest or school Wi-Fi that keeps its devices apart. A phone's "
        "hotspot, with this computer on it, gets round the last."
    ),
    "only-here": N_(
        "Only this computer can open these links. For phones, join their Wi-Fi, and start again "
        "without --host."
    ),
}
