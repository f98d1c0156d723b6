"""`/combat`."""
