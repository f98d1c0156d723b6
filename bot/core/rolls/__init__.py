"""Checks by name, from the typed words to the result, its secrecy and its consequences."""

from bot.core.rolls.parser import leading, read_request, tidy
from bot.core.rolls.rolling import RollCollector, luck_menu, perform, prepare, roll_check
from bot.core.rolls.secrets import PendingRoll, Secret, hide, require_audience

__all__ = [
    "PendingRoll",
    "RollCollector",
    "Secret",
    "hide",
    "leading",
    "luck_menu",
    "perform",
    "prepare",
    "read_request",
    "require_audience",
    "roll_check",
    "tidy",
]
