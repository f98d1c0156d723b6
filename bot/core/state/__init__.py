"""What is stored, and the context through which an action reaches it."""

from bot.core.state import sheet_lookup
from bot.core.state.context import Context
from bot.core.state.documents import KINDS, Document, Packed, Policy, Stored, is_known, require_served
from bot.core.state.journal import Journal
from bot.core.state.library import RevealedCopy
from bot.core.state.pictures import REFERENCE, SCHEME, Picture, PictureLink, references_in, with_pictures
from bot.core.state.rows import UNREADABLE, Change, Row, Unreadable, dump, load, model_of, raw_fields, read
from bot.core.state.sheet_files import LOCAL_FIELDS, SHEET_FORMAT, file_of, require_exportable, to_json
from bot.core.state.sheets import PORTRAIT, Counter, Macro, Note, Sheet, clean_name
from bot.core.state.shelves import Shelf, ShelfSlot, Stock, StoredEntry, face_key, key_digest
from bot.core.state.tables import (
    DISCORD_EPOCH,
    SEATS_RULE,
    SEATS_VALUES,
    Caller,
    Link,
    Role,
    Seat,
    Table,
    action_at,
    base36,
    link_key,
    seat_key,
    table_key,
    time_of,
)
