"""Turns an upload or a paste into text and parts, with one library call for each format.

Only the worker process may call this, since the libraries are slow, large, and given files that anyone wrote.
"""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import PurePath
from typing import Any, Literal, NamedTuple

from bot.core import limits
from bot.core.content.files import decode
from bot.core.ui import Refusal, refuse

_TIMES = re.compile(r"(?<=[0-9])\*(?=[0-9])")  # Markdown would take two of them, as in `2d6*10`, for italics
_FRONT_MATTER = re.compile(r"\A---\n[\w -]+:(?:.*\n){1,50}?---$", re.MULTILINE)  # of a blog or Obsidian
_WIKI_LINK = re.compile(r"\[\[[^\[\]|\n]{1,200}\|([^\[\]\n]{1,100})\]\]")  # its bar would end a cell
FOUNDRY_LINK = re.compile(r"@[\w.]{1,40}\[[^\]]{0,200}\]\{([^}]{1,100})\}")  # its group is the words shown
_INLINE_MARK = re.compile(r"[*_`\\&<\[~]")
_MOST_MARKS = 400  # in one line, since the time to pair them grows faster than their number
_NEXT_DOCUMENT = re.compile(r"(?<=\})(?=\r?\n\{)")  # Foundry's `.db` compendiums have one on each line


class Part(NamedTuple):
    """One heading, line of a paragraph, list item or row of a table, with no marks of bold, links or the like."""

    kind: Literal["heading", "line", "item", "header", "row"]  # a header is the row that names a table's columns
    line: int
    text: str  # of a row, its cells with tabs between them
    level: int = 0  # of a heading, from 1; of an item and its further lines, how many lists it is in
    mark: str = ""  # an item's number as written, or "" for a bullet
    after_gap: bool = False  # a blank line comes before it

    @property
    def cells(self) -> list[str]:
        return self.text.split("\t")


@dataclass
class Source:
    """What someone brought, before any game has read it."""

    text: str  # plain text or Markdown
    stem: str = ""  # the file's name, for an entry that has none
    name: str | None = None  # the name that its writer gave to the first entry, apart from the text
    data: Any = None  # the document, if the text is JSON
    rows: list[Part] | None = field(default=None, repr=False)  # a spreadsheet's parts

    def __post_init__(self) -> None:
        self.text = unicodedata.normalize("NFC", self.text)  # a Mac or a PDF may write `ñ` as a letter and a tilde

    @property
    def title(self) -> str:
        """Return the title in its front matter, if it has one."""
        front = _FRONT_MATTER.match(self.text)
        found = front and re.search(r"(?m)^title:(.*)", front[0])
        return found[1].strip("\"' ") if found else ""

    @cached_property
    def parts(self) -> list[Part]:
        """Return the parts in order. They are parsed only if a reader asks for them."""
        if self.rows is not None:
            return self.rows
        text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), self.text)
        _require_few_parts(text.count("\n"))
        parts: list[Part] = []
        above = 0
        # One section is parsed at a time, since the parser's tokens take a hundred times the room of their text.
        for section in re.split(r"(?<=\n)(?=\n#+ )", _WIKI_LINK.sub(r"\1", text)):
            _require_few_parts(section.count("\n") + section.count("|"))
            parts += _markdown_parts(section.replace("\xa0", " "), above)  # a page's spaces are often unbreakable
            above += section.count("\n")
        return parts


def pasted(text: str, name: str | None = None, stem: str = "") -> Source:
    """Make a source of a text, which is JSON if it starts as an object, or a list of objects or texts, does."""
    if not re.match(r'\s*+(\[\s*+\{?|\{)\s*+"', text):
        return Source(text, stem, name)
    try:
        documents = json.loads(f"[{_NEXT_DOCUMENT.sub(',', text)}]", strict=False)  # people paste raw tabs
        return Source(text, stem, name, documents if documents[1:] else documents[0])
    except (ValueError, RecursionError) as error:
        raise refuse("file-unreadable.json", line=getattr(error, "lineno", 1)) from None


def read_source(content: bytes, filename: str) -> Source:
    """Read a file by its extension. One with an extension that is not listed here is taken for text."""
    path = PurePath(filename)
    suffix, stem = path.suffix.lower().lstrip("."), " ".join(path.stem.replace("_", " ").split())
    if suffix in _SAVE_AS:
        raise refuse("file-unreadable.format", format=f".{suffix}", instead=_SAVE_AS[suffix])
    if suffix not in _TO_TEXT and suffix not in _TO_ROWS:
        return pasted(decode(content), stem=stem)
    try:
        if suffix in _TO_ROWS:
            rows = _TO_ROWS[suffix](content)
            return Source("\n".join("\n" * row.after_gap + row.text for row in rows), stem, rows=rows)
        text = _TO_TEXT[suffix](content)
    except (Refusal, MemoryError):
        raise
    except Exception:  # each library has many errors of its own for a damaged file
        raise refuse("file-unreadable", format=f".{suffix}") from None
    if not text.strip():
        raise refuse("file-unreadable.no-text", format=f".{suffix}")
    return Source(text, stem)


def value_at(document: Any, path: str) -> Any:
    """Return what JSON of any shape holds at a path such as `system.hp.max`, or None."""
    for key in path.split("."):
        document = document.get(key) if isinstance(document, dict) else None
    return document


def from_html(html: str) -> str:
    """Turn HTML, such as a page or a text in Foundry's JSON, into Markdown."""
    from markdownify import markdownify

    return markdownify(html, heading_style="ATX", bullets="-", strip=["img"], table_infer_header=True).strip()


def _from_docx(content: bytes) -> str:
    import mammoth

    return from_html(mammoth.convert_to_html(io.BytesIO(content), convert_image=lambda _: []).value)


def _from_pdf(content: bytes) -> str:
    """Return a PDF's text as its lines are wrapped. A line that is only a form feed comes between two pages."""
    from pypdf import PdfReader

    return "\n\f\n".join(page.extract_text() for page in PdfReader(io.BytesIO(content)).pages)


def _from_xlsx(content: bytes) -> list[Part]:
    """Return the rows of every sheet, under a heading with the sheet's name if there are several."""
    from openpyxl import load_workbook

    sheets = load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets
    parts: list[Part] = []
    for sheet in sheets:
        if len(sheets) > 1:
            parts.append(Part("heading", 1, sheet.title, 1, after_gap=True))
        parts += _row_parts(enumerate(sheet.iter_rows(values_only=True), 1))
        _require_few_parts(len(parts))
    return parts


def _from_csv(content: bytes, delimiters: str = ",;|\t") -> list[Part]:
    """Return the rows, split at whichever delimiter is on the most lines. Excel uses `;` where it runs in Spanish."""
    text = re.sub(r"\Asep=.\n", "\n", decode(content))  # that line is a hint for Excel
    first = re.sub(r'"[^"]*"', "", text).split("\n", 100)[:100]
    delimiter = max(reversed(delimiters), key=lambda sign: sum(sign in line for line in first))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    return list(_row_parts((reader.line_num, row) for row in reader))


def _row_parts(rows: Iterable[tuple[int, Iterable[object]]]) -> Iterator[Part]:
    after_gap = False
    for line, values in rows:
        _require_few_parts(line)
        text = "\t".join("" if value is None else " ".join(str(value).split()) for value in values).rstrip()
        if text:
            yield Part("row", line, text, after_gap=after_gap)
        after_gap = not text


def _require_few_parts(count: int) -> None:
    if count > limits.FILE_PARTS:
        raise refuse("file-unreadable.too-long", most=limits.FILE_PARTS)


_TO_TEXT: dict[str, Callable[[bytes], str]] = {
    "pdf": _from_pdf,
    "docx": _from_docx,
    "html": lambda content: from_html(decode(content)),
    "htm": lambda content: from_html(decode(content)),
}
_TO_ROWS: dict[str, Callable[[bytes], list[Part]]] = {
    "xlsx": _from_xlsx,
    "csv": _from_csv,
    "tsv": lambda content: _from_csv(content, "\t"),
}
_SAVE_AS = {
    **dict.fromkeys(["doc", "odt", "rtf", "pages"], ".docx"),
    **dict.fromkeys(["xls", "ods", "numbers"], ".xlsx"),
    **dict.fromkeys(["yml", "yaml"], ".json"),
    **dict.fromkeys(["epub", "mobi"], ".pdf"),
}


@cache
def _inline_parser() -> Any:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("strikethrough")


def unmarked(markdown: str) -> str:
    """Return a line without its marks of bold, links and the like. Of HTML tags, only a line break leaves a space."""
    if len(markdown) > limits.ENTRY_BYTES or not 0 < len(_INLINE_MARK.findall(markdown)) <= _MOST_MARKS:
        return markdown.strip()
    tokens = _inline_parser().parseInline(_TIMES.sub(r"\\*", re.sub(r"<br ?/?>", " ", markdown)))[0].children
    return "".join(each.content for each in tokens if each.type in ("text", "code_inline")).strip()


@cache
def _block_parser() -> Any:
    from markdown_it import MarkdownIt

    # An indent makes no code here, because text from a PDF is often indented.
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable(["inline", "code", "reference"])


def _markdown_parts(text: str, above: int) -> Iterator[Part]:
    """Yield the parts of a section that has so many lines above it."""
    lines = text.split("\n")
    cells: list[str] = []
    depth, mark, opening, first = 0, None, "", 0

    def part(kind: Any, line: int, content: str, level: int = 0, number: str = "") -> Part:
        return Part(kind, above + line + 1, content, level, number, line > 0 and not lines[line - 1].strip("> \t\xa0"))

    for token in _block_parser().parse(text):
        if token.type in ("list_item_open", "list_item_close"):
            depth, mark = depth + token.nesting, token.info if token.nesting > 0 else None
        elif token.nesting > 0:
            opening, first = token.tag, token.map[0] if token.map else first
        elif token.type == "tr_close":
            yield part("header" if opening == "th" else "row", first, "\t".join(cells))
            cells = []
        elif token.type == "inline" and opening in ("th", "td"):
            cells.append(" ".join(unmarked(token.content).split()))
        elif token.type == "inline" and opening != "p" and "\n" not in token.content:  # a rule under several ends them
            yield part("heading", first, unmarked(token.content), int(opening[1]))
        elif token.type in ("inline", "fence") and token.map:
            for line, content in enumerate(token.content.split("\n"), token.map[0] + (token.type == "fence")):
                if content := unmarked(content):
                    yield part("line" if mark is None else "item", line, content, depth, mark or "")
                    mark = None
