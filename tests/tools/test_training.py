from random import Random

import pytest

from tests.support import random_deal
from tressette_core.ai import endgame
from tressette_core.ai.card_sets import mask_of
from tressette_core.ai.games import FOR_TWO
from tressette_core.ai.network import stakes
from tressette_core.ai.network.layers import ONE
from tressette_core.ai.race.goals import race_to_go_out
from tressette_core.ai.thinking import finish
from tressette_core.ai.two import ending, features
from tressette_core.ai.two.master import odds_of
from tressette_core.ai.two.opponent import opponent_of
from tressette_core.rules import Rules
from tressette_tools.cli import main

np = pytest.importorskip("numpy", reason="training needs the `train` extra")
pytest.importorskip("numba", reason="training needs the `train` extra")

from tressette_tools.training import model, session  # noqa: E402
from tressette_tools.training.loop import Plan  # noqa: E402
from tressette_tools.training.race import for_race  # noqa: E402
from tressette_tools.training.two import duel, naive  # noqa: E402
from tressette_tools.training.two.deals import PLAYS, Deals  # noqa: E402
from tressette_tools.training.two.learning import ENDS  # noqa: E402
from tressette_tools.training.two.solver import Solver  # noqa: E402
from tressette_tools.training.two.trainer import NAIVE_JOINS_AT, TrainerForTwo  # noqa: E402
from tressette_tools.training.utility import utility  # noqa: E402
from tressette_tools.training.weights import shipped_path  # noqa: E402

RULES = [Rules(), Rules(accusi=True), Rules(accusi=True, coda="rank")]
SMALL = Plan(deals=96, seed=3, batch=8, actor=(8, 1), critic=(8, 1))


def batch_of(games):
    decks, leaders = (np.array([getattr(g, name) for g in games]) for name in ("deck", "leader"))
    return Deals(decks, leaders, [game.rules for game in games])


def test_trainer_and_shipped_code_give_the_same_outputs():
    games = [random_deal(seed, PLAYS, RULES[seed % 3]) for seed in range(24)]
    games = [g._replace(score_before=(i % 21, 7 * i % 21)) for i, g in enumerate(games)]
    assert any(any(game.accusi) for game in games)
    deals = batch_of(games)
    for ledger, game in zip(deals.ledgers, games, strict=True):
        ledger[features.STAKES] = stakes.stakes_of(sum(game.score), 21)
        ledger[features.MARGIN] = game.score[0] - game.score[1]
    assert len(set(deals.ledgers[:, features.STAKES])) == 3
    floating = model.Model(model.unpack(shipped_path("two").read_bytes(), ENDS), len(games), 1)
    for play in range(PLAYS):
        chances = duel.as_shipped(floating, deals)
        for row, game in enumerate(games):
            view = game.rewound(play).view(int(deals.movers[play, row]))
            ledger = features.ledger_of(view)
            assert ledger == deals.ledgers[row].tolist()
            assert view.legal == tuple(np.flatnonzero(deals.legal[play, row]))
            judged, outputs = finish(FOR_TWO.master.judge(view, ledger)), floating.outputs[0, row]
            exact = [*judged.logits.values(), *judged.advantages.values(), judged.value]
            trained = [
                outputs[card // 10, first + card % 10]
                + outputs[card // 10, first + 10 + deals.places[play, row, card]]
                for first in (features.POLICY, features.ADVANTAGE)
                for card in view.legal
            ]
            trained.append(outputs[:, features.VALUE].mean())
            assert np.array(exact) / ONE == pytest.approx(trained, abs=0.03)
            odds = np.array(list(odds_of(judged.logits).values()))
            assert odds / odds.sum() == pytest.approx(chances[row, list(view.legal)], abs=0.03)
        deals.play(np.array([game.plays[play] for game in games]))


def test_the_weights_file_round_trips():
    data = shipped_path("two").read_bytes()
    assert model.pack(model.unpack(data, ENDS), ENDS) == data


def test_the_trainers_solver_agrees_with_the_games():
    games = [random_deal(seed, PLAYS) for seed in range(120)]
    deals = batch_of(games)
    for play in range(PLAYS):
        deals.play(np.array([game.plays[play] for game in games]))
    guesses = np.arange(len(games)) % 12
    for points, game in zip(deals.points(Solver(), guesses), games, strict=True):
        best = finish(endgame.best_points(game.position))
        assert points == (11 - best if game.position.turn else best)


def test_the_trainer_runs_a_race_as_the_game_does():
    """It tells the network the same facts, stops at the same trick and solves the rest alike."""
    games = [random_deal(seed, PLAYS) for seed in range(60)]
    deals = batch_of(games)
    deals.make_race(np.random.default_rng(0))
    race, ends = deals.race, for_race(ENDS)
    floating = model.Model(model.unpack(shipped_path("two", race=True).read_bytes(), ends), 60, 1)
    real = {
        row: game._replace(
            rules=Rules(out=True), score_before=tuple((21 - goals // 3).tolist())
        ).rewound(0)
        for row, (game, goals) in enumerate(zip(games, race.goals, strict=True))
        if goals.sum() <= 33
    }
    for play in range(PLAYS):
        deals.show(floating, 0)
        deals.tell_race(floating, 0)
        floating.forward(0)
        for row, deal in real.items():
            if not deal.is_over and row % PLAYS == play:
                view = deal.view(deal.position.turn)
                value = (
                    finish(
                        FOR_TWO.master.judge(view, features.ledger_of(view), race_to_go_out(view))
                    ).value
                    / ONE
                )
                assert value == pytest.approx(
                    floating.outputs[0, row, :, features.VALUE].mean(), abs=0.03
                )
            real[row] = deal if deal.is_over else deal.play(games[row].plays[play])
        deals.play(np.array([game.plays[play] for game in games]))
    deals.finish_race(Solver(), race)
    assert {deal.is_over for deal in real.values()} == {False, True}
    for row, deal in real.items():
        view, winner = deal.view(deal.position.turn), deal.winner
        if winner is None:
            wins = finish(ending.race_winners(view, race_to_go_out(view)))
            winner = view.seat if wins else opponent_of(view)
        assert (race.winners[row], deals.lengths[row]) == (winner, len(deal.plays))


def test_gradients_match_finite_differences():
    rng = np.random.default_rng(0)
    weights = model.initial_weights(8, 2, rng, ENDS)
    weights[-1] += rng.normal(size=weights[-1].shape).astype(np.float32)
    net = model.Model(weights, 4, 1)
    Deals.for_training(4, rng).show(net, 0)
    gradients = rng.normal(size=net.outputs.shape).astype(np.float32)

    def loss():
        net.forward(0)
        return float((net.outputs.astype(float) * gradients).sum())

    loss()
    for weight, gradient in zip(weights, net.backward(gradients), strict=True):
        size = np.linalg.norm(gradient)
        nudge = 1e-3 * gradient / size
        weight += nudge
        above = loss()
        weight -= 2 * nudge
        assert (above - loss()) / 2e-3 == pytest.approx(size, rel=0.05)
        weight += nudge


def test_in_the_last_deal_the_sixth_point_is_the_one_that_counts():
    worth = [utility(stakes.LAST_DEAL, 0, points) for points in range(12)]
    assert worth[6] - worth[5] > 4 * (worth[11] - worth[6]) > 0
    for stage in range(3):
        assert utility(stage, 3, 4) == pytest.approx(-utility(stage, -3, 7))


def test_a_resumed_run_repeats_an_unbroken_one(tmp_path):
    session.train(tmp_path / "whole", SMALL, None)
    (tmp_path / "parts").mkdir()
    broken = TrainerForTwo(SMALL)
    for _ in range(7):
        broken.step()
    broken.save(tmp_path / "parts" / session.CHECKPOINT)
    assert main(["train", str(tmp_path / "parts")]) == 0
    session.train(tmp_path / "other", SMALL._replace(seed=4), None)
    whole, parts, other = (
        (tmp_path / name / "two.weights").read_bytes() for name in ("whole", "parts", "other")
    )
    assert whole == parts != other


def test_a_run_begins_from_the_weights_given_and_resumes_by_the_same_command(tmp_path):
    start = tmp_path / "start"
    start.write_bytes(
        model.pack(model.initial_weights(12, 2, np.random.default_rng(5), ENDS), ENDS)
    )
    session.train(tmp_path / "run", SMALL._replace(rate=(0.0, 0.0)), None, start)
    assert main(["train", str(tmp_path / "run"), "--from", str(start), "--deals", "104"]) == 0
    assert (tmp_path / "run" / "two.weights").read_bytes() == start.read_bytes()


def test_a_best_response_begins_from_its_rival(tmp_path, monkeypatch, capsys):
    rival = tmp_path / "rival"
    rival.write_bytes(
        model.pack(model.initial_weights(12, 2, np.random.default_rng(5), ENDS), ENDS)
    )
    monkeypatch.setattr(session, "VERDICT_PAIRS", 4)
    session.train(tmp_path / "run", SMALL._replace(rate=(0.0, 0.0)), rival)
    assert (tmp_path / "run" / "two.weights").read_bytes() == rival.read_bytes()
    assert "gain over its rival in 4 pairs" in capsys.readouterr().out


def test_a_best_response_learns_to_beat_a_random_rival():
    rival = model.initial_weights(16, 1, np.random.default_rng(0), ENDS)
    trainer = TrainerForTwo(Plan(3200, 1, 32, (16, 1), (16, 1), rate=(0.01, 0.002)), rival)
    while trainer.deals_done < trainer.plan.deals:
        trainer.step()
    edge, margin = duel.duel(trainer.average, rival, 250, seed=1)
    assert edge - margin > 0.5


def test_the_naive_players_playout_scores_a_deal_as_the_game_does():
    games = [random_deal(seed, 40) for seed in range(20)]
    for game in games:
        for plays in (37, 38, 39):
            deal, view = game.rewound(plays), game.rewound(plays).position
            ledger = np.array(features.ledger_of(deal.view(view.turn)))
            hands = np.array([mask_of(deal.view(seat).hand) for seat in range(2)])
            points = naive._random_ending(ledger, hands, np.arange(0), game.plays[plays], 0)
            assert round(3 * points) == game.position.thirds[view.turn] - view.thirds[view.turn]


def test_a_naive_player_learns_to_beat_random_cards():
    rng = np.random.default_rng(0)
    weights, at_random = naive.study(64, 40, rng), model.initial_weights(8, 1, rng, ENDS)
    weights[-1] *= 200  # its outputs are points, and a duel takes them for logits
    edge, margin = duel.duel(weights, at_random, 250, seed=1)
    assert edge - margin > 1


def test_a_naive_players_cards_are_not_learnt_and_nothing_is_forecast_against_it():
    trainer = TrainerForTwo(SMALL._replace(batch=9))

    def feedback():
        return trainer.feedback(np.random.default_rng(0), 0.8, 0.01)[0]

    assert feedback()[..., features.OUTCOME].all()
    trainer.steps = int(NAIVE_JOINS_AT * SMALL.deals / 9) + 1
    gradients = feedback()
    assert gradients[:, 3:, :, features.OUTCOME].all()
    assert not gradients[:, :3, :, features.ADVANTAGE : features.OUTPUTS].any()
    assert gradients[:, :3].any(axis=(2, 3)).sum(axis=0).max() <= PLAYS // 2
    assert gradients[:, :3, :, : features.ADVANTAGE].any()


def test_bad_input_is_named_and_the_run_is_kept(tmp_path, capsys):
    junk = tmp_path / "junk"
    junk.write_bytes(Random(0).randbytes(100))
    run = tmp_path / "run"
    run.mkdir()
    checkpoint = run / session.CHECKPOINT
    TrainerForTwo(SMALL).save(checkpoint)
    before = checkpoint.read_bytes()
    for words, cause in [
        ([run, "--seed", "9"], "seed 3"),
        ([run, "--against", shipped_path("two")], "was not against"),
        ([run, "--from", shipped_path("two")], "was not begun from"),
        ([tmp_path / "new", "--against", junk], "damaged"),
        ([tmp_path / "new", "--from", junk], "damaged"),
        ([tmp_path / "new", "--game", "pairs", "--from", shipped_path("two")], "other features"),
        ([run, "--race"], "another kind"),
        ([tmp_path / "new", "--game", "perdere", "--race"], "has no race"),
        ([run, "--deals", "0"], "whole number"),
    ]:
        assert main(["train", *map(str, words)]) == 2
        assert cause in capsys.readouterr().err
    assert checkpoint.read_bytes() == before
    checkpoint.write_bytes(before[:1000])
    assert main(["train", str(run)]) == 2
    assert "not a checkpoint" in capsys.readouterr().err
