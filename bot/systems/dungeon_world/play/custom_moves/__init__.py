"""Moves and spells that people write by hand."""
