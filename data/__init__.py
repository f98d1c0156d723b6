"""Read-only rule tables, message catalogues and SQL migrations."""
