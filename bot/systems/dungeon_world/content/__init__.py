"""The shapes of the catalogue's entries and of the rule tables, and the names of what they hold."""
