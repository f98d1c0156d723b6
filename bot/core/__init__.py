"""What every game stands on: text, replies, documents, tables, decisions, wizards and checks. Pure."""
