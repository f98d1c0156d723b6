"""What is stored: sheets, fights and their parts."""
