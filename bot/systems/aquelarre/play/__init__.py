"""Checks, decisions and handlers."""
