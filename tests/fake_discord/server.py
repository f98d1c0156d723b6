"""The fake as a whole: its listening socket, and the bot's process."""

import asyncio
import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any, Self

from aiohttp import web

from .faults import Faults
from .model import HOST, TOKEN
from .transport import Transport
from .user import User

LAUNCHER = Path(__file__).resolve().with_name("loopback_launcher.py")
START_SECONDS = 60  # generous: a busy machine is not a failure


class FakeDiscord(User, Transport, Faults):
    async def __aenter__(self) -> Self:
        self._runner = web.AppRunner(self._web_app(), access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, HOST, 0).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop_bot()
        await self._runner.cleanup()

    async def start_bot(
        self,
        *argv: str,
        env: dict[str, str] | None = None,
        output: Any = None,
        cwd: str | Path | None = None,
        python: str | Path = sys.executable,
    ) -> None:
        """Start `python *argv` through the launcher, in place of any earlier bot; return once it has a session."""
        await self.stop_bot()
        self.process = process = await self._launch(argv, env, output, cwd, python)
        self._watcher = asyncio.create_task(process.wait())
        self._watcher.add_done_callback(lambda _: self._wake())
        await self.until(lambda: self.connected or process.returncode is not None, START_SECONDS)
        if not self.connected:
            raise RuntimeError(
                f"bot did not connect (exit code {process.returncode}): {self.violations + self.refusals}"
            )

    async def run_bot(
        self,
        *argv: str,
        env: dict[str, str] | None = None,
        cwd: str | Path | None = None,
        python: str | Path = sys.executable,
        seconds: float = START_SECONDS,
    ) -> subprocess.CompletedProcess[str]:
        """Run `python *argv` through the launcher until it exits; after `seconds`, kill it and raise TimeoutError."""
        process = await self._launch(argv, env, subprocess.PIPE, cwd, python)
        try:
            out, err = await asyncio.wait_for(process.communicate(), seconds)
        finally:
            if process.returncode is None:
                process.kill()
                await process.communicate()
        return subprocess.CompletedProcess(argv, process.returncode, out.decode(), err.decode())

    async def stop_bot(self, sig: int = signal.SIGINT) -> int | None:
        """Signal the bot, wait for it, and return its exit code."""
        process = self.process
        if process and process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                process.send_signal(sig)
            try:
                await asyncio.wait_for(process.wait(), 5)
            except TimeoutError:
                self.violations.append("bot still running 5 s after the signal")
                process.kill()
                await process.wait()
        self.process = self._connection = None
        return process and process.returncode

    async def _launch(
        self, argv: tuple[str, ...], env: dict[str, str] | None, output: Any, cwd: str | Path | None, python: str | Path
    ) -> asyncio.subprocess.Process:
        env = {**os.environ, **(env or {}), "DISCORD_TOKEN": TOKEN, "FAKE_DISCORD_PORT": str(self.port)}
        return await asyncio.create_subprocess_exec(
            python, LAUNCHER, *argv, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=env, cwd=cwd
        )
