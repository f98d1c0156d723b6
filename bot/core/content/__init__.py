"""The catalogue: entries, their declared effects, and the packs that hold them."""

from bot.core.content.catalogue import Bound, Catalogue, Catalogues, shipped
from bot.core.content.entries import (
    ANY_GAME,
    ENTRY_KINDS,
    DeclaredEffect,
    Entry,
    Key,
    Need,
    Reference,
    Wording,
    as_in_a_pack,
    key_for,
    kinds_of,
)
from bot.core.content.figure_reader import FigureReader, FigureRun, any_phrase
from bot.core.content.figures import Figure, Shape
from bot.core.content.files import decode, rule_table
from bot.core.content.layout import BULLET, as_item, is_name_label, straightened
from bot.core.content.models import MOST_VALUES, Json, Model, Name, is_too_large
from bot.core.content.packs import (
    Batch,
    Fault,
    check_pack,
    lines_of_needs,
    read_pack,
    require_few_entries,
    write_packs,
    written,
)
from bot.core.content.sources import FOUNDRY_LINK, Part, Source, from_html, pasted, read_source, unmarked, value_at
from bot.core.content.stat_blocks import (
    PROSE,
    Block,
    batch_of,
    blocks_in,
    completer,
    printed_blocks,
    read_blocks,
    read_entries,
    reader,
)
