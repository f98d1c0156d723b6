"""Lets calls that arrive together share one trip to the database's thread, which costs more than a roll does."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

A = TypeVar("A")
R = TypeVar("R")

LARGEST = 100


class Batched(Generic[A, R]):
    """A lone call goes at once. Those made meanwhile go next, together."""

    def __init__(self, run: Callable[[Sequence[A]], Awaitable[Sequence[R]]]) -> None:
        self._run = run
        self._waiting: list[tuple[A, asyncio.Future[R]]] = []
        self._running: list[tuple[A, asyncio.Future[R]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def __call__(self, argument: A) -> R:
        future: asyncio.Future[R] = asyncio.get_running_loop().create_future()
        self._waiting.append((argument, future))
        if self._draining is None or self._draining.done() or self._draining.cancelling():
            self._draining = asyncio.create_task(self._drain())
        try:
            return await future
        except asyncio.CancelledError:
            if all(each.cancelled() for _, each in (*self._running, *self._waiting)):  # nobody wants it any more
                self._draining.cancel()
            raise

    async def _drain(self) -> None:
        while waiting := [each for each in self._waiting if not each[1].cancelled()]:
            self._running, self._waiting = waiting[:LARGEST], waiting[LARGEST:]
            await self._settle(self._running)

    async def _settle(self, batch: Sequence[tuple[A, asyncio.Future[R]]]) -> None:
        try:
            results = await self._run([argument for argument, _ in batch])
            for (_, future), result in zip(batch, results, strict=True):
                if not future.done():
                    future.set_result(result)
        except Exception as error:
            if len(batch) > 1 and not isinstance(error, sqlite3.Error):  # one caller's fault, not the database's
                for each in batch:
                    await self._settle([each])
            for _, future in batch:
                if not future.done():
                    future.set_exception(error)
