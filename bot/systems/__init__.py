"""The games. Each package here registers its `GameSystem` when it is imported."""

import importlib
import pkgutil
from typing import Any

from bot.core.games import GAMES, GameSystem


def load_games() -> list[GameSystem[Any]]:
    for package in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{package.name}")
    return [GAMES[key] for key in sorted(GAMES)]
