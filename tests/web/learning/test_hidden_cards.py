"""The review as the player saw it, and the practice with hidden cards."""

from random import Random

import pytest

from tests.support import deck_for_four, play_out, random_deal
from tests.web.harness import rows_of, text_of, walk, with_class
from tressette_core.ai.network import layers
from tressette_core.ai.thinking import finish
from tressette_core.cards import COINS, format_card, parse_card, strength_of
from tressette_core.coach.odds.estimate import odds_of
from tressette_core.coach.puzzles import hidden_cards as practice
from tressette_core.rules import Rules
from tressette_core.table.match import Deal
from tressette_core.variants import VARIANTS
from tressette_web.saving.links import review_link
from tressette_web.screens.cards import Look
from tressette_web.screens.learning.odds.picture import picture
from tressette_web.words.catalogue import Words


def part(tab, name):
    return with_class(tab.host.panel, name)[0]


def cards_in(node):
    return {
        parse_card(n.attributes["data-card"]) for n in walk(node) if "data-card" in n.attributes
    }


@pytest.fixture
def tab(open_tab, monkeypatch):
    """As in a browser, it can read only the odds that it has fetched."""
    tab, fetched, read = open_tab(), set(), layers.read
    load = tab.host.load_network

    def read_if_fetched(path, *sizes):
        assert path.stem in fetched or "odds" not in path.stem
        return read(path, *sizes)

    tab.host.load_network = lambda name: fetched.add(name) or load(name)
    monkeypatch.setattr(layers, "read", read_if_fetched)
    return tab


def spy(monkeypatch, name):
    posed, pose = [], getattr(practice, name)

    def noted(*arguments):
        posed.append((yield from pose(*arguments)))
        return posed[-1]

    monkeypatch.setattr(practice, name, noted)
    return posed


@pytest.mark.parametrize("game", VARIANTS)
def test_as_i_saw_it_shows_the_odds_of_my_choices_in_place_of_the_other_hands(tab, game):
    deal = random_deal(2, rules=Rules(game=game))
    tab.follow(review_link(deal))
    assert len(with_class(tab.host.panel, "holding")) == len(deal.variant.seats)
    tab.press("as-seen")
    assert tab.buttons("as-seen")[0].attributes["aria-checked"] == "true"
    befores = map(deal.rewound, range(40))
    views = [each.view(0) for each in befores if len(each.view(0).legal) > 1]
    first = int(deal.trumps is not None and deal.leader == 0)
    assert tab.buttons("step")[0].attributes["max"] == str(first + len(views) - 1)
    for stop, view in enumerate(views, first):
        tab.act("step", stop)
        [hand] = with_class(tab.host.panel, "holding")
        assert cards_in(hand) == set(view.hand)
        assert cards_in(part(tab, "on-table")) == set(view.trick)
        tops = {card for card in view.unseen + view.shown if strength_of(card) >= 7}
        assert tops <= cards_in(part(tab, "odds")) <= {*view.unseen, *view.shown}
        assert not with_class(tab.host.panel, "hindsight") and not tab.buttons("why")
    tab.press("as-seen")
    assert not with_class(tab.host.panel, "odds")
    assert cards_in(part(tab, "south")) == set(views[-1].hand)


def test_offline_the_switch_says_what_it_waits_for_and_goes_on(tab):
    tab.follow(review_link(random_deal(2)))
    tab.host.is_online = False
    tab.press("as-seen")
    assert "needs one more file" in tab.panel
    tab.host.is_online = True
    tab.do()
    assert "needs one more file" not in tab.panel and part(tab, "odds")


def test_the_picture_puts_each_fact_beside_the_odds_of_its_seat_and_suit():
    hands = ("4c 5c 4s 5s", "6c 7c 6s 7s", "Kc 3c Nc Js", "4b 5b 6b 7b Jb Nb Kb Ab 2b Ns")
    deal = Deal.start(Rules(game="marafone"), 2, deck_for_four(*hands)).name_trumps(COINS)
    view = play_out(deal, "3c:busso 4b 4c 6c Js:liscio Ns").view(0)
    odds = finish(odds_of(view))
    table = picture(Look(Words(), False), odds, ["S", "E", "N", "W"])
    head, coins, cups, swords, clubs = rows_of(table)
    assert head == ["", "W8", "N8", "E9"]
    assert coins[0] == "Trumps: coins" and coins[2].endswith("Named trumps")
    assert cups[1] == "Void" and cups[2].endswith("Busso")
    assert swords[2].endswith("Striscio") and clubs[1].endswith("Discard: 4")
    shown = [int(each) for each in cups[2].split("%")[:2]]
    true = [100 * odds.chances[parse_card(name)][2] for name in ("2c", "Ac")]
    assert shown == pytest.approx(true, abs=1)


@pytest.mark.parametrize("game", VARIANTS)
def test_which_card_hides_the_hands_then_grades_the_answer(tab, game, monkeypatch):
    posed = spy(monkeypatch, "pose_problem")
    for step in ("home", "learn", "which-card"):
        tab.press(step)
    tab.press("which-card", game)
    for is_right in (True, False):
        view, verdicts = posed[-1]
        assert cards_in(tab.host.panel) == {*view.hand, *view.shown, *view.plays}
        assert len(tab.buttons("answer")) == len(view.legal)
        chosen = next(card for card in verdicts if verdicts[card].blamed != is_right)
        tab.press("answer", chosen)
        said = text_of(part(tab, "said"))
        assert said.startswith("✓ Right") == is_right != ("Better:" in said)
        assert part(tab, "chosen").attributes["data-card"] == format_card(chosen)
        assert part(tab, "odds") and not tab.buttons("answer")
        tab.press("another")


@pytest.mark.parametrize("game", VARIANTS)
def test_counting_plays_the_tricks_then_asks_from_memory(tab, game, monkeypatch):
    posed = spy(monkeypatch, "pose_question")
    tab.host.chance = Random(1)
    tab.act("count-cards", game)
    for run in (1, 2, 3, 0, 1):
        question = posed[-1]
        for trick in question.view.tricks:
            assert cards_in(part(tab, "on-table")) == set(trick.cards)
            assert len(with_class(tab.host.panel, "beside-card")) == len(trick.draws)
            tab.press("forward")
        assert cards_in(part(tab, "replay")) - set(question.view.shown) == set(question.view.hand)
        assert not with_class(tab.host.panel, "fallen")
        wrong = next(each for each in question.options if each != question.answer)
        tab.press("answer", question.answer if run else wrong)
        said = text_of(with_class(tab.host.panel, "said")[-1])
        assert said.startswith("✓ Right" if run else "Not this time")
        assert (f"{run} in a row" in said) == (run > 1)
        assert part(tab, "right").attributes["data-value"] == str(question.answer)
        assert cards_in(part(tab, "fallen")) == set(question.view.plays)
        tab.press("another")
