import pytest

from tests.live.pages import Club
from tests.web.conftest import no_background_review  # noqa: F401


@pytest.fixture
def club(no_background_review):  # noqa: F811
    club = Club()
    yield club
    for phone in list(club.phones):
        phone.close()
