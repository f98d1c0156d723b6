"""Books as they are printed, and the tools that their authors have."""

import os
import re
import subprocess
import sys
import textwrap

import pytest

from bot.core.ui import Refusal, plain
from bot.features.gamebook.parsing.reader import read_book, read_file
from bot.features.gamebook.parsing.report import Report, draw
from bot.features.gamebook.play.shelf import shipped_books
from bot.host.command import run
from tests.gamebook.books import HERMITAGE, TOWER

ORDER = [*range(1, 12), 13, 12, *range(15, 31)]  # it skips a number, and has one out of order
NEXT = dict(zip(ORDER, [*ORDER[1:], 1], strict=True))
RULES = (
    "The Moor\n"
    + "These rules run on for pages and pages.\n" * 60
    + "1. Roll a die.\n2. Add your score.\nNow read on.\n"
)


def text_of(number):
    return f"You walk {'on and ' * (number % 7)}on across the moor until night falls, so turn to {NEXT[number]}."


def printed(heading="{}\n", margin="{}\n\f"):
    lines = RULES.splitlines()
    for number in ORDER:
        lines += (heading.format(number) + textwrap.fill(text_of(number), 32)).splitlines()
    pages = [lines[at : at + 17] for at in range(0, len(lines), 17)]
    return "\n".join("\n".join([*page, margin.format(number)]) for number, page in enumerate(pages, 1))


@pytest.mark.parametrize(
    "text",
    [
        printed(),
        printed(margin="\n{}\n"),
        printed(margin="Page {} of 99\n\fTHE MOOR"),
        printed(heading="{}: "),
        printed(heading="Room {}\n"),
    ],
    ids=["page numbers", "no page breaks", "running titles", "run in", "rooms"],
)
def test_only_real_headings_start_sections(text):
    book = read_book(text)
    assert {key: " ".join(each.text.split()) for key, each in book.sections.items()} == {
        f"0.{n}": text_of(n) for n in ORDER
    }
    assert [each.leads_to for each in book.sections.values()] == [[f"0.{NEXT[n]}"] for n in ORDER]


def test_a_heading_with_its_own_pages_number_is_kept():
    pages = [f"{2 * n - 1}\nTurn to {2 * n}.\n{2 * n}\nThe end.\n{n}" for n in range(1, 6)]
    assert list(read_book("\n\f\n".join(pages)).sections) == [f"0.{n}" for n in range(1, 11)]


def test_pages_are_the_sections_when_links_lead_to_them():
    pages = [f"{n}\nIt rains.\nTurn to page {n + 1}." for n in range(1, 6)]
    assert len(read_book("\n\f\n".join(["Rain", *pages])).sections) == 5


@pytest.mark.parametrize(
    ("preface", "start"),
    [
        ("Empieza a leer en la sección 2. ¡Suerte!", "0.2"),
        ("Long ago. " * 3000 + "\nNow turn to 2.", "0.2"),
        ("A section may say, for example, turn to 2.", "0.1"),
    ],
    ids=["said", "linked", "an example"],
)
def test_play_starts_where_the_book_says(preface, start):
    book = read_book(f"Libro\n{preface}\n1\nFin\n2\nPasa al 1.")
    assert (book.start, book.preface.split()) == (start, preface.split())


def test_a_web_page_is_read():
    page = b'<h1>Moor</h1><h2>1</h2><p>To run, turn to <a href="#p2">2</a>.</p><p><b>2</b></p><p>The end.</p>'
    book = read_file(page, "moor.html", None, "en")
    assert (book.title, book.faults, book.sections["0.1"].text) == ("Moor", [], "To run, turn to 2.")


@pytest.mark.parametrize(
    ("name", "content", "tool"),
    [("a.twee", b"1", "Twine"), ("a.html", b"<tw-storydata>1", "Twine"), ("a.txt", b"=== a ===\n1\n-> END", "Ink")],
)
def test_other_tools_files_are_refused_by_name(name, content, tool):
    with pytest.raises(Refusal) as refused:
        read_file(content, name, None, "en")
    assert f"a story in {tool}" in plain(refused.value.text, "en")


def understood(book):
    sections = [re.sub(r'"line":\d+', "", each.model_dump_json()) for each in book.sections.values()]
    return book.title, book.game, book.start, book.preface, sections


@pytest.mark.parametrize("language", ["es", "en"])
@pytest.mark.parametrize(
    "text",
    [HERMITAGE, TOWER, printed(), shipped_books()["aquelarre/sal"].text("es")],
    ids=["prose", "stated", "printed", "sal"],
)
def test_a_converted_book_loads_as_the_same_book(text, language):
    book = read_book(text, language=language)
    again = read_book(book.script, language=language)
    assert (understood(again), again.script) == (understood(book), book.script)


def test_a_directive_deleted_from_a_converted_book_is_not_inferred_again(tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    (tmp_path / "a.txt").write_text(HERMITAGE, encoding="utf-8")
    assert run(["gamebook", "convert", str(tmp_path / "a.txt"), str(tmp_path / "b.md")]) == 0
    script = (tmp_path / "b.md").read_text(encoding="utf-8")
    assert read_book(script).sections["1.3"].offers
    assert not read_book(script.replace("@offer +6 maravedíes, +1 antorcha", "")).sections["1.3"].offers


@pytest.mark.parametrize(
    ("first", "faults", "never_reached"),
    [
        ("@gana 1 Experencia, 2 cirios\n@opción 2", [("figure", "Experencia")], []),
        (
            "@opción 2\n@opción 2 si objeto talismán o contador Horas 1",
            [("counter", "Horas"), ("item", "talisman")],
            [],
        ),
        ("@gana 1d0 Suerte\n@opción 2", [("directive", "@gana 1d0 Suerte")], []),
        ("@gana talismanes\n@opción 2 si objeto talismán", [], []),
        ("@opción 2 si dinero 10", [("stranded", "1")], []),
        ("@opción 2 si dinero 10\n@opción 2 si no dinero 10", [], []),
        ("@prueba Ingenio si una vez: 2", [("stranded", "1")], []),
        ("@opción 2\n@opción 3\n## 3\n@opción 4\n## 4\n@opción 3", [("trap", "3")], []),
        ("@opción 2\n@opción 3 si clave luz\n## 3\n@clave luz\n@final", [], ["0.3"]),
        ("@contador Horas +1\n@opción 1 si no contador Horas 3\n@opción 2 si contador Horas 3", [], []),
    ],
)
def test_the_check_finds_what_spoils_a_reading(first, faults, never_reached):
    report = Report.of(read_book(f"Libro\n@juego aquelarre\n## 1\n{first}\n## 2\n@final"))
    assert ([(each.kind, each.what) for each in report.faults], report.never_reached) == (faults, never_reached)


def test_a_fall_from_a_height_is_a_check():
    assert read_book("Libro\n@juego dungeon world\n1\n@prueba Caída altura modesta: 2, 2\n2\nFin").faults == []


@pytest.mark.slow
def test_a_closed_pipe_is_no_error(tmp_path):
    (tmp_path / "a.txt").write_text(HERMITAGE, encoding="utf-8")
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-m", "bot", "gamebook", "check", str(tmp_path / "a.txt")]
    done = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert done.stderr == b""


@pytest.mark.parametrize(
    ("heading", "link"),
    [
        ("## SECTION {0} {{#section-{0}}}", "[Open it](#section-2)"),
        ('## <a name="s{0}"></a>{0}', "[Open it](#s2)"),
        ('<a id="{0}"></a>\n### {0}', "[Open it](#2-the-door)"),
        ("### [{0}](#sect{0})", "[Open it](sect2.htm)"),
        ("## {0}", "Open it ➡️ 2"),
        ("## {0}", "Open it[3](#sect1-3-foot), turn to 2."),
    ],
)
def test_anchors_are_followed_and_never_shown(heading, link):
    texts = {1: link, 2: "The end.", 3: "The end."}
    book = read_book("\n\n".join(f"{heading.format(n)}\n{text}" for n, text in texts.items()))
    first = book.sections["0.1"]
    assert (first.leads_to, first.title) == (["0.2"], "")
    assert first.ways[0].label.startswith("Open it")
    assert not set(first.text) & set("<[#")


@pytest.mark.parametrize(
    "cover",
    [
        "www.example.org\nPresents a short adventure\nLord of the Moor\nBy Nobody",
        "Lord of\nthe\nMoor\nBy Nobody",
        '---\ntitle: "Lord of the Moor"\n---\nBy Nobody',
        "![](cover.png)\n# Lord of the Moor\nBy Nobody",
    ],
)
def test_the_title_is_found_on_a_cover(cover):
    book = read_book(f"{cover}\n\n1\nTurn to 2.\n\n2\nThe end.")
    assert book.title == read_book(book.script).title == "Lord of the Moor"
    assert book.preface.endswith("By Nobody")


def test_appendices_are_left_out_with_a_warning_but_an_epilogue_stays():
    story = "The Moor\n\n## 1\nTurn to 2.\n\n## 2\nYou are home.\n\n## Epilogue\nThe end.\n"
    assert "Epilogue" in read_book(story).sections["0.2"].text
    errata = "## Rules\nRoll.\n## Errata\n" + "(1) Replaced go to 2 with turn to 1.\n" * 900
    book = read_book(story.replace("## Epilogue\n", "") + errata)
    assert (book.sections["0.2"].text, book.sections["0.2"].leads_to) == ("You are home.\n\nThe end.", [])
    assert book.faults == [(10, "appendix", "2")]


@pytest.mark.parametrize(
    "title", ["APPENDIX A: Monsters", "Rules", "Apéndice II", "REGLAS DE COMBATE", "=== Créditos ==="]
)
def test_a_printed_books_appendices_are_known_by_their_title(title):
    story = "The Moor\nRules\n1\nTurn to 2.\n2\nYou are home, and may read\nAppendix B.\nThe end.\n\f\n"
    book = read_book(f"{story}{title}\nIf you lose, turn to 1.")
    assert (book.sections["0.2"].text[-8:], book.sections["0.2"].leads_to) == ("The end.", [])
    assert book.faults == [(10, "appendix", "2")]


def test_an_appendixs_numbered_rows_are_no_sections():
    story = "El pozo\n1\nPasa al 2 o al 3.\n2\nFin\n3\nFin\n"
    book = read_book(story + "Apéndice A: Encuentros\n1\nLobo.\n2\nOso.\n3\nNada.\n4\nFraile.")
    assert [each.text for each in book.sections.values()] == ["Pasa al 2 o al 3.", "Fin", "Fin"]
    assert book.faults == [(8, "appendix", "3")]


def test_a_sign_in_the_last_section_is_no_appendix():
    book = read_book("El pozo\n1\nPasa al 3.\n2\nFin\n3\nHay un cartel:\n\nREGLAS\n\nNo gritar. Si entras, pasa al 2.")
    assert (book.sections["0.3"].leads_to, book.faults) == (["0.2"], [])


def test_a_lone_section_keeps_all_its_headings():
    assert "Turn" in read_book("## 1\nA sign.\n## Rules\nKnock.\n## Prices\nTurn to 2.").sections["0.1"].text


def test_the_map_names_a_defeat():
    book = read_book("Libro\n@juego aquelarre\n## 1\n@enemigo Oso: Destreza 9, Resistencia 9\n@derrota 2\n## 2\nFin")
    assert '-->|"Derrota"|' in draw(book, "es", graphviz=False)


def test_a_range_of_results_is_no_doubt_and_labels_keep_to_their_own_words():
    texts = [
        "Si es un número entre el 0 y el 4, pasa al 2. Si no, pasa al 3.",
        "You may run (turn to 3 to hide) or you may fight (turn to 4).",
        "Now turn to 4.",
        "The end.",
    ]
    book = read_book("\n".join(f"## {n}\n{text}" for n, text in enumerate(texts, 1)))
    assert book.faults == []
    assert [way.label for key in ("0.2", "0.3") for way in book.sections[key].ways] == [
        "You may run",
        "You may fight",
        "",
    ]
