"""Dice notation, rolling and exact odds."""

from bot.dice.comments import looks_like_dice
from bot.dice.errors import DiceError
from bot.dice.formula import Command, Formula, Value
from bot.dice.parser import parse
from bot.dice.roller import Result, roll
from bot.dice.source import DiceSource, RandomDice

__all__ = [
    "Command",
    "DiceError",
    "DiceSource",
    "Formula",
    "RandomDice",
    "Result",
    "Value",
    "looks_like_dice",
    "parse",
    "roll",
]
