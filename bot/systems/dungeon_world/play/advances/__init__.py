"""Gaining the catalogue's moves: by an advance, from another class, or in place of a written one."""
