import pytest

from tests.web.harness import Tab
from tests.web.pretend import MemoryStore
from tests.web.saves import save_of
from tressette_web.features.table import company
from tressette_web.flow.learning import costs


@pytest.fixture
def open_tab():
    tabs = []

    def open_tab(*arguments, **options):
        tabs.append(Tab(*arguments, **options))
        return tabs[-1]

    yield open_tab
    for tab in tabs:
        if not tab.loop.is_closed():
            tab.close()


@pytest.fixture
def open_save(open_tab):
    return lambda *tables, **rest: open_tab(MemoryStore(save_of(*tables, **rest)))


@pytest.fixture
def no_background_review(monkeypatch):
    """For tests that play many deals and never look at what they cost."""

    async def skip(*_):
        pass

    monkeypatch.setattr(costs, "_measure", skip)
    monkeypatch.setattr(company, "_comment", skip)
