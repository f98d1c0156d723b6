"""Runs heavy calculations in another process, where they cannot hold up anyone's roll."""

import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from typing import Any

from bot.core.refusal import refuse
from bot.core.reply import Work

QUEUE = 8


class Workers:
    """One process, alive only while there is work, so that an idle bot pays no memory for it."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._waiting = 0

    async def run(self, work: Work) -> Any:
        if self._waiting >= QUEUE:
            raise refuse("work-busy")
        self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, work.function, *work.arguments)
        finally:
            self._waiting -= 1
            if not self._waiting:
                self._pool.shutdown(wait=False, cancel_futures=True)
                self._pool = None
