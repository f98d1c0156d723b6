"""Runs heavy calculations in another process, where they cannot hold up anyone's roll."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any

from bot.core.ui import Refusal, Reply, Work, refuse

log = logging.getLogger(__name__)
QUEUE = 8
_SPAWN = multiprocessing.get_context("spawn")


class Workers:
    """One process at a time, which lasts as long as its calculation, so that an idle bot pays no memory for it."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def answer(self, work: Work) -> Reply:
        try:
            result = await self.run(work)
        except Exception as error:
            if work.otherwise is None:
                raise
            if not isinstance(error, Refusal):
                log.exception("A calculation failed, and its reply went without it")
            return work.otherwise
        return work.then(result)

    async def run(self, work: Work) -> Any:
        if self._waiting >= QUEUE:
            raise refuse("work-busy")
        self._waiting += 1
        try:
            async with self._turn:
                return await _in_a_process(work)
        finally:
            self._waiting -= 1


async def _in_a_process(work: Work) -> Any:
    ours, theirs = _SPAWN.Pipe()
    process = _SPAWN.Process(target=_calculate, args=(theirs, work.function), daemon=True)
    with theirs:
        process.start()
    try:
        result, failure = await asyncio.to_thread(_exchange, ours, work.arguments)
    except (EOFError, ConnectionError):
        log.warning("The process of a calculation died; the system may be short of memory")
        raise refuse("work-died") from None
    finally:
        process.kill()  # after a cancellation, this is also what frees the thread
        await asyncio.to_thread(process.join)
    if failure:
        raise RuntimeError(f"in the worker process:\n{failure}")
    return result


def _exchange(worker: Connection, arguments: tuple[Any, ...]) -> Any:
    """The arguments go by the pipe, since `start` would hold up the whole bot until large ones had been read."""
    worker.send(arguments)
    return worker.recv()


def _calculate(bot: Connection, function: Callable[..., Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and stopping is the bot's business
    threading.Thread(target=_die_with_the_bot, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)
    try:
        bot.send((function(*bot.recv()), ""))
    except (ConnectionError, EOFError):  # the bot was killed, and nobody is left to tell
        return
    except Exception:
        bot.send((None, traceback.format_exc()))


def _die_with_the_bot() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
