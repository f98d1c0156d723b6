"""What `/dw` and `/sheet edit` call."""
