import os

import pytest

from bot.config import setting_names
from tests.harness.playing import TESTS


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty working folder in English, where neither this machine's settings nor its .env can be seen."""
    for name in [*setting_names(), *(name for name in os.environ if name.startswith("CUBILETE_"))]:
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("CUBILETE_DATABASE", str(tmp_path / "cubilete.db"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("PYTHONPATH", str(TESTS.parent))
    monkeypatch.chdir(tmp_path)
    return tmp_path
