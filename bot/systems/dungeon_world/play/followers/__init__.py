"""Seguidores."""
