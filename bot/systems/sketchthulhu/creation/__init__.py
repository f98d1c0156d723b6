"""The wizard and its shop."""
