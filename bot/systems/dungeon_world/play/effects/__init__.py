"""What an outcome or a chosen option does. Moves, fights, rests and items all build on it."""
