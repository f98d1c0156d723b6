"""Reads random tables as people keep them. It settles the name, the dice and the rolls of each one that was found."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import accumulate, pairwise

from bot.core import limits
from bot.core.content import FOUNDRY_LINK, Batch, Fault, Part, Source, key_for, reader, require_few_entries
from bot.core.play import ROLL_IN_A_ROW, RandomTable, TableCall, TableRow, numbered_row, rolls_of
from bot.core.ui import InvalidField, T, Text, Words, shorten
from bot.dice.vocabulary import any_of
from bot.features.library.table_layouts import (
    DICE,
    USUAL_SIZES,
    WORDS,
    FoundRow,
    Layout,
    RowRolls,
    layouts_in,
    split_span,
)
from bot.words import fold, simplify

_WORDY = 80  # characters of a list's average item, from which it reads as prose
_MOST_STEPS = 10  # in a list of instructions
_LONGEST_TITLE = 7  # words of a heading, past which it may be a description
_STEPS = re.compile(rf"\b{any_of(WORDS['steps'])}\b")
_SHORT_RUN = 4  # rows numbered from 1, few enough that the numbers may be weights
_DICE_IN_A_TITLE = re.compile(rf"(?:\b{any_of(WORDS['instructions'])} (?=\S+$))?{DICE.pattern}")
_OTHER_TOOLS = [  # how Foundry and Obsidian write a roll or a link in a row
    (re.compile(r"\[\[/\w{1,10} ([^\]#]{1,60})[^\]]{0,60}\]\](?:\{[^}]{0,100}\})?"), r"[[\1]]"),
    (re.compile(r"@(?:RollTable\[|\w{1,20}\[[^\]]{0,100}RollTable)[^\]]{0,100}\]\{([^}]{1,100})\}"), r"[[\1]]"),
    (FOUNDRY_LINK, r"\1"),
    (re.compile(rf"\bdice: ?({DICE.pattern})"), r"[[\1]]"),
]


def read_tables(source: Source, dice: str = "") -> Batch:
    """Read every table in a source. `dice` are those that a form gives apart from its rows."""
    layouts, below = layouts_in(source)
    require_few_entries(len(layouts))
    tables = [_Table(layout, source, dice) for layout in layouts]
    _tell_prose_apart(tables)
    _doubt_steps([table for table in tables if not table.is_prose])
    batch = Batch()
    kept = [table for table in tables if not table.is_prose]
    if kept:
        kept[-1].prose += below
    names: dict[str, int] = {}
    for table in tables:
        name = source.name if source.name and table is kept[0] else table.name()
        if not table.is_prose:
            names[fold(name)] = count = names.get(fold(name), 0) + 1
            table.add_to(batch, name if count == 1 else f"{shorten(name, limits.NAME - 5)} {count}")
        elif table.may_be_missed():
            batch.doubt(table.line, name, T("table-doubt.skipped"))
    return batch


reader(RandomTable)(read_tables)


def _tell_prose_apart(tables: Sequence["_Table"]) -> None:
    """Mark the lists that are no tables, such as steps or rules among tables with dice."""
    if any(table.named_dice or table.has_ranges for table in tables):
        calls = (each for table in tables for row in table.layout.rows for each in ROLL_IN_A_ROW.findall(row.text))
        called = {fold(TableCall.read(each.strip()).name) for each in calls}
        for table in tables:
            table.is_prose = not (table.looks_rolled() or (table.title and fold(table.name()) in called))
    for before, table in pairwise(tables):
        if table.title or not table.layout.spans:
            continue
        if before.is_an_aside():
            before.is_prose, before.is_titled = True, False
            table.prose[:0] = [*(part for part in before.layout.above if part is not before.heading), *before.parts]
        if before.is_prose:
            table.title = before.heading


def _doubt_steps(tables: Sequence["_Table"]) -> None:
    """Among several tables, doubt each short numbered list that may be instructions."""
    others = [table for table in tables if not table.may_be_steps()]
    is_unlike_them = any(other.layout.in_cells or other.named_dice or other.has_ranges for other in others)
    for table in tables if len(tables) > 1 else ():
        if table.may_be_steps() and (table.reads_as_steps() or (is_unlike_them and not table.fits_a_die)):
            table.doubt(table.line, "steps")


def _without_dice(title: str) -> str:
    """Turn `d12 Clima`, `Clima (2d6):` and `Clima — tira 1d100` into `Clima`."""
    for found in reversed(list(_DICE_IN_A_TITLE.finditer(simplify(title)))):
        title = title[: found.start()] + title[found.end() :]
    return " ".join(re.sub(r"\(\s*\)|\[\s*\]", "", title).split()).strip(" :-–—|·,#")


def _ends_a_sentence(text: str) -> bool:
    return text.endswith(".") and not text.endswith("..")


def _is_title(part: Part) -> bool:
    text = _without_dice(part.text[:200])
    is_sentence = ": " in text or _ends_a_sentence(text)
    is_worded = text[:1].isalnum() or text.startswith(("¿", "¡"))
    return (
        is_worded
        and len(text) <= limits.NAME
        and not is_sentence
        and fold(text.split()[0].rstrip(":")) not in WORDS["instructions"]
    )


def _is_a_description(heading: Part) -> bool:
    """Whether a heading reads as a sentence about its table and not as its name. A question may be a name."""
    text = _without_dice(heading.text[:200])
    is_long = len(text.split()) > _LONGEST_TITLE and not text.endswith(("?", "…", "..."))
    return is_long or _ends_a_sentence(text)


def _rolls(dice: str) -> Sequence[int]:
    with suppress(InvalidField):
        return rolls_of(dice)
    return ()


def _fits(dice: str, spans: Sequence[RowRolls]) -> bool:
    """Whether the dice roll from the first of these rows to the last."""
    rolls, first, last = _rolls(dice), spans[0], spans[-1]
    if not rolls:
        return False
    starts = rolls[0] <= first.high if first.less else rolls[0] == first.low
    return starts and (rolls[-1] >= last.low if last.more else rolls[-1] == last.high)


class _Table:
    """Works out one layout's name, dice and rows, and keeps the doubts that it has of them."""

    def __init__(self, layout: Layout, source: Source, dice: str) -> None:
        self.layout, self.source, self.line = layout, source, layout.rows[0].part.line
        self.is_prose, self.given_dice = False, dice
        self.doubts = [(line, T(f"table-doubt.{key}", typed=typed[:60])) for line, key, typed in layout.doubts]
        headings = [at for at, part in enumerate(layout.above) if part.kind == "heading"]
        section = layout.above[headings[-1] :] if headings else layout.above
        self.heading = section[0] if headings else None
        self.parts = [row.part for row in layout.rows]
        self.is_wordy = sum(len(part.text) for part in self.parts) > _WORDY * len(self.parts)
        near = [*reversed(section[-3:]), *section[:1]]
        titles = (part for part in near if part.kind == "heading" or (part.line and _is_title(part)))
        self.title = next((part for part in titles if _without_dice(part.text[:200])), None)
        self.is_titled = layout.above[-1:] == [self.title]  # its title is right above it
        if self.title and self.title is self.heading and _is_a_description(self.title) and not source.name:
            self.doubt(self.title.line, "description", typed=self.title.text[:60])
            upper = layout.above[headings[-1] - 1] if headings[-1] else None
            if upper and upper.kind == "heading" and upper.level < self.title.level:
                self.title = upper
                near.append(self.title)
        self.size = len(layout.spans) or sum(part.level < 2 for part in self.parts)
        self.fits_a_die = self.size in USUAL_SIZES or self.size > 10
        self.has_ranges = any(span.low < span.high for span in layout.spans)
        self.prose = [part for part in layout.above if part is not self.title and _without_dice(part.text[:200])]
        # Dice in a header, in a title or on a line of their own are the table's. Those in prose only may be.
        sure = [layout.dice, *(part.text for part in near if part is self.title or len(part.text) < 25)]
        self.named_dice = [dice] if dice else [each for text in sure for each in DICE.findall(simplify(text[:200]))]
        others = [layout.label, *(part.text for part in near), source.stem]
        mentioned = [] if dice else [each for text in others for each in DICE.findall(simplify(text[:500]))]
        self.possible_dice = self.named_dice + mentioned

    def _has_rolls(self) -> bool:
        """Whether it has ranges, or the text near it mentions dice that have a result for each of its rows."""
        return self.has_ranges or any(len(_rolls(each)) == self.size for each in self.possible_dice)

    def looks_rolled(self) -> bool:
        """Whether it has ranges or dice, or is a list with about as many rows as some die has faces.

        Four or six bullets are not enough, and nor are four long steps, since any document may have those by chance.
        """
        if self.named_dice or self._has_rolls():
            return True
        if self.layout.spans:
            return self.fits_a_die and not (self.size == 4 and self.is_wordy)
        is_chance = self.size <= 6 and self.parts[0].kind == "item"
        return self.fits_a_die and not is_chance and self.is_titled and not self.layout.in_cells

    def may_be_steps(self) -> bool:
        """Whether it is a short numbered list with no ranges, and with no die named that fits it."""
        is_a_list = bool(self.layout.spans and self.line) and not self.layout.in_cells  # JSON's tables have no line
        return is_a_list and self.size <= _MOST_STEPS and not self._has_rolls()

    def reads_as_steps(self) -> bool:
        """Whether a line such as `Cómo se usa` leads into it, or its first row tells someone to roll."""
        lead = " ".join(part.text[:200] for part in (self.title, *self.layout.above[-1:]) if part)
        first_word = fold(self.layout.rows[0].text[:200]).partition(" ")[0]
        return bool(_STEPS.search(simplify(lead))) or first_word in WORDS["instructions"]

    def may_be_missed(self) -> bool:
        """Whether its writer may have meant it for a table, though it was taken for prose."""
        if self.layout.spans and self.fits_a_die:
            return True
        if self.layout.in_cells:
            return bool(self.layout.spans) or (self.size > 6 and self.size in USUAL_SIZES)
        return self.is_titled and not self.is_wordy

    def is_an_aside(self) -> bool:
        """Whether it is a list with no rolls that a sentence under a heading leads into, as `Suma 1 si es:` does."""
        lead = self.layout.above[-1] if self.heading else None
        is_led = lead and lead.kind == "line" and lead.text.endswith(":") and len(lead.text.split()) > 2
        return bool(is_led) and not (self.layout.spans or self.layout.in_cells or self.named_dice)

    def name(self) -> str:
        label = "" if fold(self.layout.label) in WORDS["results"] else self.layout.label
        title = self.title.text[:200] if self.title else ""
        name = _without_dice(title) or _without_dice(label) or self.source.stem
        if not name:
            self.doubt(self.line, "untitled")
        return shorten(name or f"{self.layout.rows[0].text[:30]}…", limits.NAME)

    def doubt(self, line: int, key: str, **words: Text) -> None:
        self.doubts.append((line, T(f"table-doubt.{key}", **words)))

    def _is_a_total(self, row: FoundRow) -> bool:
        """Whether a row closes a grid with its sum: `Total` with no roll, or with the weight of all the others."""
        if not (self.layout.in_cells and row is self.layout.rows[-1] and (spans := self.layout.spans)):
            return False
        is_sum = row.span is None or (
            row.span.low == sum(span.low for span in spans[:-1]) and fold(self.layout.dice) in WORDS["weights"]
        )
        return is_sum and fold(row.text.partition(" · ")[0]) in WORDS["totals"]

    def _whole_rows(self) -> list[FoundRow]:
        """Return the rows, each with the lines that it wraps onto or that hang from it."""
        is_numbered = bool(self.layout.spans)
        has_items = self.layout.rows[0].part.kind == "item"
        groups: list[list[FoundRow]] = []
        for row in self.layout.rows:
            is_own = row.span if is_numbered else not has_items or (row.part.kind == "item" and row.part.level < 2)
            if groups and self._is_a_total(row):
                self.prose.append(row.part)
            elif is_own or not groups:
                groups.append([row])
            elif row.part.kind == "heading":
                self.prose.append(row.part)
            else:
                before = groups[-1][-1].text
                is_wrapped = row.text[:1].islower() or len(before) > 50 or row.part.level or row.part.after_gap
                if (is_numbered and self.layout.in_cells) or not is_wrapped:
                    self.doubt(row.part.line, "joined", typed=row.text[:60])
                groups[-1].append(row)
        if is_numbered and groups[0][0].span is None:
            self.prose += [row.part for row in groups.pop(0)]
        return [group[0]._replace(text=_in_our_marks(" ".join(row.text for row in group))) for group in groups]

    def _as_ranges(self, spans: list[RowRolls]) -> list[RowRolls]:
        """Turn a column of single numbers into ranges, if they are weights or each row's highest roll."""
        numbers = [span.low for span in spans]
        if numbers[-1] == 0 and len(spans) > 1 and spans[-2].high in (9, 99):  # `0` on a d10, and `00` on a d100
            return [*spans[:-1], RowRolls(spans[-2].high + 1, spans[-2].high + 1)]
        if any(span.low != span.high or span.more for span in spans):
            return spans
        breaks = sum(not (after.follows(before) or before.follows(after)) for before, after in pairwise(spans))
        is_unnamed = self.layout.in_cells and not self.named_dice
        if fold(self.layout.dice) in WORDS["weights"]:
            highs = list(accumulate(numbers))
        elif (
            breaks * 2 >= len(spans)
            and numbers == sorted(set(numbers))
            and numbers[-1] in USUAL_SIZES
            and self.layout.in_cells
        ):
            highs = numbers
            self.doubt(self.line, "highest")
        elif breaks * 2 >= len(spans) and is_unnamed:
            highs = list(accumulate(numbers))
            self.doubt(self.line, "weights")
        else:
            if is_unnamed and not self.layout.dice and len(spans) <= _SHORT_RUN:
                self.doubt(self.line, "not-weights")
            return spans
        return [RowRolls(low + 1, high) for low, high in pairwise([0, *highs])]

    def _dice(self, spans: Sequence[RowRolls]) -> str:
        """Return the dice that were named, or else the plainest that give these rolls."""
        if fitting := next((each for each in self.possible_dice if _fits(each, spans)), None):
            return fitting
        low, high = spans[0].low, spans[-1].high
        rolls = _rolls(self.named_dice[0]) if self.named_dice else ()
        is_d66 = len(rolls) == 36 and (low, high) == (1, 66)
        if rolls and low <= rolls[0] and rolls[-1] <= high and not is_d66:
            if not (spans[0].less or spans[-1].more or self.given_dice):
                self.doubt(self.line, "beyond", dice=self.named_dice[0])
            return self.named_dice[0]
        if rolls and self.source.name is not None and not is_d66:
            return self.named_dice[0]
        usual = [f"1d{size}" for size in USUAL_SIZES]
        guesses = ["2d6", *usual] if spans[0].less and low > 1 else [*usual, "d66", f"1d0{high}"]
        guesses += [f"{low}d{high // low}"] if 1 < low < 6 else []
        dice = next((each for each in guesses if _fits(each, spans)), f"1d0{high - low + 1}{low - 1:+}")
        dice = re.sub("d0(?!66)", "d", dice)
        if (rolls and not is_d66) or (low > 0 and dice[-1:].isdigit() and "+" in dice) or spans[-1].more:
            self.doubt(self.line, "dice", dice=dice)
        return dice

    def _closed(self, rows: Sequence[FoundRow], dice: str) -> list[TableRow]:
        """Give each row its rolls. An overlap or a gap in a file is mended with a doubt; in a form, it is refused."""
        rolls = _rolls(dice) or [0]
        closed: list[TableRow] = []
        for row in rows:
            assert row.span
            span, result = row.span, Words(row.text, row.text)
            low = min(span.low, rolls[0]) if span.less and not closed else span.low
            high = max(span.high, rolls[-1]) if span.more and row is rows[-1] else span.high
            if closed and self.source.name is None and not span.follows(RowRolls(*closed[-1][:2])):
                if high <= closed[-1].high:
                    self.doubt(row.part.line, "repeated", typed=row.text[:60])
                    continue
                self.doubt(row.part.line, "overlap" if low <= closed[-1].high else "gap", roll=closed[-1].high + 1)
                low = closed[-1].high + 1
            closed.append(TableRow(max(low, 0), high, result))
        return closed

    def _figures(self) -> tuple[list[str], str]:
        """Return the table's rows as they are stored, and its dice."""
        rows = self._whole_rows()
        if spans := [row.span for row in rows if row.span]:
            if sum(span.less for span in spans) > 1:  # `1- Lobos`, `2- Nada`
                spans = [span._replace(less=False) for span in spans]
            ranged = (row._replace(span=span) for row, span in zip(rows, self._as_ranges(spans), strict=True))
            rows = sorted(
                (row for row in ranged if row.span and row.span.low <= row.span.high), key=lambda row: row.span or ()
            )
            dice = self._dice([row.span for row in rows if row.span]) if rows else ""
            closed = self._closed(rows, dice)
            is_usual = (
                closed and dice.replace("d0", "d").removeprefix("1") == f"d{closed[-1].high}" and closed[0].low == 1
            )
            return [row.written for row in closed], "" if is_usual else dice
        texts = [row.text for row in rows]
        dice = next((each for each in self.possible_dice if len(_rolls(each)) == len(rows)), "")
        if self.named_dice and not dice and self.source.name is not None:
            dice = self.named_dice[0]
        elif self.named_dice and not dice:
            self.doubt(self.line, "dice", dice=f"1d{len(rows)}")
        if all(numbered_row(Words(text, text)) for text in texts):  # they are amounts, so each needs its roll before it
            self.doubt(self.line, "amounts")
            texts = [f"{face}: {text}" for face, text in zip(_rolls(dice or f"1d0{len(rows)}"), texts, strict=False)]
        return texts, "" if dice.removeprefix("1") == f"d{len(rows)}" else dice

    def add_to(self, batch: Batch, name: str) -> None:
        rows, dice = self._figures()
        for part in self.prose:
            span = None if part.kind == "heading" else split_span(part.text)[0]
            if part.mark or (span and span.sure):
                self.doubt(part.line, "unused", typed=part.text[:60])
        text = shorten("\n".join(part.text.strip() for part in self.prose), limits.BOX)  # so that its form can show it
        data = {"key": key_for(name), "name": name, "text": text, "rows": rows, "dice": dice}
        count = len(batch.entries)
        batch.add(RandomTable, data, lambda _, cause: Fault(self.line, name, "", cause))
        for line, cause in self.doubts if len(batch.entries) > count else ():
            batch.doubt(line, name, cause)


def _in_our_marks(text: str) -> str:
    for pattern, ours in _OTHER_TOOLS:
        text = pattern.sub(ours, text)
    return text
