"""What holds for any text at all."""

import random

from hypothesis import example, given, settings
from hypothesis import strategies as st

from bot.dice import ODDS_INLINE, DiceError, looks_like_dice, odds, odds_cost, parse, roll
from tests.dice import generated
from tests.dice.sheet import VALUES
from tests.scripted import SeededDice

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)

TERMS = ["1d6", "2d6", "d20", "4dF", "d%", "3D4", "2", "0", "7", "FUE", "des", "Conocimiento mágico", "b[2d8]"]
MODIFIERS = ["k", "kl2", "d1", "dh", "!", "e3", "e0", "r1", "ro<3", "r>1", "t3", "cs<=2", " k1", "km1", "s", " tl2"]
JOINTS = ["+", "-", " − ", "*", "x", "/", "<=", " > ", ";", "#", " ", " adv", " dis", "(", ")", "w[", "]", " hola"]
JOINTS += [" menos ", " por ", " vs ", " con ventaja ", " hola; ", " ! ", ",", " al menos "]


def near_notation(rng):
    """Mostly well formed, so that it reaches past the first error."""
    text = ""
    for _ in range(rng.randint(1, 4)):
        text += rng.choice(TERMS) + "".join(rng.choices(MODIFIERS, k=rng.choice([0, 0, 0, 1, 1, 2, 3])))
        if rng.random() < 0.2:
            text = rng.choice(["({})", "b[{}]", "w[{}]", "-{}", "9/({})", "max({},d4)", "(uf) {}"]).format(text)
        text += rng.choice(JOINTS)
    return text if rng.random() < 0.2 else text.rstrip("+-−*x/<=>#([w ")


def check(text):
    """Either a refusal that points inside the text, or a command that echoes itself and rolls within its odds."""
    looks_like_dice(text)
    try:
        command, span = parse(text, VALUES), None
    except DiceError as error:
        command, span = None, error.span
    if command is None:
        assert span is None or 0 <= span[0] < span[1] <= len(text), text
        return False
    for result in roll(command, SeededDice(1)):
        assert parse(str(result.formula), VALUES).formulas == (result.formula,), text
        if odds_cost(result.formula) <= ODDS_INLINE:
            assert result.total in odds(result.formula).weights, text
    return True


@seeded
@given(st.text() | st.text("0123456789dDfFkhlroetcsxbw%!+-*/()[]<=>≤#; ÍßŉK\u0301\u200b\n"))
@example("2d6+İ")
def test_any_text_is_rolled_or_refused(text):
    check(text)
    check("2d6" + text)
    check("2d6+" + text)


def test_text_near_the_notation_is_rolled_or_refused():
    rng = random.Random(1)
    assert sum(check(near_notation(rng)) for _ in range(6000)) > 500


def test_generated_formulas_echo_themselves():
    assert all(check(generated.expression(random.Random(seed), depth=1).text) for seed in range(100))


@seeded
@given(st.sampled_from(["2d6", "2d6+1", "4d6kh3", "(d8)", "2d6+FUE", "2d6<=7"]), st.text(min_size=1))
def test_text_touching_a_formula_is_never_a_comment(formula, tail):
    word = "".join(c for c in tail if c.isprintable() and not c.isspace() and c != "\ufe0f")
    try:
        comment = parse(formula + word, VALUES).comment
    except DiceError:
        return
    assert comment == ""


@seeded
@given(st.text(max_size=400))
def test_anything_after_the_mark_is_the_comment(comment):
    assert parse(f"2d6 # {comment}").comment == comment.strip()
