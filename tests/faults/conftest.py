import pytest_asyncio

from tests.faults.hosting import hosted


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared_host(tmp_path_factory):
    async with hosted(tmp_path_factory.mktemp("host")) as host:
        yield host


@pytest_asyncio.fixture(loop_scope="module")
async def host(shared_host):
    """One bot process for a module. After each test it must still take a roll, having broken no rule of Discord's."""
    if not shared_host.fake.connected:
        await shared_host.start()
    yield shared_host
    if shared_host.fake.connected:
        reply = await shared_host.fake.slash("roll", shared_host.stranger(), what="1d6")
        assert not reply.ephemeral
    violations, shared_host.fake.violations = shared_host.fake.violations, []
    assert violations == []
