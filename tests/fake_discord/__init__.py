"""A fake Discord (REST and gateway) on 127.0.0.1, for driving a real bot process.

    async with FakeDiscord() as fake:
        await fake.start_bot("-m", "bot")
        reply = await fake.slash("roll", Who(locale="es-ES"), what="2d6")
    assert not fake.violations

A request that Discord would refuse gets Discord's error code. If the test provoked it (see `faults`), it is listed in
`fake.refusals`; otherwise in `fake.violations`, as is any route not implemented here. An action that Discord's client
would not let a user take raises LookupError.

This is a model built from Discord's docs and spec. It has never been compared with the real service.
"""

from .model import (
    ADMINISTRATOR,
    APP_ID,
    ATTACH,
    AUTOCOMPLETE,
    COMMAND,
    COMPONENT,
    EMBED,
    EPHEMERAL,
    HISTORY,
    HOST,
    LOADING,
    MANAGE_CHANNELS,
    MANAGE_GUILD,
    MODAL_SUBMIT,
    SEND,
    SEND_IN_THREADS,
    TOKEN,
    UPLOAD_LIMIT,
    USUAL,
    VIEW,
    Fault,
    Json,
    Refused,
    Reply,
    Who,
)
from .server import FakeDiscord

__all__ = [
    "ADMINISTRATOR",
    "APP_ID",
    "ATTACH",
    "AUTOCOMPLETE",
    "COMMAND",
    "COMPONENT",
    "EMBED",
    "EPHEMERAL",
    "HISTORY",
    "HOST",
    "LOADING",
    "MANAGE_CHANNELS",
    "MANAGE_GUILD",
    "MODAL_SUBMIT",
    "SEND",
    "SEND_IN_THREADS",
    "TOKEN",
    "UPLOAD_LIMIT",
    "USUAL",
    "VIEW",
    "FakeDiscord",
    "Fault",
    "Json",
    "Refused",
    "Reply",
    "Who",
]
