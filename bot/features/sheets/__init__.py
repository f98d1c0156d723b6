"""`/sheet`."""
