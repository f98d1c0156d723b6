"""Rests, levels and the end of a session."""
