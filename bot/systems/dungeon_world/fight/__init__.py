"""Monsters, damage dealt and damage taken."""
