"""What is stored: sheets and fights."""
