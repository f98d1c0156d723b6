"""Plays the real command tree, engine and SQLite in this process, and holds every reply to Discord's limits."""
