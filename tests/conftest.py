import asyncio
from pathlib import Path

import pytest
from hypothesis import settings

from tests.needs import lacking

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def no_running_loop():
    """A worker that has run a browser test is inside Playwright's loop, where no other can run."""
    playwrights = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(playwrights)


@pytest.fixture
def shared():
    """The reference material beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "vectors").is_dir():
        lacking("the reference folder ../shared is absent")
    return folder
