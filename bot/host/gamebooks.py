"""`cubilete gamebook check`."""

from pathlib import Path

from bot.core.content import decode
from bot.core.ui import Refusal, plain
from bot.features.gamebook.reader import read_book, require_size
from bot.features.gamebook.report import Report, draw
from bot.host.console import Stop, language, words

_GRAPHVIZ = (".dot", ".gv")


def check(file: Path, map_file: Path | None) -> int:
    """Prints the report. The exit status is 1 for a book with faults."""
    try:
        require_size(file.stat().st_size)
        book = read_book(decode(file.read_bytes()), untitled=file.stem)
        if map_file and map_file.exists() and map_file.samefile(file):
            raise Stop("gamebook-cli.same-file")
        if map_file:
            drawn = draw(book, language(), graphviz=map_file.suffix.lower() in _GRAPHVIZ)
            map_file.write_text(drawn, encoding="utf-8")
    except OSError as error:
        raise Stop("gamebook-cli.file", path=error.filename, detail=error.strerror) from None
    except Refusal as refusal:
        raise Stop("gamebook-cli.refused", path=file, cause=plain(refusal.text, language())) from None
    report = Report.of(book)
    for line in (book.title, *report.summary(), *report.fault_lines()):
        print(plain(line, language()))
    if map_file:
        print(words("gamebook-cli.drawn", path=map_file))
    return 1 if book.faults else 0
