"""Options that several cogs declare."""

from discord import app_commands

from bot.discord_io.calls import completes
from bot.features.rolls import roll_suggestions
from bot.systems import load_games

CHARACTER = completes(roll_suggestions.characters)  # one that the caller may act for
TABLE_CHARACTER = completes(roll_suggestions.table_characters)  # anyone's, as a target
CHARACTER_LIST = completes(roll_suggestions.character_list)
SYSTEMS = [app_commands.Choice(name=game.id, value=game.id) for game in load_games()]
