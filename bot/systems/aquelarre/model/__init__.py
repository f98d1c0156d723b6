"""Stored documents."""
