"""Shows a command's answer in the shell, or starts the console, quiz or server that it asks for."""

import sys
from typing import Any

from setref.cli import output
from setref.cli.output import error_document
from setref.commands.definition import Answer, Dialogue, Export, Feed
from setref.commands.groups.play import Serving, Sitting
from setref.records.game_json import json_text
from setref.referee.referee import Referee
from setref.ui.layout import Paste


def show_answer(answer: Answer[Any], referee: Referee, as_json: bool, paste: Paste) -> None:
    """Show an answer as text or as JSON.

    Notices follow the text or go into the JSON. After any other output they go to standard error.
    """
    data, notice_stream = answer.data, sys.stderr
    if isinstance(data, Sitting):
        from setref.cli.interactive import sit

        sit(referee, data)
    elif isinstance(data, Dialogue) and not as_json:
        from setref.cli.conversation import converse

        converse(referee, data)
    elif isinstance(data, Serving):
        from setref.cli.serving import run_server

        run_server(referee, data, as_json)
    elif isinstance(data, Feed):
        _show_feed(data, as_json, paste)
    elif isinstance(data, Export) and (not as_json or data.format == "json"):
        (output.stream_json if "json" in data.format else output.stream_text)(data.text)
    elif as_json:
        document = answer.document(data)
        if isinstance(document, dict) and (notices := referee.notices()):
            document["notices"] = list(map(error_document, notices))
        output.show_json(document)
    else:
        output.show(answer.view(data), paste=paste)
        notice_stream = sys.stdout
    for notice in referee.notices():
        from setref.ui.refusals import refusal

        output.show(refusal(notice), notice_stream, paste)


def _show_feed(feed: Feed, as_json: bool, paste: Paste) -> None:
    """Show a feed's items until it ends, the user interrupts it or standard output closes."""
    output.show([] if as_json else feed.opening, paste=paste)
    rows = 0
    for item in feed.items:
        if as_json:
            output.stream_json([json_text(feed.document(item)), "\n"])
        else:
            rows = output.show(feed.view(item), paste=paste, over=rows if feed.in_place else 0)
        if output.is_closed(sys.stdout):
            return
