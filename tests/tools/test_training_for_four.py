from random import Random

import pytest

from tests.support import (
    A_PERDERE,
    IN_PAIRS,
    WITH_TRUMPS,
    deck_for_four,
    play_out,
    play_randomly,
    random_deal,
)
from tressette_core.ai.card_sets import mask_of
from tressette_core.ai.four import ledger as book
from tressette_core.ai.four import manners
from tressette_core.ai.four.features import ADVANTAGE, VALUE
from tressette_core.ai.games import master_of, players_of
from tressette_core.ai.network.layers import ONE
from tressette_core.ai.thinking import finish
from tressette_core.cards import CUPS
from tressette_core.rules import Move, Rules
from tressette_core.table.match import Deal
from tressette_tools.cli import main

np = pytest.importorskip("numpy", reason="training needs the `train` extra")
pytest.importorskip("numba", reason="training needs the `train` extra")

from tressette_tools.figures import rivals, shunned  # noqa: E402
from tressette_tools.training import model, session  # noqa: E402
from tressette_tools.training.four import choices, duel, learning  # noqa: E402
from tressette_tools.training.four.deals import A_WORD, Deals  # noqa: E402
from tressette_tools.training.four.trainer import TrainerForFour  # noqa: E402
from tressette_tools.training.loop import Plan  # noqa: E402
from tressette_tools.training.plans import usual_plan  # noqa: E402
from tressette_tools.training.race import for_race  # noqa: E402
from tressette_tools.training.weights import ends_of, read_weights, shipped_path  # noqa: E402

SMALL = Plan(deals=80, seed=3, batch=8, actor=(8, 1), critic=(8, 1), game="pairs")


@pytest.mark.parametrize(
    "rules", [IN_PAIRS, Rules(accusi=True, game="pairs"), A_PERDERE, WITH_TRUMPS]
)
def test_the_trainer_deals_and_judges_as_the_game_does(rules):
    games = [random_deal(seed, 40, rules) for seed in range(6)]
    if rules.game == "marafone":
        shown = Deal.start(rules, 0, deck_for_four("Ac 2c 3c")).name_trumps(CUPS)
        games.append(play_randomly(play_out(shown, "Ac"), Random(0)))
    assert any(any(game.accusi) for game in games) == (rules.accusi or rules.game == "marafone")
    decks, leaders = (np.array([getattr(g, name) for g in games]) for name in ("deck", "leader"))
    deals = Deals(decks, leaders, [rules] * len(games))
    if rules.game == "perdere":
        deals.ledgers[:, book.TO_GO : book.TO_GO + 4] = rules.target
    if rules.game == "marafone":
        deals.name_trumps(np.array([game.trumps for game in games]))
    weights = read_weights(shipped_path(rules.game), rules.game)
    chooser, everyone = choices.Chooser(weights, len(games)), np.arange(len(games))
    for play in range(40):
        policies = chooser.weigh(deals, everyone, np.full(len(games), True), 0)
        for row, game in enumerate(games):
            view = game.rewound(play).view(int(deals.ledgers[row, book.TURN]))
            ledger = book.ledger_of(view)
            assert ledger == deals.ledgers[row].tolist()
            judged = finish(master_of(view).judge(view, ledger))
            outputs = chooser.model.outputs[0, row]
            assert judged.value / ONE == pytest.approx(outputs[:, VALUE].mean(), abs=0.05)
            for card, gain in judged.advantages.items():
                trained = choices.of_card(
                    outputs, ADVANTAGE, np.array([card, book.place_of(ledger, card)])
                )
                assert gain / ONE == pytest.approx(trained, abs=0.05)
            moves = chooser.moves[0, row, :, choices.MOVE]
            trained = {
                Move(move % A_WORD, book.WORDS[move // A_WORD]): chance
                for move, chance in zip(moves.tolist(), policies[row], strict=True)
                if chance
            }
            dutiful = manners.dutiful_cards(ledger, mask_of(view.hand))
            logits = {
                move: each for move, each in judged.logits.items() if dutiful >> move.card & 1
            }
            odds = {move: np.exp(logit / ONE) for move, logit in logits.items()}
            shipped = {move: each / sum(odds.values()) for move, each in odds.items()}
            assert shipped == pytest.approx(trained, abs=0.03)
            card, signal = game.moves[play]
            deals.moves[row] = card + A_WORD * book.WORDS.index(signal)
        deals.play()
    sides = len(games[0].points)
    assert [tuple(row[:sides]) for row in deals.points()] == [game.points for game in games]


def test_near_the_end_a_perdere_the_lowest_score_takes_the_match():
    ledger = np.zeros(book.LEDGER_SIZE, np.int64)
    ledger[book.TO_GO : book.TO_GO + 4] = 2, 9, 8, 5
    ended, goes_on = np.array([3, 4, 1, 3]), np.array([1, 4, 3, 3])
    chances = [learning.chance_a_perdere(ledger, ended, seat) for seat in range(4)]
    assert chances == pytest.approx([0, 0, 1, 0], abs=1e-6)
    chances = [learning.chance_a_perdere(ledger, goes_on, seat) for seat in range(4)]
    assert sum(chances) == pytest.approx(1) and 0 < chances[0] < chances[3] < chances[1] < 0.5


def test_a_resumed_run_repeats_an_unbroken_one(tmp_path, capsys):
    whole, parts = tmp_path / "whole", tmp_path / "parts"
    session.train(whole, SMALL, None)
    parts.mkdir()
    broken = TrainerForFour(SMALL)
    for _ in range(4):
        broken.step()
    broken.save(parts / session.CHECKPOINT)
    for words, cause in [
        (["--game", "perdere"], "a run of the game pairs"),
        (["--against", str(whole / "pairs.weights")], "only for the game for two"),
    ]:
        assert main(["train", str(parts), *words]) == 2
        assert cause in capsys.readouterr().err
    assert main(["train", str(parts)]) == 0
    assert (whole / "pairs.weights").read_bytes() == (parts / "pairs.weights").read_bytes()
    assert (whole / "pairs.weights").read_bytes() != broken.packed()


@pytest.mark.parametrize(("game", "kind"), [("two", "race"), ("pairs", "race"), ("pairs", "tune")])
def test_a_run_from_the_shipped_weights_moves_them_a_little(tmp_path, game, kind):
    plan = usual_plan(game, **{kind: True})._replace(deals=36, batch=12)
    session.train(tmp_path, plan, None)
    data = (tmp_path / shipped_path(game, plan.race).name).read_bytes()
    assert len(data) == shipped_path(game, plan.race).stat().st_size
    ends = ends_of(game)
    head = model.unpack(data, for_race(ends) if plan.race else ends)[-1]
    assert np.abs(head - read_weights(shipped_path(game), game)[-1]).max() < 0.02
    with np.load(tmp_path / session.CHECKPOINT) as saved:
        assert (saved["arr_1"] != read_weights(shipped_path(game), game)[1]).any()


def test_a_run_of_marafone_begins_from_the_network_for_pairs(tmp_path):
    session.train(tmp_path, usual_plan("marafone")._replace(deals=24, batch=12), None)
    learnt = read_weights(tmp_path / "marafone.weights", "marafone")
    pairs = read_weights(shipped_path("pairs"), "pairs")
    assert np.abs(learnt[-1] - pairs[-1]).max() < 0.02
    assert len(learnt[0]) > len(pairs[0])


def test_a_short_run_gains_on_normal_and_the_shipped_network_beats_it(tmp_path):
    plan = Plan(6400, 1, batch=40, actor=(16, 1), critic=(16, 1), rate=(0.015, 0.004), game="pairs")
    trainer = TrainerForFour(plan)

    def edge():
        return duel.duel("pairs", [duel.network(trainer.average), duel.normal] * 2, 250, 1).mean

    before = edge()
    while trainer.deals_done < plan.deals:
        trainer.step()
    assert edge() > before + 0.8
    rival = tmp_path / "rival.weights"
    rival.write_bytes(trainer.packed())
    assert rivals.edge("pairs", rival, [0, 2], 250, 1).mean > 1


@pytest.mark.parametrize("game", ["pairs", "perdere", "marafone"])
def test_the_charge_for_a_shunned_card_suits_the_shipped_weights(game):
    found = list(shunned.samples(game, 3000, 1))
    forecast = [
        each.valued + players_of(game).master.shunned_cost * each.shunned for each, _ in found
    ]
    assert np.mean(forecast) == pytest.approx(np.mean([cost for _, cost in found]), rel=0.25)
