"""The games. Each package here registers its `GameSystem` when it is imported."""

import importlib
import pkgutil
from functools import cache
from typing import Any

from bot.core.play import GAMES, GameSystem


@cache
def load_games() -> list[GameSystem[Any]]:
    """Imports every module, since one that only a cog uses may define a document too."""
    for module in pkgutil.walk_packages(__path__, f"{__name__}."):
        importlib.import_module(module.name)
    return [GAMES[key] for key in sorted(GAMES)]
