"""The host's optional list of allowed servers. Everyone keeps their say over their own data, wherever they are."""

from collections.abc import Set as AbstractSet
from typing import Any, cast

import discord

from bot.core.play import Click, cancel

PRIVACY = "privacy"


def is_admitted(interaction: discord.Interaction, allowed_servers: AbstractSet[int]) -> bool:
    """With a list, a direct message is outside it too: anyone who shares any server with the bot can write one."""
    if not allowed_servers or interaction.guild_id in allowed_servers:
        return True
    data = cast(dict[str, Any], interaction.data)
    if "custom_id" not in data:
        return bool(data["name"] == PRIVACY)
    action = Click.read(data["custom_id"]).action
    return action.startswith(f"{PRIVACY}.") or action == cancel.action
