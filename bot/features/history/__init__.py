"""`/history` and `/undo`."""
