"""Heavy odds run in a process of their own, which holds up nobody and outlives nothing."""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from bot.core.ui import Refusal, Work
from bot.engine.workers import QUEUE, Workers
from tests.faults.hosting import ROOT, eventually, text

pytestmark = [
    pytest.mark.asyncio(loop_scope="module"),
    pytest.mark.skipif(sys.platform != "linux", reason="reads /proc"),
]
HEAVY = "200d100"
ENDLESS_WORK = """
import asyncio, signal
from bot.engine.workers import Workers
from bot.core.ui import Work
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job inherits it ignored
asyncio.run(Workers().run(Work(signal.pause, (), print)))
"""


def children(pid):
    return [int(each) for each in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]


def worker_of(pid):
    return next((each for each in children(pid) if b"spawn_main" in Path(f"/proc/{each}/cmdline").read_bytes()), None)


def is_running(pid):
    with suppress(OSError):
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    return False


async def frozen_odds(host):
    """Odds that take as long as the test likes: their process is stopped."""
    asking = asyncio.create_task(host.fake.slash("odds", host.stranger(), what=HEAVY))
    worker = await eventually(lambda: worker_of(host.fake.process.pid))
    os.kill(worker, signal.SIGSTOP)
    return asking, worker


async def test_a_roll_overtakes_heavy_odds(host):
    asking, worker = await frozen_odds(host)
    try:
        assert "3d6" in text((await host.fake.slash("roll", host.stranger(), what="3d6")).message)
        assert not asking.done()
    finally:
        os.kill(worker, signal.SIGCONT)
    odds = await asking
    assert odds.ephemeral
    assert HEAVY in text(odds.message)
    assert not is_running(worker)


async def test_a_dead_worker_is_explained_and_the_next_one_works(host):
    asking, worker = await frozen_odds(host)
    os.kill(worker, signal.SIGKILL)
    assert "calculation was cut short" in text((await asking).message)
    assert HEAVY in text((await host.fake.slash("odds", host.stranger(), what=HEAVY)).message)


async def test_stopping_the_bot_ends_its_worker(host):
    asking, _ = await frozen_odds(host)
    started = children(host.fake.process.pid)
    assert await host.fake.stop_bot(signal.SIGTERM) == 0
    assert "shut down" in text((await asking).message)
    await eventually(lambda: not any(map(is_running, started)))
    assert "Traceback" not in host.log


@pytest.mark.parametrize("number", [signal.SIGKILL, signal.SIGINT])
async def test_endless_work_leaves_no_orphan(number):
    parent = await asyncio.create_subprocess_exec(sys.executable, "-c", ENDLESS_WORK, cwd=ROOT)
    worker = await eventually(lambda: worker_of(parent.pid))
    await eventually(lambda: len(list(Path(f"/proc/{worker}/task").iterdir())) > 1)  # it has started up
    started = children(parent.pid)
    parent.send_signal(number)
    await parent.wait()
    await eventually(lambda: not any(map(is_running, started)))


async def test_a_bug_in_the_worker_comes_back_with_its_traceback():
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        await Workers().run(Work(divmod, (1, 0), print))


async def test_a_full_queue_refuses_at_once():
    workers, work = Workers(), Work(signal.pause, (), print)
    queued = [asyncio.create_task(workers.run(work)) for _ in range(QUEUE)]
    await asyncio.sleep(0)
    with pytest.raises(Refusal, match="work-busy"):
        await workers.run(work)
    for task in queued:
        task.cancel()
    await asyncio.wait(queued)
