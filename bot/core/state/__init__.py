"""What is stored, and the context through which an action reaches it."""

from bot.core.state import seats
from bot.core.state.context import Context
from bot.core.state.documents import KINDS, Document
from bot.core.state.journal import Journal
from bot.core.state.sheet_files import LOCAL_FIELDS, SHEET_FORMAT, require_exportable, to_json
from bot.core.state.sheets import PORTRAIT, Macro, Sheet, clean_name
from bot.core.state.tables import Caller, Table, table_key
from bot.core.state.workspace import Change, Row, dump, load

__all__ = [
    "KINDS",
    "LOCAL_FIELDS",
    "PORTRAIT",
    "SHEET_FORMAT",
    "Caller",
    "Change",
    "Context",
    "Document",
    "Journal",
    "Macro",
    "Row",
    "Sheet",
    "Table",
    "clean_name",
    "dump",
    "load",
    "require_exportable",
    "seats",
    "table_key",
    "to_json",
]
