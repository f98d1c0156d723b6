"""The game's arithmetic, with no context, prompt or card."""
