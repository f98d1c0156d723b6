"""Cards and labels."""
