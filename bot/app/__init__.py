"""The engine, and the use cases that all games share."""
