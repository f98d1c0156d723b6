"""The notation as data: what is typed, the dice as they fall, and what must come of it."""

import pickle

import pytest

from bot.dice import DiceError, RandomDice, Value, looks_like_dice, parse, roll
from tests.dice.sheet import VALUES
from tests.scripted import ScriptedDice, SeededDice


def rolled(text, *faces, values=VALUES):
    dice = ScriptedDice(*faces)
    results = roll(parse(text, values), dice)
    assert not dice.faces, "a scripted die was left unused"
    assert [face for result in results for _, face in result.dice] == list(faces)
    return results


TOTALS = [
    ("2d6-1", [3, 4], 6, "2d6 - 1"),
    ("2d6 -1", [3, 4], 6, "2d6 - 1"),
    ("2d6 - 1", [3, 4], 6, "2d6 - 1"),
    ("1D4", [3], 3, "1d4"),
    ("2d6\u22122", [4, 5], 7, "2d6 - 2"),
    ("2d6 — 2", [4, 5], 7, "2d6 - 2"),
    ("\ufeff 2d6\u00a0+\t1 ", [4, 5], 10, "2d6 + 1"),
    ("２Ｄ６＋１", [4, 5], 10, "2d6 + 1"),
    ("2 d 6", [4, 5], 9, "2d6"),
    ("2d6+3*2", [2, 3], 11, "2d6 + 3 × 2"),
    ("(2d6+3)*2", [2, 3], 16, "(2d6 + 3) × 2"),
    ("[[2d6]]", [2, 3], 5, "((2d6))"),
    ("1d6x2", [4], 8, "1d6 × 2"),
    ("1d6 X 2", [4], 8, "1d6 × 2"),
    ("1d6×2", [4], 8, "1d6 × 2"),
    ("2xd6", [4], 8, "2 × 1d6"),
    ("1d6/2", [5], 2, "1d6 / 2"),
    ("-1d6/2", [5], -3, "-1d6 / 2"),
    ("12/1d6/2", [2], 3, "12 / 1d6 / 2"),
    ("10-1d6-2", [5], 3, "10 - 1d6 - 2"),
    ("1d6+-1", [5], 4, "1d6 + -1"),
    ("+2", [], 2, "2"),
    ("d20", [20], 20, "1d20"),
    ("d%", [100], 100, "1d100"),
    ("4dF", [1, 2, 3, 3], 1, "4dF"),
    ("d8+1", [8], 9, "1d8 + 1"),
    ("4d6k3", [1, 3, 5, 6], 14, "4d6kh3"),
    ("4D6KH3", [1, 3, 5, 6], 14, "4d6kh3"),
    ("4d6d1", [1, 3, 5, 6], 14, "4d6dl1"),
    ("4d6dl1", [1, 3, 5, 6], 14, "4d6dl1"),
    ("4d6dh1", [1, 3, 5, 6], 9, "4d6dh1"),
    ("4d6kl1", [1, 3, 5, 6], 1, "4d6kl1"),
    ("4d6dl1dh1", [1, 3, 5, 6], 8, "4d6dl1dh1"),
    ("2d20kh+1", [3, 17], 18, "2d20kh1 + 1"),
    ("2d20kl", [3, 17], 3, "2d20kl1"),
    ("b[2d8]+2", [3, 7], 9, "b[2d8] + 2"),
    ("w[2d8]", [3, 7], 3, "w[2d8]"),
    ("W[2d8-2]", [3, 7], 1, "w[2d8 - 2]"),
    ("b[2d12]+9", [12, 1], 21, "b[2d12] + 9"),
    ("w[3d10]", [9, 4, 6], 4, "w[3d10]"),
    ("1d20+5 adv", [3, 17], 22, "2d20kh1 + 5"),
    ("1d20 DIS", [3, 17], 3, "2d20kl1"),
    ("2d6+1d4 ventaja", [1, 4, 5, 2], 11, "3d6kh2 + 1d4"),
    ("2d6 Desventaja", [1, 4, 5], 5, "3d6kl2"),
    ("2d6<=7 ventaja", [1, 4, 5], 5, "3d6kl2 ≤ 7"),
    ("2d6<7 dis", [1, 4, 5], 9, "3d6kh2 < 7"),
    ("10-1d6 adv", [1, 4], 9, "10 - 2d6kl1"),
    ("1d6*FUE adv", [1, 4], -1, "2d6kl1 × FUE"),
    ("12/1d6 adv", [1, 4], 12, "12 / 2d6kl1"),
    ("2d6cs<3 adv", [1, 6, 2], 2, "3d6kl2cs<3"),
    ("4d6k3 adv", [1, 2, 3, 4, 5], 12, "5d6kh3"),
    ("4d6d1 adv", [1, 2, 3, 4, 5], 12, "5d6dl2"),
    ("4d6k3 dis", [1, 2, 3, 4, 5], 9, "5d6dh1kh3"),
    ("1d6! adv", [6, 3, 2], 9, "2d6!dl1"),
    ("b[2d8] adv", [1, 7, 2], 7, "b[3d8]"),
    ("b[2d8] dis", [1, 7, 2], 2, "b[3d8dh1]"),
    ("2d6!", [6, 6, 1, 3], 16, "2d6!"),
    ("2d6e5", [5, 1, 3], 9, "2d6e5"),
    ("2d6kh2!", [6, 4, 3], 10, "2d6!kh2"),
    ("2d6r1", [1, 1, 2, 3], 5, "2d6r1"),
    ("1d6r<3", [1, 2, 3], 3, "1d6r<3"),
    ("1d6ro1", [1, 1], 1, "1d6ro1"),
    ("1d6r1!", [1, 6, 1, 2], 8, "1d6r1!"),
    ("6d10cs>=7", [1, 6, 7, 8, 10, 3], 3, "6d10cs>=7"),
    ("6d10t7", [1, 6, 7, 8, 10, 3], 3, "6d10cs>=7"),
    ("2d10!t8", [10, 9, 8], 3, "2d10!cs>=8"),
    ("4d6 k3", [1, 3, 5, 6], 14, "4d6kh3"),
    ("2d20 kh", [3, 17], 17, "2d20kh1"),
    ("6d10 t7", [1, 6, 7, 8, 10, 3], 3, "6d10cs>=7"),
    ("2d10 cs>=7", [6, 7], 1, "2d10cs>=7"),
    ("3d6 e6", [6, 1, 2, 3], 12, "3d6!"),
    ("1d6 !", [6, 1], 7, "1d6!"),
    ("1d4 ie + 1d6 ie - 2", [4, 1, 2], 5, "1d4! + 1d6! - 2"),
    ("3d6 e6 k2 +4", [6, 1, 2, 3], 13, "3d6!kh2 + 4"),
    ("1d6 ir2", [2, 1, 3], 3, "1d6r<=2"),
    ("4d6 tl3", [1, 3, 4, 6], 2, "4d6cs<=3"),
    ("3d6 >> 4", [3, 4, 6], 2, "3d6cs>=4"),
    ("3d6<<3", [3, 4, 6], 1, "3d6cs<=3"),
    ("3d6 km1", [6, 1, 4], 4, "3d6dl1dh1"),
    ("3d10s", [9, 2, 5], 16, "3d10s"),
    ("(1d6,1d8)k1", [5, 2], 5, "max(1d6, 1d8)"),
    ("MAX(1d6, 1d8)+1", [5, 2], 6, "max(1d6, 1d8) + 1"),
    ("b[1d6,1d8]", [5, 2], 5, "max(1d6, 1d8)"),
    ("b[2d6,1d8]", [5, 2, 6], 7, "max(2d6, 1d8)"),
    ("{1d6,1d8}kl1", [5, 2], 2, "min(1d6, 1d8)"),
    ("w[1d6,1d8+FUE]", [5, 2], 1, "min(1d6, 1d8 + FUE)"),
    ("max(1,1d4-2)", [1], 1, "max(1, 1d4 - 2)"),
    ("max(1d6,3) adv", [1, 5], 5, "max(2d6kh1, 3)"),
    ("mejor[2d10]+2", [3, 7], 9, "b[2d10] + 2"),
    ("p[2d6]", [3, 5], 3, "w[2d6]"),
    ("2d6+1 con ventaja", [1, 3, 6], 10, "3d6kh2 + 1"),
    ("2D6 CON VENTAJA", [1, 3, 6], 9, "3d6kh2"),
    ("1d20+5 with advantage", [3, 17], 22, "2d20kh1 + 5"),
    ("2d6 menos 1", [3, 4], 6, "2d6 - 1"),
    ("2d6 MÁS dos", [3, 4], 9, "2d6 + 2"),
    ("2d6 mas FUE minus 1d4", [3, 4, 1], 5, "2d6 + FUE - 1d4"),
    ("2d6 por 2 más 1", [3, 4], 15, "2d6 × 2 + 1"),
    ("2d6 divided by 2", [3, 4], 3, "2d6 / 2"),
    ("2d6 menos de 7", [3, 4], 7, "2d6 < 7"),
    ("2d6 at least 7 adv", [1, 3, 4], 7, "3d6kh2 ≥ 7"),
    ("2d6+FUE", [4, 4], 7, "2d6 + FUE"),
    ("2d6+str", [4, 4], 7, "2d6 + FUE"),
    ("1D6-CON", [3], 4, "1d6 - CON"),
    ("2d6+Cobertura", [4, 4], 8, "2d6 + Cobertura"),
    ("FUE-DES+1d6", [4], 1, "FUE - DES + 1d6"),
    ("1d6xDES", [4], 8, "1d6 × DES"),
    ("1d6+DESx2", [4], 8, "1d6 + DES × 2"),
    ("1d6+percepcion", [1], 6, "1d6 + Percepción"),
    ("1d6+PERCEPCIÓN", [1], 6, "1d6 + Percepción"),
    ("1d6+Percepcio\u0301n", [1], 6, "1d6 + Percepción"),
    ("1d6+conocimiento  magico-1", [1], 4, "1d6 + Conocimiento mágico - 1"),
    ("(1d6+idioma (latin))", [1], 4, "(1d6 + Idioma (latín))"),
]


@pytest.mark.parametrize(("text", "faces", "total", "understood"), TOTALS)
def test_total_and_echo(text, faces, total, understood):
    (result,) = rolled(text, *faces)
    assert (result.total, str(result.formula)) == (total, understood)
    assert parse(text, VALUES) == parse(understood, VALUES)


@pytest.mark.parametrize(
    ("text", "faces", "passed"),
    [
        ("2d6<=7", [4, 5], False),
        ("2d6<=7", [3, 4], True),
        ("2d6 ≤ 7", [3, 4], True),
        ("2d6<7", [3, 4], False),
        ("2d6=7", [3, 4], True),
        ("2d6>=7", [3, 4], True),
        ("2d6≥8", [3, 4], False),
        ("2d6>7", [3, 4], False),
        ("2d6<=Fuerza-2", [3, 4], False),
        ("1d6! >= 7", [6, 1], True),
        ("2d10t7>=2", [7, 9], True),
        ("2d6", [3, 4], None),
    ],
)
def test_testing_the_total(text, faces, passed):
    (result,) = rolled(text, *faces)
    assert result.passed is passed
    assert result.formula.has_test is (passed is not None)


@pytest.mark.parametrize(
    ("text", "formulas", "comment"),
    [
        ("6#4d6kh3", ["4d6kh3"] * 6, ""),
        ("6 4d6kh3", ["4d6kh3"] * 6, ""),
        ("6 # 4d6kh3 atributos", ["4d6kh3"] * 6, "atributos"),
        ("2d6; 1d8", ["2d6", "1d8"], ""),
        ("2#d20 adv; 1d8; ", ["2d20kh1", "2d20kh1", "1d8"], ""),
        ("2d6+1 daño al orco 2", ["2d6 + 1"], "daño al orco 2"),
        ("2d6 aviso a @everyone", ["2d6"], "aviso a @everyone"),
        ("2d6 <@123> mira <:dado:456>", ["2d6"], "<@123> mira <:dado:456>"),
        ("2d6 # +1 y 1d4 de Fuego", ["2d6"], "+1 y 1d4 de Fuego"),
        ("5 # nota", ["5"], "nota"),
        ("2d6 (Ataque)", ["2d6"], "(Ataque)"),
        ("2d6 2º ataque, sala B-2", ["2d6"], "2º ataque, sala B-2"),
        ("2d6 ! fuego", ["2d6"], "fuego"),
        ("2d6 !fuego", ["2d6"], "fuego"),
        ("2d6! fuego", ["2d6!"], "fuego"),
        ("(Ataque) 1d20+4", ["1d20 + 4"], "Ataque"),
        ("[Atributos] 2#4d6 k3", ["4d6kh3"] * 2, "Atributos"),
        ("(FUE)+d6", ["(FUE) + 1d6"], ""),
        ("(ventaja) 1d20", ["2d20kh1"], ""),
        ("1d20 ataque con desventaja al orco", ["2d20kl1"], "ataque al orco"),
        ("1d20 ataque (ventaja)", ["2d20kh1"], "ataque"),
        ("2d6 más 2 de fuego", ["2d6 + 2"], "de fuego"),
        ("2d6+FUE prueba de FUE", ["2d6 + FUE"], "prueba de FUE"),
        ("2d6 xp", ["2d6"], "xp"),
        ("2d6+1 de daño", ["2d6 + 1"], "de daño"),
        ("2d6 disparo", ["2d6"], "disparo"),
        ("2d6 sin ventaja", ["2d6"], "sin ventaja"),
        ("1d20 ventaja ¡a por él!", ["2d20kh1"], "¡a por él!"),
        ("2d6+Conocimiento del bosque", ["2d6 + Conocimiento"], "del bosque"),
        ("2d6 espada + escudo", ["2d6"], "espada + escudo"),
    ],
)
def test_formulas_and_comment(text, formulas, comment):
    command = parse(text, VALUES)
    assert ([str(formula) for formula in command.formulas], command.comment) == (formulas, comment)


@pytest.mark.parametrize(
    ("text", "faces", "breakdown"),
    [
        ("2d6+FUE", [4, 4], "[4, 4] + FUE (-1)"),
        ("4d6k3", [3, 1, 5, 6], "[3, ~~1~~, 5, 6]"),
        ("1d6*2*3", [4], "[4] × 2 × 3"),
        ("2d6r1!", [1, 6, 2, 3], "[~~1~~, 6!, 2, 3]"),
        ("3d10t7", [7, 2, 10], "[**7**, 2, **10**]"),
        ("4d6k3s", [3, 1, 6, 5], "[~~1~~, 3, 5, 6]"),
        ("2d6!sd", [2, 6, 3], "[6!, 3, 2]"),
        ("(1d6,1d8)k1", [5, 2], "max([5], [2])"),
        ("2dF", [1, 3], "[-1, 1]"),
        ("b[2d8]+2", [3, 7], "[~~3~~, 7] + 2"),
        ("w[2d8-2]", [3, 7], "([3, ~~7~~] - 2)"),
        ("2d6<=Fuerza", [3, 4], "[3, 4] ≤ Fuerza (8)"),
    ],
)
def test_breakdown(text, faces, breakdown):
    assert rolled(text, *faces)[0].breakdown == breakdown


@pytest.mark.parametrize("sides", [1, 2, 6, 20])
def test_random_dice_show_every_face_and_no_other(sides):
    source = RandomDice()
    assert {source.roll(sides) for _ in range(2000)} == set(range(1, sides + 1))


def test_a_label_neither_formats_nor_mentions():
    (result,) = rolled("x1", values={"x1": Value("*El_Tuerto* @everyone", 2)})
    assert result.breakdown == "\\*El\\_Tuerto\\* @\u200beveryone (2)"


@pytest.mark.parametrize(
    "text", ["500d100", "20#50d1000000kh1", "20#" + "+".join(["2d999999k1"] * 25), "20#1" + "+str" * 120]
)
def test_long_breakdowns_are_shortened(text):
    results = roll(parse(text, VALUES), SeededDice(1))
    assert sum(len(result.breakdown) for result in results) <= 3000
    assert all("…" in result.breakdown and result.breakdown.count("~~") % 2 == 0 for result in results)


def test_a_shortened_list_still_counts_every_die():
    (result,) = roll(parse("500d100"), RandomDice())
    assert len(result.dice) == 500
    assert result.total == sum(face for _, face in result.dice)


@pytest.mark.parametrize(("text", "counts"), [("3d6t5", True), ("3d6t5+1", True), ("3d6t5+d4", False), ("3", False)])
def test_counts_successes(text, counts):
    assert roll(parse(text), SeededDice(1))[0].counts_successes is counts


@pytest.mark.parametrize(
    "text",
    ["2d6", " D20", "d%", "dF", "+1", "−1d6", "(1d6)", "b[2d8]", "max(d6,d8)", "FUE+1d6", "Saber mágico - d4", "7"],
)
def test_looks_like_dice(text):
    assert looks_like_dice(text)


@pytest.mark.parametrize(
    "text", ["Destreza-1", "Defender", "Medicina +2", "PERCEPCIÓN", "Desafiar el peligro +DES", "Buscar # +1d6", ""]
)
def test_does_not_look_like_dice(text):
    assert not looks_like_dice(text)


def test_the_sheet_is_not_read_without_a_word():
    assert parse("2#2d6x2+1<=7 adv # daño al orco", None).comment == "daño al orco"


@pytest.mark.parametrize("text", ["+".join(["1"] * 250), "1+2*-(" * 20 + "d6" + ")" * 20, "-" * 499 + "1"])
def test_the_largest_commands_pickle(text):
    command = parse(text)
    assert pickle.loads(pickle.dumps(command)) == command


def test_an_error_pickles():
    error = pickle.loads(pickle.dumps(DiceError("dice-too-deep", (1, 2), limit=20)))
    assert (error.key, error.span, error.details) == ("dice-too-deep", (1, 2), {"limit": 20})
