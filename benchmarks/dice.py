"""Dice beside the d20 and icepool libraries, as ratios within one run: `python -m benchmarks.dice`."""

import random
import sys
import time
from collections.abc import Callable

import d20
import icepool

from bot.dice import RandomDice, odds, parse, roll

ROUNDS = 15
BATCH = 400

ICEPOOL: dict[str, Callable[[icepool.Die], icepool.Die]] = {
    "4d6kh3": lambda die: die.highest(4, 3),
    "100d6": lambda die: 100 @ die,
    "10d10kh3": lambda die: die.highest(10, 3),
    "3d6!": lambda die: 3 @ die.explode(),  # its default depth of 9 follows a shorter tail than ours
}


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def unique_expressions(count: int) -> list[str]:
    """Spellings that both rollers read alike, none repeated, so that no parse cache helps."""
    rng = random.Random(1)
    shapes = ["{n}d{s}+{m}", "1d20+{m}", "{n}d{s}kh{k}+{m}", "{n}d{s}+1d4-{m}", "({n}d{s}+{m})*2", "{n}d{s}ro1+{m}"]
    return [
        rng.choice(shapes).format(n=rng.randint(2, 6), s=rng.choice([4, 6, 8, 10, 12]), k=rng.randint(1, 2), m=m)
        for m in range(count)
    ]


def roll_ours(texts: list[str]) -> None:
    source = RandomDice()
    for text in texts:
        roll(parse(text), source)


def roll_theirs(texts: list[str]) -> None:
    for text in texts:
        str(d20.roll(text))  # ours renders its breakdown too


def odds_ours(text: str) -> None:
    odds(parse(text).formulas[0])


def odds_theirs(text: str) -> None:
    # icepool remembers results on each die and in its shared evaluator, so both start afresh.
    vars(icepool.evaluator.sum_evaluator).pop("_cache", None)
    sides = 10 if "d10" in text else 6
    ICEPOOL[text](icepool.Die(range(1, sides + 1))).mean()


def report(measure: str, beside: str, times: list[tuple[float, float]], target: float) -> bool:
    ours, theirs = (min(side) for side in zip(*times, strict=True))
    ratio = theirs / ours
    verdict = "ok" if ratio >= target else "MISSED"
    figures = f"{measure:18}{ours * 1e6:7.0f} µs  {beside:8}{theirs * 1e6:7.0f} µs"
    print(f"{figures}  {ratio:6.1f}×  target {target}×  {verdict}")
    return ratio >= target


def main() -> int:
    texts = unique_expressions(ROUNDS * BATCH)
    batches = [texts[i::ROUNDS] for i in range(ROUNDS)]
    times = [(seconds(roll_ours, batch) / BATCH, seconds(roll_theirs, batch) / BATCH) for batch in batches]
    held = [report("parse and roll", "d20", times, 3)]
    for text in ICEPOOL:
        times = [(seconds(odds_ours, text), seconds(odds_theirs, text)) for _ in range(ROUNDS)]
        held.append(report(f"odds of {text}", "icepool", times, 1))
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
