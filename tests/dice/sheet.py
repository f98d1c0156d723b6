"""Sheet values for the dice tests."""

from bot.dice import Value
from bot.words import fold

_STRENGTH = Value("FUE", -1)
VALUES = {
    fold(value.label): value
    for value in (
        _STRENGTH,
        Value("CON", -1),
        Value("DES", 2),
        Value("Fuerza", 8),
        Value("Cobertura", 0),
        Value("Percepción", 5),
        Value("Conocimiento", 1),
        Value("Conocimiento mágico", 4),
        Value("Idioma (latín)", 3),
    )
} | {"str": _STRENGTH}
