"""The commands `export`, `import` and `replay`, which write and read files of games."""

from functools import partial
from typing import Any

from setref.commands import arguments as read
from setref.commands.arguments import COMMON, FILTERS, JSON, OUTPUT, SEPARATOR
from setref.commands.definition import SHELL, Answer, Argument, Export, Group, Option, takes
from setref.commands.inputs.files import current_in, facts_in, game_files, opened
from setref.commands.lines.replay_file import MOST_BYTES, run_file
from setref.commands.outputs.files import format_among, separator_for, write_out
from setref.commands.outputs.formats import FORMATS, ExportedTournaments, content, pictures
from setref.errors import UnreadableError
from setref.notation.paths import typed_path
from setref.notation.values import read_choice
from setref.records.game_json import game_document
from setref.referee.archive.merge import Merged, merge
from setref.referee.referee import Referee
from setref.tournaments.register import Tournaments
from setref.translatable import N_
from setref.ui.views import club as club_views
from setref.ui.views.replays import replayed

GROUP = Group(N_("Files"))


_FORMAT = Option("--format", N_("What to write; JSON by default."), choices=FORMATS)
_ALL = Option("--all", N_("Every stored game."))
_SAVE = Option("--save", N_("Store it as the current game."))


@GROUP.runs("export", N_("Write a game out, as JSON or in another format."))
@takes(OUTPUT, _FORMAT, SEPARATOR, _ALL, *FILTERS, *COMMON, where=SHELL)
def export(
    referee: Referee,
    output: str | None,
    format_: str | None,
    separator: str | None,
    all_: bool,
    **filters: Any,
) -> Answer[Any]:
    if all_ and referee.named:
        raise UnreadableError("all-or-one")
    if any(filters.values()) and not all_:
        raise UnreadableError("filters-need-all")
    path = None if output in (None, "-") else typed_path(output or "")
    name = format_among(referee, path, FORMATS) if format_ is None else format_.casefold()
    read_choice(name, "--format", FORMATS)
    if all_ and name == "svg":
        raise UnreadableError("picture-of-one")
    delimiter = separator_for(separator, name)
    tournaments = _tournaments_to_export(referee, **filters) if all_ and "json" in name else None
    write = (
        partial(pictures, history=referee.archive.games())
        if name == "svg"
        else partial(content, form=name, separator=delimiter, tournaments=tournaments)
    )
    games = referee.archive.selected(**filters) if all_ else [referee.game()]
    if path:
        alone = tournaments.known if tournaments and tournaments.include_empty else ()
        whole = "json" in name
        return write_out(referee, path, name, lambda old: write(old.passing(games, whole, alone)))
    if name == "xlsx":
        raise UnreadableError("workbook-needs-file")
    export = Export(name, map(str, write(games)))
    return Answer(export, Export.document, lambda _each: [], then=referee.archive.report)


def _tournaments_to_export(
    referee: Referee, tournament: str | None, **others: Any
) -> ExportedTournaments:
    """Return the tournaments that an export of many games includes under these filters."""
    tournaments = Tournaments(referee.store)
    chosen = tournaments.all if tournament is None else [tournaments.find(tournament)]
    return ExportedTournaments(
        [each.tournament for each in chosen], include_empty=not any(others.values())
    )


@GROUP.runs("import", N_("Take in JSON exports, game files or a data folder."))
@takes(Argument("files", N_("FILE..."), read.all_words, many=True), JSON, where=SHELL)
def import_(referee: Referee, files: list[str]) -> Answer[Any]:
    paths = [path for name in files for path in game_files(name)]
    facts = facts_in(
        paths, lambda path, name: referee.warn("file-code-page", path=path, encoding=name)
    )
    merged = merge(referee.archive, facts, paths, lead=current_in(files[-1]))
    return Answer(merged, Merged._asdict, club_views.merged)


@GROUP.runs("replay", N_("Run a game written as lines; - is standard input."))
@takes(Argument("file", N_("FILE"), read.word), _SAVE, JSON, where=SHELL)
def replay(referee: Referee, file: str, save: bool) -> Answer[Any]:
    with opened(file) as source:
        games, asides = run_file(
            source.read(MOST_BYTES + 1), lambda name: referee.warn("code-page", encoding=name)
        )
    started = referee.save(games) if save else None
    if started and started.game.number:
        numbered = enumerate(games, start=started.game.number - len(games) + 1)
        games = [game._replace(number=number) for number, game in numbered]
        if twins := referee.archive.twins(games):
            referee.warn("saved-before", numbers=twins[:10])
    return Answer(
        games,
        lambda each: list(map(game_document, each)) if each[1:] else game_document(each[0]),
        lambda each: replayed(each, asides, started),
    )
