"""What is stored in a sheet."""
