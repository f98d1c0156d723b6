"""`/table export` and `/table import`."""
