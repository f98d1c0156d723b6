"""Slash commands: option declarations, and one call each."""
