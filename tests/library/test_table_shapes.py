"""Tables as people keep them, each shape small."""

import io
import json
import zipfile

import pytest
from openpyxl import Workbook

from bot.core.content import read_source
from bot.core.ui import Refusal
from bot.features.library.files import read_upload


def read(content, name="mi_tabla.txt"):
    reading = read_upload(content.encode() if isinstance(content, str) else content, name, None, "table")
    return [each.entry() for each in reading.filed], reading


def spelt(table):
    rows = "; ".join(f"{row.faces} {row.result.es}" for row in table.outcomes)
    return f"{table.name.es} ({table.formula}) {rows}"


def foundry(*results, **fields):
    return json.dumps({"name": "Botín", "results": results, **fields})


SHAPES = {
    "markdown": ("|d4|Clima|\n|-|-|\n|1-3|**Sol**|\n|4|Nieve|", "Clima (1d4) 1–3 Sol; 4 Nieve"),
    "columns": ("# Gente\n|d2|Quién|Dónde|\n|-|-|-|\n|1|Ana|Río|\n|2|Gil||", "Gente (1d2) 1 Ana · Dónde: Río; 2 Gil"),
    "side by side": ("|d4|X|d4|X|\n|-|-|-|-|\n|1|a|3|c|\n|2|b|4|d|", "X (1d4) 1 a; 2 b; 3 c; 4 d"),
    "rolls last": ("|Precio|Qué|d2|\n|-|-|-|\n|9|Sal|1|\n|5|Pan|2|", "mi tabla (1d2) 1 9 · Qué: Sal; 2 5 · Qué: Pan"),
    "two headers": ("|Mi|tabla|\n|-|-|\n|d2|Eco|\n|1|a|\n|2|b|", "Eco (1d2) 1 a; 2 b"),
    "plain": ("Sal\nPan\nVino", "mi tabla (1d3) 1 Sal; 2 Pan; 3 Vino"),
    "stray blank": (
        "Hay sal.\nHay pan.\n\nHay vino.\nNada.",
        "mi tabla (1d4) 1 Hay sal.; 2 Hay pan.; 3 Hay vino.; 4 Nada.",
    ),
    "amounts": ("Nada\n1 lobo\n1 oso\n2 lobos", "mi tabla (1d4) 1 Nada; 2 1 lobo; 3 1 oso; 4 2 lobos"),
    "die first": ("d3 Despensa\nSal\nPan\nVino", "Despensa (1d3) 1 Sal; 2 Pan; 3 Vino"),
    "dice below": ("Viento\n2d2\nCalma\nBrisa\nRacha", "Viento (2d2) 2 Calma; 3 Brisa; 4 Racha"),
    "bullets": ("Olores:\n- Humo\n  y ceniza\n- Sal", "Olores (1d2) 1 Humo y ceniza; 2 Sal"),
    "total": ("|d4|X|\n|-|-|\n|1-2|a|\n|3|b|\n|4|c|\n|Total|3|", "X (1d4) 1–2 a; 3 b; 4 c"),
    "total weight": ("Resultado\tPeso\na\t1\nb\t2\nTOTAL\t3", "mi tabla (1d3) 1 a; 2–3 b"),
    "total as a result": ("1. Nula\n2. Media\n3. Total", "mi tabla (1d3) 1 Nula; 2 Media; 3 Total"),
    "wrapped total": ("1. Luz\n2. Silencio\ntotal", "mi tabla (1d2) 1 Luz; 2 Silencio total"),
    "all ones": ("1. a\n1. b\n1. c", "mi tabla (1d3) 1 a; 2 b; 3 c"),
    "dashes": ("01–50 Nada\n51—99: Poco\n00. Todo", "mi tabla (1d100) 1–50 Nada; 51–99 Poco; 100 Todo"),
    "dash after": ("1- a\n2- b\n3.- c", "mi tabla (1d3) 1 a; 2 b; 3 c"),
    "open": ("Trato (2d6)\n6- No\n7, 8, 9 Quizá\n10+ Sí", "Trato (2d6) 2–6 No; 7–9 Quizá; 10–12 Sí"),
    "in words": ("1d6\n2 o menos Mal\n3 a 4 Bien\n5 o más Mejor", "mi tabla (1d6) 1–2 Mal; 3–4 Bien; 5–6 Mejor"),
    "d66": ("11-36 Día\n41-66 Noche", "mi tabla (d66) 11–36 Día; 41–66 Noche"),
    "cells": ("2\n\nNada\n\n3\n\n2 velas\n\n4\n\n1D6 clavos", "mi tabla (2d2) 2 Nada; 3 2 velas; 4 1D6 clavos"),
    "wrapped": (
        "1-2 Un carro\nque arde\n3 Nadie\n4 Dos monjes",
        "mi tabla (1d4) 1–2 Un carro que arde; 3 Nadie; 4 Dos monjes",
    ),
    "like a range": ("1: a 3 leguas\n2: 2d6*10 o 1d4*5", "mi tabla (1d2) 1 a 3 leguas; 2 2d6*10 o 1d4*5"),
    "obsidian": ("---\ntags: x\n---\n1. `dice: 2d4` [[a/b|lobos]]\n2. Nada", "mi tabla (1d2) 1 [[2d4]] lobos; 2 Nada"),
    "foundry": (
        foundry({"range": [1, 5], "text": "<p>[[/r 2d6]] <b>reales</b></p>"}, {"range": [6, 6], "name": "Joya"}),
        "Botín (1d6) 1–5 [[2d6]] reales; 6 Joya",
    ),
    "weights in json": (foundry({"weight": 3, "text": "a"}, {"weight": 1, "text": "b"}), "Botín (1d4) 1–3 a; 4 b"),
    "list in json": ('["a", "b"]', "mi tabla (1d2) 1 a; 2 b"),
}


@pytest.mark.parametrize(("text", "expected"), SHAPES.values(), ids=SHAPES)
def test_a_clean_table_is_read_with_no_doubt(text, expected):
    tables, reading = read(text)
    assert [*map(spelt, tables), *reading.doubts, *reading.faults] == [expected]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("Clima.csv", 'Tirada,Resultado\n1-3,"Sol, y calor"\n4,Nieve'),
        ("Clima.csv", "Clima;\n\nd4;Resultado\n1-3;Sol, y calor\n\n4;Nieve\n"),
        ("Clima.csv", 'min,max,result\n1,3,"Sol, y calor"\n4,4,Nieve'),
        ("Clima.tsv", "Resultado\tPeso\nSol, y calor\t3\nNieve\t1"),
        ("x.html", "<h1>Clima</h1><table><tr><td>1-3</td><td>Sol, y calor</td></tr><tr><td>4</td><td>Nieve</td></tr>"),
    ],
)
def test_spreadsheets_and_pages(name, text):
    tables, reading = read(text, name)
    assert [*map(spelt, tables), *reading.doubts] == ["Clima (1d4) 1–3 Sol, y calor; 4 Nieve"]


def test_each_sheet_of_a_workbook_is_a_table():
    book, file = Workbook(), io.BytesIO()
    book.active.title = "Clima"
    for row in [("d2", "Resultado"), (1, "Sol"), (2, "Nieve")]:
        book.active.append(row)
    names = book.create_sheet("Nombres")
    for row in [("Ana",), ("Gil",), ("Mencía",), ("Nuño",)]:
        names.append(row)
    book.save(file)
    tables, _ = read(file.getvalue(), "prep.xlsx")
    assert [*map(spelt, tables)] == ["Clima (1d2) 1 Sol; 2 Nieve", "Nombres (1d4) 1 Ana; 2 Gil; 3 Mencía; 4 Nuño"]


def test_json_with_a_raw_tab_or_line_break_in_a_result():
    tables, _ = read('{"name": "Botín", "results": ["Sal\t", "Pan\nduro"]}', "a.json")
    assert [*map(spelt, tables)] == ["Botín (1d2) 1 Sal; 2 Pan duro"]


def test_a_word_document():
    file = io.BytesIO()
    lines = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in ("Clima (d4)", "1-3 Sol", "4 Nieve"))
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    with zipfile.ZipFile(file, "w") as docx:
        docx.writestr("word/document.xml", f'<w:document xmlns:w="{space}"><w:body>{lines}</w:body></w:document>')
    assert [*map(spelt, read(file.getvalue(), "a.docx")[0])] == ["Clima (1d4) 1–3 Sol; 4 Nieve"]


def test_several_tables_keep_their_prose_and_leave_out_a_list_of_steps():
    text = "# Viaje\nHaz esto.\n\n1. Tira\n2. Lee\n3. Narra\n\n"
    text += "## Día\nAl alba.\n\n1-3 Sol\n4 Nube\n\nNoche (d2)\n1 Luna\n2 Nada"
    tables, reading = read(text)
    assert [*map(spelt, tables)] == ["Día (1d4) 1–3 Sol; 4 Nube", "Noche (1d2) 1 Luna; 2 Nada"]
    assert (tables[0].text.es, reading.doubts) == ("Al alba.", [])


@pytest.mark.parametrize(
    ("text", "expected", "line", "doubt"),
    [
        ("2d2\n2 a\nOtra cosa\n3 b\n4 c", "(2d2) 2 a Otra cosa; 3 b; 4 c", 3, "joined"),
        ("1\ta\n2\tb\n3\tc\n4\td\n5\te\notro\tf", "(1d5) 1 a; 2 b; 3 c; 4 d; 5 e otro · f", 6, "joined"),
        ("1-2 a\n4 b", "(1d4) 1–2 a; 3–4 b", 2, "gap"),
        ("1-3 a\n3-6 b", "(1d6) 1–3 a; 4–6 b", 2, "overlap"),
        ("1-2 a\n4-6 b", "(1d6) 1–2 a; 3–6 b", 2, "gap"),
        ("d8\n1-3 a\n4-6 b", "(1d6) 1–3 a; 4–6 b", 2, "dice"),
        ("d4\n1-3 a\n4 b\n5-6 c", "(d4) 1–3 a; 4 b; 5–6 c", 2, "beyond"),
        ("5|a\n15|b\n20|c", "(1d20) 1–5 a; 6–15 b; 16–20 c", 1, "highest"),
        ("a\t5\nb\t1\nc\t3", "(1d9) 1–5 a; 6 b; 7–9 c", 1, "weights"),
        ("10 reales\n25 reales", "(1d2) 1 10 reales; 2 25 reales", 1, "amounts"),
    ],
)
def test_a_guess_is_a_doubt_with_its_line(text, expected, line, doubt):
    tables, reading = read(text)
    assert [*map(spelt, tables)] == [f"mi tabla {expected}"]
    assert [(each.line, each.cause.key) for each in reading.doubts] == [(line, f"table-doubt.{doubt}")]


@pytest.mark.parametrize(
    ("name", "content", "refusal"),
    [
        ("a.ods", b"PK", r"file-unreadable\.format.*\.ods.*\.xlsx"),
        ("a.pdf", b"no", r"'file-unreadable'.*\.pdf"),
        ("a.xlsx", b"no", r"'file-unreadable'.*\.xlsx"),
        ("a.html", b"<img src=x>", r"file-unreadable\.no-text"),
        ("a.json", b'{"name":\n"a",', r"file-unreadable\.json.*2"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_by_its_format(name, content, refusal):
    with pytest.raises(Refusal, match=refusal):
        read_source(content, name)


def test_a_grid_of_six_by_six_is_a_d66():
    rows = "".join(f"|{tens}|{'|'.join(f'n{tens}{units}' for units in range(1, 7))}|\n" for tens in range(1, 7))
    [table], reading = read(f"# Nombres\n|2d6|1|2|3|4|5|6|\n{'|-' * 7}|\n{rows}")
    assert (table.name.es, table.formula, table.result(35).es, reading.doubts) == ("Nombres", "d66", "n35", [])
    [table], _ = read("d6,1-3,4-6\n1-5,a,b\n6,c,d", "x.csv")
    assert [table.result(roll).es for roll in (13, 54, 61, 66)] == ["a", "b", "c", "d"]


def test_a_list_that_a_sentence_introduces_is_the_text_of_the_table_below():
    text = "# Botín\nSuma uno si el monstruo es:\n\n- Viejo\n- Rico\n- Avaro\n- Rey\n\nTira el dado:\n\n"
    tables, reading = read(text + "|Tirada|Qué|\n|-|-|\n|1|Sal|\n|2|Oro|")
    assert [*map(spelt, tables), *reading.doubts] == ["Botín (1d2) 1 Sal; 2 Oro"]
    assert "Avaro" in tables[0].text.es


def test_wordy_bullets_beside_a_table_are_prose_and_no_doubt():
    rule = "- Quien viaja de noche sin una luz avanza la mitad, y tira dos veces en la tabla de los encuentros.\n"
    tables, reading = read(f"# Reglas\n{rule * 3}\n# Clima (d4)\n1-3 Sol\n4 Nieve")
    assert [*map(spelt, tables), *reading.doubts] == ["Clima (1d4) 1–3 Sol; 4 Nieve"]


def test_a_short_list_is_a_table_if_a_row_rolls_on_it():
    tables, reading = read("# Rumbo\n- norte\n- sur\n\n# Camino (d4)\n1-3 Nada\n4 Lobos del [[Rumbo]]")
    assert [*(table.name.es for table in tables), *reading.doubts] == ["Rumbo", "Camino"]


def test_a_foundry_compendium_has_a_document_on_each_line():
    lines = [foundry({"range": [1, 4], "text": "Sal"}, name=name) for name in ("Uno", "Dos")]
    assert [table.name.es for table in read("\r\n".join(lines) + "\r\n", "tables.db")[0]] == ["Uno", "Dos"]


@pytest.mark.parametrize("marks", ["*a ", "_a ", "[a "])
def test_a_line_with_thousands_of_marks_is_taken_as_it_is(marks):
    line = f"**{marks * 2000}fin**"
    assert [part.text for part in read_source(line.encode(), "a.md").parts] == [line]


WEATHER = "# Clima (d4)\n1-3 Sol\n4 Nieve\n\n"


@pytest.mark.parametrize(
    ("other", "warned"),
    [
        ("- Soga\n- Yesca\n- Manta\n- Pan", True),
        ("- Paso\n- Dones\n" + "  - Nada bien\n" * 10, True),
        ("|Qué|Precio|\n|-|-|\n" + "|Soga|dos reales|\n" * 4, False),
        ("|Qué|Cómo|\n|-|-|\n" + "|Soga|rota|\n" * 12, True),
    ],
)
def test_a_short_list_or_a_grid_with_no_rolls_is_left_out_beside_a_table(other, warned):
    tables, reading = read(f"{WEATHER}# Equipo\n{other}")
    assert [table.name.es for table in tables] == ["Clima"]
    assert [doubt.cause.key for doubt in reading.doubts] == ["table-doubt.skipped"] * warned


@pytest.mark.parametrize(
    ("content", "name", "expected"),
    [
        ("cosa,coste\nSal,9 mr\nPan,5 mr", "a.csv", "cosa (1d2) 1 Sal · coste: 9 mr; 2 Pan · coste: 5 mr"),
        ("Nombre,Oficio\nAna,Juez\nGil,Cura", "a.csv", "Nombre (1d2) 1 Ana · Oficio: Juez; 2 Gil · Oficio: Cura"),
        ("sep=;\nd2;Qué\n1;Sal\n2;Pan", "a.csv", "Qué (1d2) 1 Sal; 2 Pan"),
        ("Ana,Juez\nGil,Cura", "a.csv", "a (1d2) 1 Ana · Juez; 2 Gil · Cura"),
        ('{"Cielo": [["Gris", "Bruma"], ["Rojo", "Alba"]]}', "a.json", "Cielo (1d2) 1 Gris · Bruma; 2 Rojo · Alba"),
        ('{"Cielo": [["1-3", "Gris"], [4, "Rojo"]]}', "a.json", "Cielo (1d4) 1–3 Gris; 4 Rojo"),
        ("# ¿Qué pasó? Tira 1d2:\n1. Nada\n2. Todo", "a.md", "¿Qué pasó? (1d2) 1 Nada; 2 Todo"),
        ("Bolsa:\nOro 1,000\nPlata 2,500", "a.txt", "Bolsa (1d2) 1 Oro 1,000; 2 Plata 2,500"),
    ],
)
def test_headers_cells_and_titles_are_told_from_results(content, name, expected):
    tables, reading = read(content, name)
    assert [*map(spelt, tables), *reading.doubts] == [expected]


def test_lists_with_weights_after_a_comma_beside_a_plain_one():
    far = "Un vado " + "muy " * 20 + "lejano"
    tables, reading = read(f"Fieras\nLobo,3\nOso,1\nLince,4\n\nLugares\nCueva\nLoma\nSoto\n{far}")
    assert [*map(spelt, tables)] == [
        "Fieras (1d8) 1–3 Lobo; 4 Oso; 5–8 Lince",
        f"Lugares (1d4) 1 Cueva; 2 Loma; 3 Soto; 4 {far}",
    ]
    assert [doubt.cause.key for doubt in reading.doubts] == ["table-doubt.weights"]


GRID = "|Tirada|Qué|\n|-|-|\n|1|Sol|\n|2|Nieve|\n\n"


@pytest.mark.parametrize("line", ["Se usa cada mañana.", "El tiempo que hace cuando el grupo sale de la posada"])
def test_a_heading_that_describes_a_table_is_its_text_and_not_its_name(line):
    [table], reading = read(f"## Clima\n### {line}\n{GRID}")
    assert (table.name.es, table.text.es) == ("Clima", line)
    assert [(doubt.line, doubt.cause.key) for doubt in reading.doubts] == [(2, "table-doubt.description")]


@pytest.mark.parametrize("table", [f"# Clima\n{GRID}", WEATHER, "# Clima\n1. Sol\n2. Nieve\n\n"])
@pytest.mark.parametrize(
    "steps", ["# Cómo se usa\n1. Mira\n2. Lee\n3. Narra\n4. Anota", "# De viaje\n1. Tira 1d4\n2. Lee\n3. Narra"]
)
def test_numbered_steps_beside_a_table_are_left_out_or_doubted(table, steps):
    tables, reading = read(table + steps)
    doubts = [doubt.cause.key for doubt in reading.doubts]
    assert tables[0].name.es == "Clima"
    assert len(tables) - 1 == doubts.count("table-doubt.steps")


@pytest.mark.parametrize("other", ["# Pasos de montaña\n1. Alto\n2. Bajo", "# Pelea\n1. Lanza la jarra\n2. Huye"])
def test_a_table_that_only_sounds_like_steps_is_kept(other):
    assert len(read(f"# Clima\n{GRID}{other}")[0]) == 2


@pytest.mark.parametrize(
    ("text", "name", "rows"),
    [
        ("# Clima\nSol\nLluvia\n– Niebla\nNieve", "a.txt", ["Sol", "Lluvia", "– Niebla", "Nieve"]),
        ("# Clima\nSol\nLluvia\n• Niebla\nNieve", "a.txt", ["Sol", "Lluvia", "Niebla", "Nieve"]),
        ("# Rumores\n— Hay lobos —dice.\n— Miente.", "a.txt", ["— Hay lobos —dice.", "— Miente."]),
        ("Nada\n- 1 a la tirada\nOro\nPlata", "a.csv", ["Nada", "- 1 a la tirada", "Oro", "Plata"]),
    ],
)
def test_a_dash_or_one_stray_bullet_loses_no_row(text, name, rows):
    [table], _ = read(text, name)
    assert [row.es for row in table.rows] == rows


def test_a_short_line_with_no_bullet_among_bullets_is_a_doubt():
    _, reading = read("# Clima\n• Sol\n• Lluvia\nNiebla\n• Nieve")
    assert [(doubt.line, doubt.cause.key) for doubt in reading.doubts] == [(4, "table-doubt.joined")]


def test_a_numbered_list_with_no_die_beside_a_grid_is_a_doubt():
    tables, reading = read(f"# Clima\n{GRID}# De viaje\n1. Mira\n2. Lee\n3. Narra")
    assert (len(tables), [doubt.cause.key for doubt in reading.doubts]) == (2, ["table-doubt.steps"])


@pytest.mark.parametrize("bullet", ["•", "►", "➤", "–"])
def test_any_bullet_starts_a_row(bullet):
    assert [*map(spelt, read(f"Olores\n{bullet} Humo\n{bullet} Sal")[0])] == ["Olores (1d2) 1 Humo; 2 Sal"]
