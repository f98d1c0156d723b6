"""`/help`, and the names of commands."""
