"""Dice beside the d20 and icepool libraries, as ratios within one run: `python -m benchmarks.dice`.

With `--memory`, the peak memory of the largest odds that are accepted.
"""

import random
import subprocess
import sys
import time
from bisect import bisect_left
from collections.abc import Callable

import d20
import icepool

from bot.dice import DiceError, RandomDice, check_odds_budget, odds, parse, roll

ROUNDS = 15
BATCH = 400

ICEPOOL: dict[str, Callable[[icepool.Die], icepool.Die]] = {
    "4d6kh3": lambda die: die.highest(4, 3),
    "100d6": lambda die: 100 @ die,
    "10d10kh3": lambda die: die.highest(10, 3),
    "3d6!": lambda die: 3 @ die.explode(),  # its default depth of 9 follows a shorter tail than ours
}

# Each is measured at the largest `n` that the budget accepts.
HUNGRY = ["d{n}", "2d{n}", "{n}d100", "1000d{n}", "d{n}+d{n}", "d{n}*d{n}", "2d{n}kh1", "d{n}!", "max(d{n},d{n})"]
MOST_MEGABYTES = 60
PEAK = """
import resource, sys
from bot.dice import parse
from bot.features.rolls.odds_bars import dice_cards
before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
dice_cards(parse(sys.argv[1]).formulas)
print(before, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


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


def largest_accepted(shape: str) -> str:
    def refused(n: int) -> bool:
        try:
            check_odds_budget(parse(shape.format(n=n)).formulas)
        except DiceError:
            return True
        return False

    sizes = range(2, 1_000_001)
    return shape.format(n=sizes[bisect_left(sizes, True, key=refused) - 1])


def report_memory(text: str) -> bool:
    """In a process of its own, as `/odds` works it out. Linux counts in kilobytes."""
    output = subprocess.run([sys.executable, "-c", PEAK, text], capture_output=True, text=True, check=True).stdout
    before, peak = (int(kilobytes) / 1024 for kilobytes in output.split())
    held = peak - before <= MOST_MEGABYTES
    print(f"odds of {text:22} adds {peak - before:3.0f} MB, to {peak:3.0f} MB  {'ok' if held else 'MISSED'}")
    return held


def main() -> int:
    if "--memory" in sys.argv:
        held = [report_memory(largest_accepted(shape)) for shape in HUNGRY]
        return 0 if all(held) else 1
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
