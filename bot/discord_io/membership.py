"""Asks Discord which servers the bot is in, without opening a gateway session."""

import asyncio

import aiohttp
import discord

from bot.discord_io.client import StartFailure

PATIENCE = 20.0  # seconds


async def joined_servers(token: str) -> set[int]:
    try:
        async with discord.Client(intents=discord.Intents(guilds=True)) as client, asyncio.timeout(PATIENCE):
            await client.login(token)
            return {server.id async for server in client.fetch_guilds(limit=None, with_counts=False)}
    except discord.LoginFailure:
        raise StartFailure("start-bad-token") from None
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        raise StartFailure("start-no-discord", str(error) or type(error).__name__, passing=True) from None
