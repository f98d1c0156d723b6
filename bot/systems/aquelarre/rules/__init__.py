"""The game's arithmetic."""
