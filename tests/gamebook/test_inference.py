"""What is inferred from prose never differs from what the text says."""

import pytest

from bot.features.gamebook.parsing.book import NO_GAME
from bot.features.gamebook.parsing.reader import read_book

WOLF = "LOBO\nDestreza 5\nResistencia 6\n"
FOE = "@foe Lobo: Destreza 5, Resistencia 6"


def book_of(text, game="aquelarre"):
    return read_book(f"Libro\n@game {game}\n## 1\n{text}\n## 2\nFin\n## 3\nFin\n## 4\nFin")


def inferred(text, game="aquelarre"):
    script = book_of(text, game).script.partition("## 1")[2].partition("## 2")[0]
    return [line.partition(": Si")[0] for line in script.split("\n") if line.startswith("@") and line not in text]


@pytest.mark.parametrize(
    ("text", "directives"),
    [
        ("Puedes dirigirte a la sección número 2.", ["@choice 2"]),
        ("Si viniste a caballo, pasa antes al 2.", ["@choice 2"]),
        ("Pasa en ese caso al número 2.", ["@choice 2"]),
        ("Go to #2.", ["@choice 2"]),
        ("You must turn at once to2.", ["@choice 2"]),
        ("Puedes subir. Pasa al 2.\n¿Sales? Ve al 3.", ["@choice 2: Puedes subir", "@choice 3: ¿Sales?"]),
        ("La torre (2) o el pozo (3). Hay 4 cubos, y el 9.", ["@doubt 2", "@doubt 3"]),
        ("Roll a die. If you roll a 2, your STAMINA falls to 3.", []),
        ("Resta 2 al número de la sección en que estés.", []),
        ("Si no llevas luz, has muerto. Consulta el plano.", []),
        ("@imagen https://example.org/a.png\nPierdes 1 de Suerte.", ["@button -1 Suerte"]),
        ("@pierde 1 Suerte\nPierdes 1 de Suerte.", []),
        ("@si visitada 3: Si lo sabes, pasa al 2.", ["@choice 2 if visitada 3"]),
        ("Resta 2 puntos de Destreza al lobo.", []),
        ("Resta 1 a tu Ingenio hasta que duermas.", []),
        ("Suma 4 puntos a tu Destreza mientras dure la pelea.", []),
    ],
)
def test_links_doubts_and_changes(text, directives):
    assert inferred(text) == directives


@pytest.mark.parametrize(
    ("text", "directives"),
    [
        ("Suma 4 puntos a tu Destreza mientras dure la pelea.", ["@during the fight +4 Destreza"]),
        ("Durante este combate, resta 1 a tu Destreza.", ["@during the fight -1 Destreza"]),
        ("Si llevas el amuleto, suma 4 a tu Destreza durante el combate.", []),
        ("Pierdes 1 de Destreza en cada asalto.", []),
        ("Si vences, pasa al 2. Si te derrota, pasa al 3.", ["@win 2", "@defeat 3"]),
        ("Si huyes, pasa al 2.", ["@flee 2"]),
        ("Si el lobo huye, pasa al 2. Si no quieres huir, pasa al 3.", ["@choice 2", "@choice 3"]),
        ("Si vences en menos de tres asaltos, pasa al 2.", ["@choice 2"]),
        ("Si vences, encuentras 5 maravedíes. Pasa al 2.", ["@button +5 maravedíes", "@choice 2"]),
        ("@victoria 2", []),
        ("Si tras el primer asalto quieres rendirte, pasa al 3.", ["@choice 3"]),
        ("Puedes huir tras el segundo asalto pasando al 2.", ["@flee 2 after 2"]),
        ("Si huyes después del primer asalto, pasa al 2.", ["@flee 2 after 1"]),
    ],
)
def test_fights(text, directives):
    assert inferred(WOLF + text) == [FOE, *directives]
    assert (book_of(WOLF + text).sections["0.1"].battle.terms.flight == "never") != ("@flee" in "".join(directives))


@pytest.mark.parametrize(
    ("text", "directives"),
    [
        ("Si has tenido éxito, pasa al 2.", ["@check Ingenio: 2, -"]),
        ("Si no has tenido éxito, pasa al 2.", ["@check Ingenio: -, 2"]),
        ("Si la superas, abres. Pasa al 2. Si fallas, caes. Pasa al 3.", ["@check Ingenio: 2, 3"]),
        (
            "Si la superas y callas, ve al 2. Si la superas y gritas, ve al 3.",
            ["@check Ingenio: -, -", "@choice 2", "@choice 3"],
        ),
        (
            "Si la superas, ve al 2. Si fallas, pierdes 1 de Suerte y ve al 3.",
            ["@check Ingenio: 2, -", "@button -1 Suerte", "@choice 3"],
        ),
        (
            "Y una de Destreza. Solo tienes un intento. "
            "Si superaste la prueba de Ingenio, ve al 2. Si has conseguido abrirlo, ve al 3.",
            ["@check Ingenio if once: 2, -", "@check Destreza if once: 3, -"],
        ),
        (
            "Y una de Destreza. Si superas ambas, ve al 2.",
            ["@check Ingenio: -, -", "@check Destreza: -, -", "@choice 2"],
        ),
        ("Si la superas sumando fuerzas, ve al 2.", ["@check Ingenio: 2, -"]),
        ("No hace falta una prueba de Destreza.", ["@check Ingenio: -, -"]),
    ],
)
def test_checks(text, directives):
    assert inferred(f"Haz una prueba de Ingenio. {text}") == directives


@pytest.mark.parametrize(
    ("text", "table", "game"),
    [
        ("Llueve. Pasa al 1.", None, NO_GAME),
        ("Llueve. Pasa al 1.", "aquelarre", NO_GAME),
        ("Test your Luck. ORC SKILL 7 STAMINA 8", "aquelarre", NO_GAME),
        (f"Calcula tu Fuerza de Ataque.\n{WOLF}", None, NO_GAME),
        (WOLF, None, "aquelarre"),
        ("Pierdes 2 de Suerte.", "sketchthulhu", "sketchthulhu"),
    ],
)
def test_a_book_is_for_one_of_our_games_only_if_it_shows_it(text, table, game):
    assert read_book(f"Libro\n1\n{text}", table).game == game


@pytest.mark.parametrize(
    "check",
    [
        "Haz una prueba de Ingenio restando 1 a la tirada.",
        "Haz una prueba de Ingenio sumando 2.",
        "Haz una prueba de Ingenio, pero réstale 2 por la oscuridad.",
        "Haz una prueba de Ingenio con dos puntos menos.",
        "Haz una prueba de Ingenio. Resta dos a la tirada por la lluvia.",
        "Haz una prueba de Ingenio. Resta 2 a tu Ingenio para esta prueba.",
        "Haz una prueba de Ingenio (réstate 2 si llevas armadura).",
        "Haz una prueba de Ingenio con -2 si llevas armadura.",
    ],
)
def test_a_check_whose_modifier_is_not_understood_is_left_to_the_reader(check):
    assert inferred(f"{check} Si la superas, pasa al 2. Si fallas, pasa al 3.") == ["@choice 2", "@choice 3"]


@pytest.mark.parametrize(
    ("text", "foes"),
    [
        ("Dos bandidos te cierran el paso. Cada uno tiene", [("Bandidos", 2)]),
        ("Te ataca. El lobo gris tiene", [("Lobo gris", 1)]),
        ("LOBOS (2)\n", [("Lobos", 2)]),
        ("Bandido (2)\n", [("Bandido (2)", 1)]),
        ("Andrés (2)\n", [("Andrés (2)", 1)]),
        ("Tras dos días, te asaltan bandidos. Cada uno tiene", []),
        ("Te atacan dos lobos. Los dos tienen", [("Lobos", 2)]),
        ("Luchas contra tres bandidos (", [("Bandidos", 3)]),
        ("Te atacan los dos hermanos, que tienen", [("Hermanos", 2)]),
        ("Te ataca un bandido:", [("Bandido", 1)]),
        ("Unos bandidos te cierran el paso. Cada uno tiene", []),
    ],
)
def test_foes_are_named_and_counted_from_a_sentence(text, foes):
    book = book_of(f"{text} Destreza 4 y Resistencia 7. Si vences, pasa al 2.")
    battle = book.sections["0.1"].battle
    assert [(foe.name, foe.count) for foe in (battle.foes if battle else ())] == foes
    assert any(fault.kind == "foes" for fault in book.faults) == (not foes)


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("Caes al pozo. Tu aventura termina aquí.", "@ending bad"),
        ("El ogro lanza un grito de victoria. Has muerto.", "@ending bad"),
        ("No has salvado a nadie. Has muerto.", "@ending bad"),
        ("Has salvado al pueblo. Tu aventura termina aquí.", "@ending"),
        ("Your mission ends in glorious victory.", "@ending"),
    ],
)
def test_a_victory_is_no_bad_ending(text, ending):
    assert inferred(text) == [ending]


def test_a_price_list_keeps_its_lines():
    text = "Cayado (3 maravedíes)\n10 varas de cuerda (20 maravedíes)"
    assert book_of(text).sections["0.1"].text == text


def test_a_book_for_other_rules_changes_counters():
    [offer] = book_of("Lose 2 STAMINA points and 1 SKILL point.", "none").sections["0.1"].offers
    assert [(each.kind, each.name, each.amount, each.loss) for each in offer.changes] == [
        ("counter", "STAMINA", "2", True),
        ("counter", "SKILL", "1", True),
    ]
