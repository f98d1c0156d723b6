"""Options that several cogs declare."""

from discord import app_commands

from bot.app import suggestions
from bot.discord_io.calls import completes
from bot.systems import load_games

CHARACTER = completes(suggestions.characters)  # one that the caller may act for
TABLE_CHARACTER = completes(suggestions.table_characters)  # anyone's, as a target
CHARACTER_LIST = completes(suggestions.character_list)
SYSTEMS = [app_commands.Choice(name=game.id, value=game.id) for game in load_games()]
