"""What the slash commands call."""
