"""What goes wrong around a real bot process, and what the players are told."""
