"""Puts the engine together with every game and feature."""

import importlib
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot import features
from bot.core.state import KINDS
from bot.dice import DiceSource
from bot.engine.engine import Engine
from bot.store.database import open_database
from bot.systems import load_games


def document_versions() -> dict[str, int]:
    """Imports every module that defines a document or a click handler, which is what registers them."""
    load_games()
    for module in pkgutil.walk_packages(features.__path__, f"{features.__name__}."):
        importlib.import_module(module.name)
    return {kind: model.version() for kind, model in KINDS.items()}


@asynccontextmanager
async def open_engine(path: Path, dice: DiceSource) -> AsyncIterator[Engine]:
    async with open_database(path, document_versions()) as database:
        yield Engine(database, dice)
