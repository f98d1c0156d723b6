"""Cards and the lines on them."""
