"""Plays the same command tree with no Discord and no token."""
