"""The gateway: one websocket session with the bot."""

import contextlib
import json
import zlib

from aiohttp import WSMsgType, web

from . import payloads
from .model import APP_ID, HOST, Json
from .state import State

HEARTBEAT, IDENTIFY, RESUME, RECONNECT, HELLO, HEARTBEAT_ACK = 1, 2, 6, 7, 10, 11
GUILDS_INTENT = 1


class Connection:
    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self.transport, self._socket = request.transport, socket
        self._deflate = zlib.compressobj(1) if request.query.get("compress") == "zlib-stream" else None

    async def send(self, frame: str) -> None:
        with contextlib.suppress(ConnectionError):  # a frame to a dead bot is lost, and shows as a missing answer
            if self._deflate:
                await self._socket.send_bytes(
                    self._deflate.compress(frame.encode()) + self._deflate.flush(zlib.Z_SYNC_FLUSH)
                )
            else:  # discord.py takes text frames whichever compression it asked for
                await self._socket.send_str(frame)


class Gateway(State):
    intents = 0
    logins = 0
    resumes = 0
    _sequence = 0
    _connection: Connection | None = None  # set while a session is live

    @property
    def connected(self) -> bool:
        return self._connection is not None

    async def reconnect(self) -> None:
        """Ask the bot to reconnect, as Discord does now and then, and wait for it to resume."""
        await self._take_connection().send(json.dumps({"op": RECONNECT, "d": None}))
        await self._await_session()

    async def drop_gateway(self) -> None:
        """Cut the socket with no closing handshake, and wait for the bot to resume."""
        self._take_connection().transport.abort()
        await self._await_session()

    def _take_connection(self) -> Connection:
        connection, self._connection = self._connection, None
        if connection is None:
            raise RuntimeError("no bot is connected")
        return connection

    async def _await_session(self) -> None:
        if not await self.until(lambda: self.connected, 15):
            raise RuntimeError("bot did not resume")

    @property
    def _gateway_url(self) -> str:
        return f"ws://{HOST}:{self.port}/gateway"

    async def _dispatch(self, connection: Connection, name: str, data: str) -> None:
        """`data` is JSON already, so that a redelivery sends the very same text."""
        self._sequence += 1
        self.log.append(f"WS -> {name}")
        await connection.send(f'{{"op":0,"t":"{name}","s":{self._sequence},"d":{data}}}')

    async def _gateway(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        self.log.append(f"WS open {request.query_string}")
        connection = Connection(request, socket)
        await connection.send(json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41250}}))
        async for raw in socket:
            if raw.type is not WSMsgType.TEXT:
                break
            await self._receive(connection, json.loads(raw.data))
        if self._connection is connection:
            self._connection = None
            self._wake()
        return socket

    async def _receive(self, connection: Connection, frame: Json) -> None:
        self.log.append(f"WS <- op {frame['op']}")
        if frame["op"] == HEARTBEAT:
            await connection.send(json.dumps({"op": HEARTBEAT_ACK}))
        elif frame["op"] == IDENTIFY:
            self.logins += 1
            await self._ready(connection, frame["d"])
        elif frame["op"] == RESUME:
            self.resumes += 1
            await self._dispatch(connection, "RESUMED", "{}")
        if frame["op"] in (IDENTIFY, RESUME):
            self._connection = connection
            self._wake()

    async def _ready(self, connection: Connection, identify: Json) -> None:
        self.intents = identify["intents"]
        guilds = {}
        for place in self.places.values():
            if place.guild and not place.user_install:
                guilds.setdefault(place.guild, []).append(place)
        ready = {
            "v": 10,
            "user": payloads.user(APP_ID),
            "session_id": self._id(),
            "resume_gateway_url": self._gateway_url,
            "shard": identify.get("shard", [0, 1]),
            "application": {"id": str(APP_ID), "flags": 0},
            "guilds": [{"id": str(g), "unavailable": True} for g in guilds],
        }
        await self._dispatch(connection, "READY", json.dumps(ready))
        if self.intents & GUILDS_INTENT:
            for guild, places in guilds.items():
                await self._dispatch(
                    connection, "GUILD_CREATE", json.dumps(payloads.guild(guild, places, self._archived))
                )
