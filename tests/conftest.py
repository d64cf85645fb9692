from pathlib import Path

import pytest
from hypothesis import settings

from tests.needs import lacking

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture
def shared():
    """The reference material beside the checkout."""
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not (folder / "vectors").is_dir():
        lacking("the reference folder ../shared is absent")
    return folder
