"""Random formulas, each with its spelling and its distribution as icepool works it out."""

import operator
from typing import NamedTuple

import icepool

SIGNS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}
OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}


class Case(NamedTuple):
    text: str
    die: icepool.Die


def term(rng):
    count, sides = rng.randint(1, 6), rng.choice([2, 3, 4, 6, 8, 10, "F"])
    die = icepool.Die([-1, 0, 1]) if sides == "F" else icepool.d(sides)
    faces = [face for face in die.outcomes() if face >= 0]
    text = f"{count}d{sides}"
    if rng.random() < 0.4:
        sign, number, once = rng.choice(list(SIGNS)), rng.choice(faces), rng.random() < 0.5
        gone = [face for face in die.outcomes() if SIGNS[sign](face, number)]
        if 0 < len(gone) < len(die):
            text += f"{'ro' if once else 'r'}{sign}{number}"
            die = die.reroll(gone, depth=1 if once else "inf")

    kept = list(range(count))
    while len(kept) > 1 and rng.random() < 0.5:
        kind, n = rng.choice(["kh", "kl", "dh", "dl"]), rng.randint(1, len(kept) - 1)
        text += f"{kind}{n}"
        kept = {"kh": kept[-n:], "kl": kept[:n], "dh": kept[:-n], "dl": kept[n:]}[kind]
    pool = die.pool(count)[kept[0] : kept[-1] + 1]
    if rng.random() < 0.3:
        sign, number = rng.choice(list(SIGNS)), rng.choice(faces)
        hits = [face for face in die.outcomes() if SIGNS[sign](face, number)]
        return Case(f"{text}cs{sign}{number}", pool.keep_outcomes(hits).size())
    return Case(text, pool.sum())


def expression(rng, depth=2):
    kind = rng.random()
    if depth == 0 or kind < 0.25:
        return term(rng)
    if kind < 0.33:
        number = rng.randint(0, 9)
        return Case(str(number), icepool.Die([number]))
    if kind < 0.4:
        count, sides, pick = rng.randint(1, 4), rng.randint(2, 12), rng.choice("bw")
        die = icepool.d(sides)
        return Case(f"{pick}[{count}d{sides}-2]", (die.highest(count) if pick == "b" else die.lowest(count)) - 2)
    left = expression(rng, depth - 1)
    if kind < 0.45:
        return Case(f"-({left.text})", -left.die)
    if kind < 0.6:
        options = [left, *(expression(rng, depth - 1) for _ in range(rng.randint(1, 2)))]
        highest = rng.random() < 0.5
        spelling = rng.choice(["max({})", "b[{}]", "({})k1"] if highest else ["min({})", "w[{}]", "({})kl1"])
        choose = icepool.highest if highest else icepool.lowest
        return Case(spelling.format(",".join(each.text for each in options)), choose(*(each.die for each in options)))
    sign = rng.choice("++--*/")
    right = expression(rng, depth - 1)
    if sign == "/":
        right = rng.choice([Case("2", icepool.Die([2])), Case("-1d4", -icepool.d(4)), Case("2d3", 2 @ icepool.d(3))])
    return Case(f"({left.text}){sign}({right.text})", OPERATIONS[sign](left.die, right.die))
