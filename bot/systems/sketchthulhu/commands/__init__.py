"""What the cog and the shared sheet commands call."""
