"""`/gamebook`: reading a book from its text, and playing it by buttons."""
