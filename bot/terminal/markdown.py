"""Discord's markdown as styled text. Nothing is ever read as rich's markup, and no control character gets through."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from rich.text import Text

from bot.terminal.roster import Kind

_UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_INSIDE = r"(?:\\.|[^\\])+?"
_TOKEN = re.compile(
    rf"""\\(?P<escaped>[^\w\s]|_)
    | ```\n?(?P<block>.+?)\n?``` | `(?P<code>[^`]+)`
    | \*\*(?P<bold>{_INSIDE})\*\*(?!\*) | \*(?!\s)(?P<italic>{_INSIDE})\*
    | __(?P<underline>{_INSIDE})__ | ~~(?P<strike>{_INSIDE})~~
    | <@(?P<player>\d+)> | <\#(?P<table>\d+)> | <t:(?P<time>\d{{1,10}})(?::\w)?>
    | ^-\#\ (?P<dim>[^\n]+) | ^\#{{1,3}}\ (?P<heading>[^\n]+) | ^(?P<quote>>\ )""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_STYLES = {"heading": "bold", "strike": "strike dim"}


def printable(text: str) -> str:
    """Replace the control characters that could act on the terminal."""
    return _UNPRINTABLE.sub(lambda found: " " if found[0].isspace() else "\ufffd", text)


def literal(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


@dataclass(frozen=True)
class Markdown:
    """Turns Discord's markdown into rich's styled text."""

    name: Callable[[Kind, int], str]
    styled: bool  # without styles, a dropped die has to keep its marks

    def __call__(self, source: str, style: str = "") -> Text:
        text, done = Text(style=style), 0
        for found in _TOKEN.finditer(source):
            kind = str(found.lastgroup)
            text.append(literal(source[done : found.start()])).append(self._token(kind, found[kind]))
            done = found.end()
        return text.append(literal(source[done:]))

    def _token(self, kind: str, inside: str) -> Text:
        match kind:
            case "escaped":
                return literal(inside)
            case "block" | "code":
                return literal(inside, "cyan")
            case "player":
                return literal(f"@{self.name('player', int(inside))}", "bright_blue")
            case "table":
                return literal(f"#{self.name('table', int(inside))}", "bright_blue")
            case "time":
                return Text(f"{datetime.fromtimestamp(int(inside), UTC).astimezone():%Y-%m-%d %H:%M}", "dim")
            case "quote":
                return Text("│ ", "dim")
            case "strike" if not self.styled:
                return Text.assemble("~", self(inside), "~")
        return self(inside, _STYLES.get(kind, kind))
