"""Runs heavy calculations in another process, where they cannot hold up anyone's roll."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections import Counter
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any
from weakref import WeakValueDictionary

from bot.core.state import Caller
from bot.core.ui import Refusal, Reply, Work, refuse
from bot.served import SWITCHED_OFF
from bot.systems import switch_off

log = logging.getLogger(__name__)
PROCESSES = 2  # at once. A server has only one, so its longest work never delays that of another.
QUEUE = 32  # calculations, running or waiting
QUEUE_EACH = 8  # of those, one server's
QUEUE_OWN = 4  # and one user's
DEADLINE = 30  # seconds
MEMORY = 350 * 2**20  # bytes, for each process
_SPAWN = multiprocessing.get_context("spawn")


class Workers:
    """Runs each calculation in a process that ends with it, so that an idle bot pays no memory for one."""

    def __init__(self) -> None:
        self._processes = asyncio.Semaphore(PROCESSES)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._queued: Counter[str] = Counter()

    async def answer(self, caller: Caller, work: Work) -> Reply:
        """Do a reply's slow work and return the finished reply or, if that fails, the reply's fallback."""
        try:
            result = await self.run(caller, work)
        except Exception as error:
            if work.otherwise is None:
                raise
            if not isinstance(error, Refusal):
                log.exception("A calculation failed, and its reply went without it")
            return work.otherwise
        return work.then(result)

    async def run(self, caller: Caller, work: Work) -> Any:
        """Return what the function returns, or raise its refusal.

        Servers take turns, and so do the users of a server. A user who is in many servers still has one turn.
        """
        user, server = f"user {caller.user}", f"server {caller.server_id}"
        shares = {user: QUEUE_OWN, server: QUEUE_EACH, "all": QUEUE}
        for whose, most in shares.items():
            if self._queued[whose] >= most:
                raise refuse("work-busy", most=most)
        self._queued += Counter(shares.keys())
        try:
            async with self._turn(user), self._turn(server), self._processes:
                return await _in_a_process(work)
        finally:
            self._queued -= Counter(shares.keys())

    def _turn(self, whose: str) -> asyncio.Lock:
        return self._turns.setdefault(whose, asyncio.Lock())


async def _in_a_process(work: Work) -> Any:
    ours, theirs = _SPAWN.Pipe()
    process = _SPAWN.Process(target=_calculate, args=(theirs, work.function, SWITCHED_OFF), daemon=True)
    with theirs:
        process.start()
    try:
        async with asyncio.timeout(DEADLINE):
            result, failure = await asyncio.to_thread(_exchange, ours, work.arguments)
    except TimeoutError:
        raise refuse("work-too-long", seconds=DEADLINE) from None
    except (EOFError, ConnectionError):
        log.warning("The process of a calculation died, most likely for lack of memory")
        raise refuse("work-died", mb=MEMORY // 2**20) from None
    finally:
        process.kill()  # after a cancellation or the deadline, this is also what frees the thread
        await asyncio.to_thread(process.join)
    if failure:
        raise failure
    return result


def _exchange(worker: Connection, arguments: tuple[Any, ...]) -> Any:
    """Send the arguments and wait for the result. Passed to `start`, large ones would hold up the whole bot."""
    worker.send(arguments)
    return worker.recv()


def _calculate(bot: Connection, function: Callable[..., Any], games_off: set[str]) -> None:
    """Be the worker process: limit its memory, run the function, and send back the result or the failure."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and stopping is the bot's business
    threading.Thread(target=_die_with_the_bot, daemon=True).start()
    switch_off(games_off)
    if hasattr(os, "nice"):
        os.nice(5)
    if sys.platform == "linux":  # other systems do not enforce this limit
        import resource

        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if hard == resource.RLIM_INFINITY or hard > MEMORY:
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a library in Rust aborts when its memory runs out
        os.environ["RAYON_NUM_THREADS"] = "2"  # or typst starts a thread for each core, and every stack counts
    try:
        bot.send((function(*bot.recv()), None))
    except (ConnectionError, EOFError):  # the bot was killed, and nobody is left to tell
        return
    except MemoryError:  # there may be none left to answer with, so the bot learns of it from the closed pipe
        os._exit(1)
    except Refusal as refusal:
        bot.send((None, refusal))
    except Exception:
        bot.send((None, RuntimeError(f"in the worker process:\n{traceback.format_exc()}")))


def _die_with_the_bot() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
