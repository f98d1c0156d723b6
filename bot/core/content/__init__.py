"""The catalogue: entries, their declared effects, and the packs that hold them."""

from bot.core.content.catalogue import Catalogue, shipped
from bot.core.content.data_files import rule_table
from bot.core.content.decoding import decode
from bot.core.content.effects import DeclaredEffect
from bot.core.content.entries import Entry, Key, Wording
from bot.core.content.models import Json, Model, Name
from bot.core.content.packs import read_pack

__all__ = [
    "Catalogue",
    "DeclaredEffect",
    "Entry",
    "Json",
    "Key",
    "Model",
    "Name",
    "Wording",
    "decode",
    "read_pack",
    "rule_table",
    "shipped",
]
