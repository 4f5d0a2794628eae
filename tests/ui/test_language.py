import gettext
import re
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po

import setref as api
from setref import languages
from setref.commands.catalogue import command_of, commands_in
from setref.commands.definition import Place
from setref.rules.cards import FULL
from setref.ui import language, phrases
from setref.ui.card_faces import card_name
from setref.ui.messages import MESSAGES
from tests.command import EXAMPLES, ROOT, SET
from tests.terminal import Terminal

TRANSLATED = [code for code in languages.codes() if code != "en"]
NOT_ENGLISH = {"setref", "JSON", "Tab", "Esc", "PgUp", "PgDn", "Ctrl"}


def forms(message):
    return (message,) if isinstance(message, str) else tuple(message)


def catalogue(code):
    with language.catalogue_file(code).with_suffix(".po").open("rb") as file:
        return {forms(message.id): forms(message.string) for message in read_po(file) if message.id}


def english_words(text):
    """Options, their values and the endings of files are typed, not read."""
    text = re.sub(r"--?[a-z][a-z-]*|\w+(\|\w+)+|\.json", "", text)
    return set(re.findall("[A-Za-z]{2,}", text)) - NOT_ENGLISH


@pytest.fixture
def russian(setref, monkeypatch):
    monkeypatch.setenv("SETREF_LANG", "ru")
    return setref


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_has_a_translation_and_none_is_left_over(code):
    sources = [("**.py", "python"), ("**.html", "jinja2")]
    used = {forms(found[2]) for found in extract_from_dir(ROOT / "setref", sources)}
    assert {source for source, texts in catalogue(code).items() if all(texts)} == used


@pytest.mark.parametrize("code", TRANSLATED)
def test_translations_keep_their_fields_and_commands(code):
    def shape(text):
        commands = [command_of(each.split()[0]) for each in text.split("`")[1::2]]
        return {name for _, name, _, _ in Formatter().parse(text) if name}, commands

    for source, texts in catalogue(code).items():
        assert all(shape(text) == shape(source[0]) for text in texts), source


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_compiled_catalogue_is_up_to_date(code):
    with language.catalogue_file(code).open("rb") as file:
        compiled = gettext.GNUTranslations(file)
    for source, texts in catalogue(code).items():
        if len(source) == 1:
            assert compiled.gettext(*source) == texts[0]
        else:
            assert {compiled.ngettext(*source, n) for n in range(100)} == set(texts)


def test_every_error_code_has_wording_and_all_wording_is_used():
    source = "".join(
        path.read_text(encoding="utf-8")
        for path in (ROOT / "setref").rglob("*.py")
        if path.parent.name != "messages"
    )
    assert set(re.findall(r'Error(?:\.of)?\(\s*"([a-z-]+)"', source)) <= set(MESSAGES)
    assert [code for code in MESSAGES if f'"{code}"' not in source] == []


@pytest.mark.parametrize("code", languages.codes())
def test_every_card_name_reads_back_as_that_card(code):
    language.speak(code)
    assert [api.read_cards(card_name(card))[0] for card in FULL.cards] == list(FULL.cards)


def test_russian_grammar():
    language.speak("ru")
    assert [card_name(card) for card in api.read_cards("1rof 2gst 3pde 1pse")] == [
        "1 красный закрашенный овал",
        "2 зелёные полосатые волны",
        "3 фиолетовых пустых ромба",
        "1 фиолетовая пустая волна",
    ]
    assert [*map(phrases.count_cards, (21, 3, 12))] == ["21 карта", "3 карты", "12 карт"]
    assert [*map(phrases.count_points, (5, -1, -2))] == ["5 очков", "-1 очко", "-2 очка"]


@pytest.mark.parametrize(
    ("environment", "verdict"),
    [
        ({"LANG": "ru_RU.UTF-8"}, "СЕТ"),
        ({"LANG": "ru_RU.UTF-8", "SETREF_LANG": "en"}, "SET"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "SET"),
        ({"LANG": "fr_FR.UTF-8"}, "SET"),
    ],
)
def test_which_language(setref, monkeypatch, environment, verdict):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert setref.ok("check", *SET).split()[0] == verdict


def test_json_is_the_same_in_every_language(table, monkeypatch):
    def answers():
        return table.json("log"), table.json("check", *SET), table.refused("point", "zed")

    english = answers()
    monkeypatch.setenv("SETREF_LANG", "ru")
    assert answers() == english


def test_a_whole_game_without_a_word_of_english(russian):
    slips = "а 1кос\nа 1коо\nя+\nотмна\nа 1кос 1кос 1кос\nвернуть\nпомощь\n"
    game = (EXAMPLES / "russian.txt").read_text(encoding="utf-8")
    results = [
        russian(
            "играть",
            "Аня",
            "Боря",
            stdin=slips + game + "а+\nжурнал\nнайти\nсверка\nотмена\nсчёт\nконец",
        )
    ]
    results += [
        russian(*line.split())
        for line in ("реванш", "матч", "партии", "статистика а", "статистика", "очко", "--help")
    ]
    results += [russian(command.word("ru"), "--help") for command in commands_in(Place.SHELL)]
    assert "ИГРА ОКОНЧЕНА" in results[0].out
    assert english_words("".join(result.out + result.err for result in results)) == set()


def test_the_console_in_russian_at_40_columns(russian):
    with Terminal("play", "Аня", "Боря", columns=40) as terminal:
        assert "б без заливки" in terminal.wait("? помощь")
        screen = terminal.enter("а 1кос 2звш 3фрб", "СЕТ  Аня +1  #1")
        assert "2 зелёные полосатые волны" in screen
        assert english_words(screen) == set()
