"""Fetches the files that were sent in a form."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import discord

from bot.core.ui import Answer
from bot.discord_io import widgets
from bot.features.sheets.transfer import require_size


async def with_files(client: discord.Client, data: Mapping[str, Any], answer: Answer) -> Answer:
    files = {}
    for name, attachment in widgets.attached_in(data).items():
        require_size(attachment["size"])
        files[name] = await client.http.get_from_cdn(attachment["url"])
    return replace(answer, files=files)
