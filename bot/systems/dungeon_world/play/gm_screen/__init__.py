"""What the GM looks up, rolls and prepares out of the players' sight."""
