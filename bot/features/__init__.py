"""What all games share, a folder each."""
