"""The commands that read and write files: `replay`, `export` and `import`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from setref.cli import output, params
from setref.cli.club import archive
from setref.cli.formats import FORMATS, format_for
from setref.cli.inputs import opened
from setref.cli.params import GameOption, Json
from setref.cli.table import referee
from setref.errors import RefusalError, UnreadableError
from setref.marker import N_
from setref.notation.encoding import text_stream
from setref.notation.options import read_choice
from setref.records.documents import game_document
from setref.records.imports import read_games
from setref.referee.archive import Archive
from setref.referee.merge import merge
from setref.referee.script import MOST_BYTES, run_script
from setref.rules.game import Game
from setref.store.atomic import write_atomically
from setref.store.folder import stored
from setref.ui import club, games
from setref.ui.language import _
from setref.ui.lines import Line
from setref.ui.phrases import say
from setref.ui.replays import replayed


def replay(
    file: str,
    save: Annotated[bool, typer.Option("--save", help=N_("Store it as the current game."))] = False,
    as_json: Json = False,
) -> None:
    with opened(file) as source:
        replays = run_script(source.read(MOST_BYTES + 1))
    notes: list[Line] = []
    if save:
        started = referee().save([each.game for each in replays])
        numbers = range(stored(started.game) - len(replays) + 1, stored(started.game) + 1)
        replays = [
            each._replace(game=each.game._replace(number=number))
            for each, number in zip(replays, numbers, strict=True)
        ]
        notes = [say(_("Saved: {games}"), games=club.numbered(numbers)), *games.kept(started)]
    documents = (game_document(each.game) for each in replays)
    lines = [line for each in replays for line in (Line(), *replayed(each))]
    output.answer(
        as_json,
        lambda: next(documents) if len(replays) == 1 else list(documents),
        lines[1:] + notes,
    )


def export(
    file: Annotated[
        str | None,
        typer.Option(
            "--output",
            "-o",
            metavar=N_("FILE"),
            help=N_("Write a file; its ending picks the format."),
        ),
    ] = None,
    form: Annotated[
        str | None, params.choice("--format", list(FORMATS), N_("What to write; JSON by default."))
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help=N_("Every stored game."))] = False,
    game: GameOption = None,
    as_json: Json = False,
) -> None:
    if everything and game:
        raise UnreadableError("all-or-one")
    path = None if file in (None, "-") else Path(file or "")
    name = format_for(path) if form is None else form.casefold()
    chosen, kept = read_choice(name, "--format", FORMATS), archive()
    if everything:
        text = (chosen.write_all or chosen.write)(kept.games())
    else:
        text = chosen.write([referee(game).game()])
    if path:
        if kept.store.owns(path):
            raise UnreadableError("in-data-folder", path=str(path))
        write_atomically(path, _whole(text, kept))
        said = say(_("Wrote {path} ({format})."), path=str(path), format=name)
        output.answer(as_json, lambda: {"file": str(path), "format": name}, [said])
    elif as_json and name != "json":
        output.show_json({"format": name, "text": "".join(text)})
    elif name.startswith("json"):
        output.stream_json(text)
    else:
        output.stream_text(text)
    kept.report()


def _whole(text: Iterable[str], source: Archive) -> Iterator[str]:
    """A file that lacks a game must not replace one that may be the last to have it."""
    yield from text
    source.report()


def import_(files: list[str], as_json: Json = False) -> None:
    merged = merge(archive(), _games_in(files))
    output.answer(as_json, merged._asdict, club.merged(merged))


def _games_in(files: Iterable[str]) -> Iterator[Game]:
    for name in files:
        with opened(name) as source:
            try:
                yield from read_games(text_stream(source))
            except RefusalError as error:
                raise UnreadableError("bad-file", path=name, cause=error) from None
