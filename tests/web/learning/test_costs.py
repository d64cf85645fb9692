"""What a deal's mistakes cost is kept, whenever the page closes."""

import pytest

from tests.web.keeping import stored_games
from tests.web.saves import near_the_end
from tressette_core.table.match import Match
from tressette_web.flow import registry
from tressette_web.flow.learning import costs
from tressette_web.saving import entries


@pytest.mark.parametrize("ends_the_match", [False, True])
def test_a_page_closed_just_after_a_deal_still_owes_its_cost(
    open_save, open_tab, monkeypatch, ends_the_match
):
    game = near_the_end(True, "free")
    if not ends_the_match:
        game = game._replace(match=Match(game.match.rules, (game.deal.alone(),)), salts=("5a17",))
    with monkeypatch.context() as patch:
        patch.setattr(costs, "reviewed", lambda session, _: session.host.sleep(10**6))
        tab = open_save(game)
        tab.play_deal()
        tab.do(lambda: registry.act(tab.session, "new" if ends_the_match else "next"))
        tab.close()

    def costs_kept():
        return next(each.costs for each in stored_games(tab.store) if each.id == "last")

    assert costs_kept() == ()
    open_tab(tab.store)
    assert [cost is not None for cost in costs_kept()] == [False, False, True][-len(game.salts) :]
    assert not any(key.startswith(entries.OWED) for key in tab.store.entries)
