"""Checks by name, from the typed words to the result, its secrecy and its consequences."""
