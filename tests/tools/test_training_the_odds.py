import pytest

from tests.support import random_deal
from tressette_core.ai.card_sets import cards_in, mask_of
from tressette_core.ai.thinking import finish
from tressette_core.ai.two import beginner
from tressette_core.ai.two.features import ledger_of
from tressette_core.coach.odds import estimate
from tressette_core.rules import Rules
from tressette_core.table.match import Deal
from tressette_tools.cli import main

np = pytest.importorskip("numpy", reason="training needs the `train` extra")
pytest.importorskip("numba", reason="training needs the `train` extra")

from tressette_core.ai.four.ledger import WORDS  # noqa: E402
from tressette_tools.training import model  # noqa: E402
from tressette_tools.training.four.deals import A_WORD  # noqa: E402
from tressette_tools.training.odds import company, learning  # noqa: E402


def test_the_trainers_normal_for_two_is_the_games():
    for seed in range(200):
        deal = random_deal(seed, seed % 20, Rules(accusi=True))
        view = deal.view(deal.position.turn)
        order = {card: beginner.preference(view, card) for card in view.legal}
        natural = company.natural_for_two.py_func(ledger_of(view), mask_of(view.hand))
        assert cards_in(natural) == [card for card in order if order[card] == min(order.values())]


def test_the_command_trains_on_real_deals_and_the_game_gives_the_odds_that_it_learnt(
    tmp_path, monkeypatch
):
    batches = []
    feedback = learning.feedback
    monkeypatch.setattr(learning, "feedback", lambda *a: batches.append(a[1]) or feedback(*a))
    assert main(["train", str(tmp_path), "--odds", "--game", "marafone", "--deals", "500"]) == 0
    path, played = tmp_path / "marafone_odds.weights", batches[-1]
    monkeypatch.setattr(estimate, "weights_path", lambda game: path)
    monkeypatch.setattr(estimate, "SHARPNESS", 1)

    count = len(played.leaders)
    network = model.Model(model.unpack(path.read_bytes(), learning.ENDS), count, 1)
    moments, viewers = np.arange(count)[None] % 37, np.arange(count)[None] % 4
    gradients, _ = feedback(network, played, True, moments, viewers)
    for row in range(37):
        deck = [card for hand in played.hands[0, row] for card in cards_in(hand)]
        rules = Rules(game="marafone", first="four" if played.shown[0, row].any() else "lots")
        rules = rules._replace(silent=bool(played.is_silent[row]))
        deal = Deal.start(rules, int(played.leaders[row]), tuple(deck))
        deal = deal.name_trumps(cards_in(played.trumps[row])[0] // 10)
        for move in played.moves[:row, row].tolist():
            deal = deal.play(move % A_WORD, WORDS[move // A_WORD])
        if deal.plays[:1] == (10 * deal.trumps + 7,):
            continue  # the trainer leaves out what was not declared
        for card, chances in finish(estimate.odds_of(deal.view(row % 4))).chances.items():
            seat = (row + 1) % 4
            learnt = gradients[0, row, card // 10, card % 10] + (card in deal.position.hands[seat])
            assert chances[seat] == pytest.approx(learnt, abs=0.003)


def test_the_odds_take_no_other_weights(tmp_path, capsys):
    assert main(["train", str(tmp_path), "--odds", "--from", "old.weights"]) == 2
    assert "leave out --from" in capsys.readouterr().err
