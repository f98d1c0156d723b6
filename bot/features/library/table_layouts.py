"""Finds the tables in a document, with their titles and rows: in lists, in grids and in JSON."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from bot.core import limits
from bot.core.content import Part, Source, as_item, from_html, rule_table, unmarked
from bot.dice.vocabulary import any_of
from bot.words import fold, simplify

WORDS = rule_table("shared", "random_tables")
DICE = re.compile(r"(?<![^\W_])[0-9]{0,2}d(?:[0-9]{1,4}(?![0-9a-z])|%)(?: ?[+-] ?[0-9]{0,2}d?[0-9]{1,3}\b)?")
USUAL_SIZES = (4, 6, 8, 10, 12, 20, 30, 36, 50, 100)

_FACE = r"[0-9]{1,4}(?![0-9]|d[0-9%]|[.,][0-9]{3}\b)"
_SPAN = re.compile(
    rf"[(\[]?(?P<sign>[<>]=?|[≤≥])? ?(?P<low>{_FACE})"
    rf"(?: ?(?:-{{1,2}}|\.\.|{any_of(WORDS['to'])}) ?(?P<high>{_FACE})"
    rf"|(?P<list>(?: ?(?:[,/]|{any_of(WORDS['or'])}) ?{_FACE}){{1,20}}))?"
    rf"(?: ?(?P<less>{any_of(WORDS['or_less'])})| ?(?P<more>\+(?![0-9])|{any_of(WORDS['or_more'])})|(?P<dash>-))?%?"
    r"(?P<mark> *+(?:\.-|[:)\]=|\t→]|\.(?![0-9])|-?>|-(?= )))?(?(mark)|(?(dash)|(?!\S)))\s*+"
)
_CELL_END = re.compile(r"[\t|]|(?<![0-9])[,;](?=[0-9]{1,3}$)")  # `Lobos,3` ends with its weight


class RowRolls(NamedTuple):
    """The rolls that a row starts with."""

    low: int
    high: int
    less: bool = False  # and any lower roll
    more: bool = False  # and any higher roll
    sure: bool = True  # it is no bare number, which may be an amount, as in `3 lobos`

    def follows(self, other: "RowRolls") -> bool:
        """Whether it starts where the other ends. After 16, a d66 goes on at 21."""
        return self.low == other.high + 1 or (other.high % 10 == 6 and self.low == other.high + 5)


class FoundRow(NamedTuple):
    """One line of a document, which may turn out to be a row, a title or prose."""

    part: Part
    text: str  # without its span
    span: RowRolls | None = None

    @property
    def whole(self) -> str:
        return " ".join(self.part.text.split())


@dataclass
class Layout:
    """One table as it was laid out, before its name and its dice are settled."""

    rows: list[FoundRow]
    above: list[Part] = field(default_factory=list)  # the headings and prose since the table before it
    dice: str = ""  # the header of its column of rolls
    label: str = ""  # the header of its column of results
    in_cells: bool = False
    doubts: list[tuple[int, str, str]] = field(default_factory=list)  # each with its line, message and words

    @property
    def spans(self) -> list[RowRolls]:
        return [row.span for row in self.rows if row.span]


def split_span(text: str) -> tuple[RowRolls | None, str]:
    """Return the rolls that a text starts with, if any, and the rest of it."""
    found = _SPAN.match(simplify(text[:200]))
    if found is None:
        return None, text
    listed = [int(found["low"]), *map(int, re.findall("[0-9]+", found["list"] or ""))]
    if any(after != before + 1 for before, after in pairwise(listed)):
        return None, text
    low, high, rest = listed[0], int(found["high"] or listed[-1]), text[found.end() :]
    if found["high"] and high == 0:  # `96-00` on a d100, and `9-0` on a d10
        high = 100 if low > 9 or found["high"] == "00" else 10
    elif high < low:  # `10 - 2 lobos`
        high, rest = low, text[found.start("high") :]
    sign = found["sign"] or ""
    beyond = {"<": -1, ">": 1}.get(sign, 0)
    less, more = found["less"] or found["dash"] or sign[:1] in ("<", "≤"), found["more"] or sign[:1] in (">", "≥")
    sure = bool(found["mark"] or low != high or less or more or not rest)
    return RowRolls(low + beyond, high + beyond, bool(less), bool(more), sure), rest


def _row(part: Part) -> FoundRow:
    if part.mark:
        return FoundRow(part, part.text, RowRolls(int(part.mark), int(part.mark)))
    part = as_item(part, dashes=False)  # a dash may be a minus sign, or open what someone says
    span, text = split_span(part.text.strip("|\t "))
    return FoundRow(part, " ".join(text.replace("\t", " · ").split()), None if part.kind == "heading" else span)


def _cells(part: Part) -> list[str]:
    if part.kind in ("row", "header"):
        return part.cells
    return [cell.strip() for cell in _CELL_END.split(part.text.strip("|"))]


def _paragraphs(parts: Iterable[Part]) -> list[list[Part]]:
    """Split parts at blank lines, headings and headers, but keep the items of a list together."""
    found: list[list[Part]] = []
    for part in parts:
        before = found[-1][-1] if found else None
        in_a_list = before and before.level and part.level and part.kind != "heading"
        starts = part.kind in ("heading", "header") or (part.after_gap and not in_a_list)
        if starts and before and before.kind == part.kind == "row":  # an empty row in a spreadsheet may end nothing
            last, first = _row(before).span, _row(part).span
            starts = not (last and first and first.follows(last))
        if before is None or starts or before.kind == "heading":
            found.append([])
        found[-1].append(part)
    return found


def _grid_start(paragraph: Sequence[Part]) -> int | None:
    """Return where a paragraph's grid starts, below any title, or None if it is no grid."""
    if paragraph[0].kind == "header":
        return 0
    celled = [at for at, part in enumerate(paragraph) if not part.level and sum(map(bool, _cells(part))) > 1]
    return celled[0] if len(celled) > max(1, (len(paragraph) - 1) / 2) else None


def layouts_in(source: Source) -> tuple[list[Layout], list[Part]]:
    """Return a document's tables, and the prose below the last."""
    if source.data is not None:
        return list(_in_json(source.data, "")), []
    pieces: list[Layout | FoundRow] = []
    lines: list[Part] = []
    for paragraph in _paragraphs(source.parts):
        start = _grid_start(paragraph)
        lines += paragraph[:start]
        if start is not None:
            pieces += [*_numbered_lists(lines), *_in_grid(paragraph[start:])]
            lines = []
    pieces += _numbered_lists(lines)
    has_numbers = any(isinstance(piece, Layout) and piece.spans for piece in pieces)
    found: list[Layout] = []
    above: list[Part] = []
    for piece in _with_plain_lists(pieces, source, has_numbers):
        if isinstance(piece, FoundRow):
            above.append(piece.part)
        elif found and not any(part.kind == "heading" for part in above) and _goes_on(found[-1], piece):
            found[-1].rows += piece.rows
            found[-1].doubts += piece.doubts
        else:
            found.append(replace(piece, above=above))
            above = []
    return found, above


def _goes_on(before: Layout, layout: Layout) -> bool:
    """Whether a table is the rest of the one before, as on the next page or in the next pair of columns."""
    last, first = before.rows[-1].span, layout.rows[0].span
    return bool(last and first and first.follows(last))


# Numbered lists


def _rows_of(parts: Sequence[Part]) -> list[FoundRow]:
    """Make rows of some lines. A roll alone on its line, as a table's cells paste, takes the next line as its text."""
    rows: list[FoundRow] = []
    for row in map(_row, parts):
        before = rows[-1] if rows else FoundRow(row.part, "")
        is_text = row.part.kind != "heading" and not (row.span and (row.span.sure or not row.text))
        if before.span and not before.text and is_text:
            rows[-1] = before._replace(text=row.whole)
        elif before.span and before.part.mark and row.part.mark == before.part.mark and row.part.level == 1:
            rows.append(row._replace(span=RowRolls(before.span.high + 1, before.span.high + 1)))  # each is written `1.`
        else:
            rows.append(row)
    return rows


def _runs(rows: Sequence[FoundRow]) -> list[list[int]]:
    """Return the places of the rows whose rolls go on from one another, for each such run."""
    runs: list[list[int]] = []
    spans = {at: row.span for at, row in enumerate(rows) if row.span and row.text and row.part.level < 2}
    headings = 0
    sections = [headings := headings + (row.part.kind == "heading") for row in rows]
    for (at, span), following in zip(spans.items(), [*spans.values(), None][1:], strict=False):
        run = runs[-1] if runs else []
        if not (run and sections[run[-1]] == sections[at]) and not (run and span.follows(spans[run[-1]])):
            run = []
        is_start = span.sure or (following and following.follows(span))
        last = spans[run[-1]] if run else None
        is_start = is_start or (last and last.sure and at == len(rows) - 1)  # a last row has none to follow it
        if (last and (span.follows(last) or last.follows(span) or (span.high == 0 and last.high in (9, 99)))) or (
            last and is_start and span.low > (spans[run[0]].low if span.sure else last.high)
        ):
            run.append(at)
        elif is_start:
            runs.append([at])
    return [run for run in runs if len(run) > 2 or (len(run) == 2 and _is_a_table(rows, run)) or len(run) == len(rows)]


def _is_a_table(rows: Sequence[FoundRow], pair: Sequence[int]) -> bool:
    """Whether two numbered lines are a table. Bare numbers need dice above them, since they may be amounts."""
    has_dice = pair[0] > 0 and DICE.search(simplify(rows[pair[0] - 1].whole[:200]))
    return bool(has_dice) or any(span.sure for at in pair if (span := rows[at].span))


def _numbered_lists(parts: Sequence[Part]) -> Iterator[Layout | FoundRow]:
    """Yield each numbered list as a layout, with the lines that its rows wrap onto, and each other line as it is."""
    rows, done = _rows_of(parts), 0
    runs = _runs(rows)
    for run, following in zip(runs, [*runs, None][1:], strict=False):
        end = run[-1] + 1
        limit = max(end, following[0] - 1) if following else len(rows)  # a line is left for the next list's title
        while end < limit and rows[end].part.kind != "heading" and not rows[end].part.after_gap:
            end += 1
        yield from rows[done : run[0]]
        numbered = set(run)
        yield Layout(
            [rows[at] if at in numbered else FoundRow(rows[at].part, rows[at].whole) for at in range(run[0], end)]
        )
        done = end
    yield from rows[done:]


# Lists with no numbers


def _with_plain_lists(
    pieces: Sequence[Layout | FoundRow], source: Source, has_numbers: bool
) -> Iterator[Layout | FoundRow]:
    """Turn the lines that are left into lists, but for titles and prose."""
    others: list[Layout | FoundRow] = []  # the tables and headings right above
    for is_line, group in groupby(pieces, lambda piece: isinstance(piece, FoundRow) and piece.part.kind != "heading"):
        if not is_line:
            yield from (others := list(group))
            continue
        parts = [piece.part for piece in group if isinstance(piece, FoundRow)]
        paragraphs = _paragraphs(parts)
        has_bullets = any(part.kind == "item" for part in parts)
        # A blank line parts two lists only if what follows it could be a title.
        is_one_list = source.name is not None or all(len(each) == 1 for each in paragraphs)
        is_one_list |= not any(_may_be_title(each[0]) for each in paragraphs)
        if is_one_list and not has_bullets and not has_numbers:
            paragraphs = [parts]
        is_one_of_several = sum(len(each) > 1 for each in paragraphs) > 1
        is_one_of_several |= bool(others) and isinstance(others[-1], Layout)
        for before, paragraph in zip([[], *paragraphs], paragraphs, strict=False):
            is_titled = len(before) == 1
            if has_numbers and not _stands_out(paragraph):
                yield from map(_row, paragraph)
            else:
                yield from _plain_list(paragraph, source, is_one_of_several and not is_titled and not has_bullets)


def _stands_out(paragraph: Sequence[Part]) -> bool:
    """Whether some lines among numbered tables are a list and not prose: by their bullets, their die or their size."""
    is_terse = len(paragraph) > 3 and _may_be_title(paragraph[0]) and not paragraph[-1].text.endswith((".", ":"))
    return is_terse or paragraph[-1].level > 0 or _counts(paragraph[0], len(paragraph) - 1)


def _may_be_title(part: Part) -> bool:
    return bool(DICE.match(simplify(part.text))) or (len(part.text) <= limits.NAME and not part.text.endswith("."))


def _counts(title: Part, rows: int) -> bool:
    """Whether a line names one die with a face for each of so many rows."""
    return any(each.removeprefix("1") == f"d{rows}" for each in DICE.findall(simplify(title.text[:200])))


def _is_title(part: Part, rows: int, source: Source) -> bool:
    """Whether the first line of a list is its title or its dice, which is so only if something shows it."""
    text = simplify(part.text)
    if fold(text) in (fold(source.name or ""), fold(source.stem)) or text.endswith(":") or _counts(part, rows):
        return True
    return bool(re.fullmatch(rf"(?:.{{0,80}}\(|(?:{any_of(WORDS['instructions'])}:? )?){DICE.pattern}\)?", text))


def _plain_list(parts: Sequence[Part], source: Source, needs_title: bool) -> Iterator[Layout | FoundRow]:
    if len(parts) > 2 and all(part.text.startswith("– ") for part in parts[1:]):  # as word processors draw a list
        parts = [*map(as_item, parts)]
    rows = [FoundRow(row.part, row.whole) for row in map(_row, parts)]
    items = [at for at, row in enumerate(rows) if row.part.kind == "item"]
    doubts = []
    if len(items) == 1 and len(rows) > 3:  # one stray bullet makes no list of its own
        rows, items = [row._replace(part=row.part._replace(kind="line")) for row in rows], []
    if items:
        start = items[0]
    else:
        start = max(
            (at for at in (1, 2) if at < len(rows) and _is_title(parts[at - 1], len(rows) - at, source)), default=0
        )
        if not start and needs_title and len(rows) > 1:
            start = 1
            if len(rows) - 1 not in USUAL_SIZES:
                doubts.append((parts[0].line, "title", parts[0].text))
    if len(rows) == 1 and source.name is None:
        start = 1
    yield from rows[:start]
    if rows[start:]:
        yield Layout(rows[start:], doubts=doubts)


# Grids


def _cell_span(cell: str) -> RowRolls | None:
    span, rest = split_span(cell)
    return None if rest else span


def _names_rolls(header: str) -> bool:
    return bool(DICE.search(simplify(header))) or fold(header) in (*WORDS["rolls"], *WORDS["weights"])


def _roll_columns(header: Sequence[str], body: Sequence[Sequence[str]]) -> list[int]:
    """Return the columns that hold rolls. Other numbers, such as prices, are part of a row's result."""
    found: list[int] = []
    last = None
    columns = zip(header, *body[:1], strict=True)
    has_dice = any(DICE.fullmatch(simplify(name)) and any(map(_cell_span, cells)) for name, *cells in columns)
    for at, name in enumerate(header):
        cells = [row[at] for row in body if row[at]]
        spans = [span for span in map(_cell_span, cells) if span]
        if len(spans) * 3 < len(cells) * 2 or not spans:
            continue
        steps = sum(after.follows(before) for before, after in pairwise(spans))
        is_series = steps * 2 >= len(spans) and (not found or any(each.low < each.high for each in spans))
        is_first = not any(row[before] for row in body for before in range(at))
        is_first |= not found and len(header) == 2 and _cell_span(name) is not None  # a result, and then its weight
        is_named = _names_rolls(name) and (not found or DICE.search(simplify(name)))
        goes_on = last and (spans[0].follows(last) or name == header[found[0]] != "")
        if (is_first and not has_dice) or is_series or is_named or goes_on:
            found.append(at)
        last = spans[-1] if at in found else last
    return found


def _with_ranges_joined(grid: list[list[str]]) -> list[list[str]]:
    """Join the first two columns if they are each row's lowest and highest roll."""
    pairs = [(int(row[0]), int(row[1])) for row in grid if re.fullmatch(r"[0-9]{1,4} [0-9]{1,4}", " ".join(row[:2]))]
    if len(pairs) < max(2, len(grid) - 1) or any(after[0] != before[1] + 1 for before, after in pairwise(pairs)):
        return grid
    return [[f"{row[0]}-{row[1]}", *row[2:]] for row in grid]


def _as_d66(parts: Sequence[Part], grid: Sequence[Sequence[str]]) -> list[FoundRow]:
    """Return a row for each cell if a d6 picks the grid's row and another its column, or else nothing."""

    def faces(cells: Iterable[str]) -> list[int]:
        """Return the place of the cell that each face of a d6 picks, if the cells are its faces."""
        spans = [_cell_span(cell) or RowRolls(0, 0) for cell in cells]
        picks = [(face, at) for at, span in enumerate(spans, 1) for face in range(span.low, min(span.high, 7) + 1)]
        return [at for _, at in picks] if [face for face, _ in picks] == [1, 2, 3, 4, 5, 6] else []

    return [
        FoundRow(parts[row], grid[row][column] or "—", RowRolls(tens * 10 + units, tens * 10 + units))
        for tens, row in enumerate(faces(cells[0] for cells in grid[1:]), 1)
        for units, column in enumerate(faces(grid[0][1:]), 1)
    ]


def _has_header(grid: Sequence[Sequence[str]]) -> bool:
    """Whether a first row names the columns: by a word such as `Nombre`, or by words above a column of numbers."""
    return any(
        fold(name) in (*WORDS["results"], *WORDS["name_fields"])
        or (name[:1].isalpha() and len(cells) > 1 and all(cell[:1].isdecimal() for cell in cells))
        for name, *cells in zip(*grid, strict=True)
    )


def _in_grid(parts: Sequence[Part]) -> Iterator[Layout]:
    """Yield a table for each column of rolls, with the columns after it as its results."""
    grid = [_cells(part)[:100] for part in parts]
    width = max(map(len, grid))
    grid = _with_ranges_joined([row + [""] * (width - len(row)) for row in grid])
    if len(grid) <= 7 and (rows := _as_d66(parts, grid)):
        yield Layout(rows, dice="d66", in_cells=True)
        return
    rolls = _roll_columns(grid[0], grid[1:])
    start = int(parts[0].kind == "header" or _has_header(grid))
    if rolls:  # a header may take several rows, of which one names the columns
        start = next(at for at, cells in enumerate(grid) if split_span(cells[rolls[0]])[0])
    headers = [cells for cells in grid[:start] if rolls and _names_rolls(cells[rolls[0]])] or grid[:start]
    header = headers[-1] if headers else [""] * len(grid[0])
    body = [(part, cells) for part, cells in zip(parts[start:], grid[start:], strict=True) if cells != header]
    results = [at for at in range(len(header)) if at not in rolls and any(cells[at] for _, cells in body)]
    for column in rolls or [-1]:
        first = next((at for at in results if at > column), 0)
        end = min((at for at in rolls if at > first), default=len(header))
        own = results if len(rolls) < 2 else [at for at in results if first <= at < end]
        rows = []
        for part, cells in body:
            roll = cells[column] if rolls else ""
            said = [
                f"{header[at]}: {cells[at]}" if header[at] and at != own[0] else cells[at] for at in own if cells[at]
            ]
            span, rest = split_span(roll)
            if said or roll:
                rows.append(FoundRow(part, " · ".join(filter(None, [rest, *said])) or "—", span))
        label = header[own[0]] if own and (len(own) == 1 or not rolls) else ""
        if rows:
            yield Layout(rows, dice=header[column] if rolls else "", label=label, in_cells=True)


# JSON, as Foundry and other tools export it


def _field(data: dict[str, Any], names: Iterable[str]) -> list[str]:
    texts = (data[name] for name in names if isinstance(data.get(name), str))
    plain = (unmarked(" ".join((from_html(text) if "<" in text else text).split())) for text in texts)
    return list(dict.fromkeys(filter(None, plain)))


def _json_row(result: Any) -> FoundRow:
    if isinstance(result, list):  # a row's cells, of which the first may be its rolls
        cells = [str(cell) for cell in result if isinstance(cell, str | int)]
        has_rolls = bool(cells and _cell_span(cells[0]))
        result = {"roll": cells[0] if has_rolls else "", "text": " · ".join(cells[has_rolls:])}
    data = result if isinstance(result, dict) else {"text": result}
    text = ": ".join(_field(data, WORDS["result_fields"]))
    if "RollTable" in str([data.get(name) for name in ("collection", "documentCollection", "documentUuid")]):
        text = f"[[{text}]]"
    rolls = data.get("range", data.get("roll", [data.get("min"), data.get("max")]))
    span = _cell_span("-".join(map(str, rolls)) if isinstance(rolls, list) else str(rolls))
    return FoundRow(Part("item", 0, text), text or "—" * bool(span), span or _cell_span(str(data.get("weight"))))


def _in_json(data: Any, name: str, depth: int = 0) -> Iterator[Layout]:
    """Yield a table for each list of results, named by the object that holds it."""
    if isinstance(data, list) and depth == 0:
        yield from _in_json({"": data}, name, 1)
    elif isinstance(data, list) and depth < 10:
        for each in data:
            yield from _in_json(each, name, depth + 1)
    elif isinstance(data, dict) and depth < 10:
        title = next(iter(_field(data, WORDS["name_fields"])), "")
        for key, value in {"": data["results"]}.items() if "results" in data else data.items():
            inner = list(_in_json(value, key, depth + 1))
            rows = [_json_row(each) for each in value] if isinstance(value, list) and not inner else []
            yield from inner
            if rows and all(row.text for row in rows) and key != "tags":
                weighs = isinstance(value[0], dict) and "weight" in value[0] and "range" not in value[0]
                above = [
                    Part("heading", 0, title or key or name),
                    *(Part("line", 0, each) for each in _field(data, ["description"])),
                ]
                yield Layout(rows, above, WORDS["weights"][0] if weighs else str(data.get("formula") or ""))
