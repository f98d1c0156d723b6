"""Limits that all games share. docs/limits.md lists them for users."""

NAME = 60
DESCRIPTION = 1_000
PORTRAIT_URL = 500
NOTE = 1_000
NOTES = 100
ITEMS = 100
QUANTITY = 999
MONEY = 9_999_999
MODIFIER = 99
SHEETS = 50  # per user and server
SEATS = 25  # sheets at one table
SEATS_EACH = 10  # of those, one player's, where others play too
UNREVEALED = 20  # secret rolls of one player that a table keeps in view
RESTORE_DAYS = 30  # for which a deleted sheet can be brought back
LINKS = 10  # channels linked to one table
FOES = 20
MACROS = 100  # per user and server, and again per sheet
MENU = 25  # entries, as Discord allows
NARRATOR_QUESTIONS = 5  # unanswered, before one sheet's rolls
WHAT = 500
UNDO_STEPS = 20  # in one command
UNDO_DEPTH = 500  # changes per table that keep their images
IMPORT_BYTES = 256 * 1024
SHEET_BYTES = 200 * 1024  # as exported, so that every sheet can be imported again
SKIP_MINUTES = 10 * 360 * 24 * 60
