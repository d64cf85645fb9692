"""The score sheet and the slate say what happened, in every game."""

import hashlib
import re
from random import Random

import pytest

from tests.support import A_PERDERE, IN_PAIRS, match_with_points, play_randomly, random_match
from tests.web.harness import rows_of, text_of, with_class
from tests.web.saves import WIN, game_of
from tressette_core.cards import format_cards, parse_deck
from tressette_core.rules import Rules
from tressette_core.table.match import Match
from tressette_web.screens.markup import h
from tressette_web.screens.seals import fairness

pytestmark = pytest.mark.usefixtures("no_background_review")


def test_the_heading_counts_the_accusi(open_save):
    deck = parse_deck(
        "3c2cJcKc3s2sKbKsNcNsAd2d3d4d5d6d7d4s4b4c3b5c2b5sAb5bAs6cKdNdJdAc7cJs7s6sNbJb7b6b"
    )
    match = Match(Rules(accusi=True)).start_deal(deck, 0)
    deals = (play_randomly(match.deal, Random(seed)) for seed in range(200))
    deal = next(each for each in deals if each.points == (7, 4))
    assert open_save(game_of(match.with_deal(deal))).text("sheet-title") == "Deal lost, 7 to 11"


def test_the_last_sheet_gives_the_match_and_each_deal(open_save):
    tab = open_save(game_of(WIN))
    assert (tab.text("sheet-title"), "You 24, Sarta 9" in tab.table) == ("You win the match!", True)
    head, *deals, total = rows_of(tab.host.table)
    figures = [[re.findall(r"\d+", cell) for cell in row[1:]] for row in deals]
    assert figures == [
        [["9", "9"], ["2", "2"]],
        [["8", "17"], ["3", "5"]],
        [["7", "24"], ["4", "9"]],
    ]
    assert (head, total) == (["", "You", "Sarta"], ["Match to 21", "24", "9"])
    assert ["".join(row).count("★") for row in deals] == [1, 1, 1]


@pytest.mark.parametrize("rules", [Rules(accusi=True), IN_PAIRS._replace(accusi=True)])
@pytest.mark.parametrize("seed", range(4))
def test_each_sides_cards_add_up_to_its_points(open_save, rules, seed):
    hauls = with_class(open_save(game_of(random_match(seed, rules))).host.table, "haul")
    assert sum(len(with_class(each, "card")) for each in hauls) == 24
    for text in map(text_of, hauls):

        def count(pattern, text=text):
            return int(found[1]) if (found := re.search(pattern, text)) else 0

        whole = count(r"(\d+) Ace") + count(r"(\d+) for accusi") + ("last trick" in text)
        dropped = ("⅓" in text) + 2 * ("⅔" in text)
        assert 3 * whole + count(r"(\d+) third") == 3 * count(r"= (\d+)") + dropped


def test_a_perdere_the_lowest_score_is_named_the_winner(open_save):
    match = next(m for seed in range(20) if (m := random_match(seed, A_PERDERE)).winner == 2)
    tab = open_save(game_of(match))
    assert tab.text("sheet-title") == "The Falegname wins the match"
    shown = [int(tab.text(f"score-{hook}")) for hook in ("you", 1, 2, 3)]
    assert (tuple(shown), min(shown)) == (match.score, shown[2])


@pytest.mark.parametrize(
    ("rules", "key"),
    [(IN_PAIRS, "What is left over does not count"), (A_PERDERE, "all that the others have left")],
)
def test_the_slate_says_where_the_odd_thirds_go(open_save, rules, key):
    assert key in open_save(game_of(random_match(1, rules))).table


def test_the_seal_shown_before_the_deal_is_the_hash_of_the_text_shown_after(open_tab):
    tab = open_tab()
    tab.act("switch", "show_seal")
    shown = "".join(re.search(r"Seal (\w{4}) (\w{4})", tab.table).groups()).lower()
    tab.press("fairness")
    assert "shasum" not in tab.panel
    tab.press("close")
    tab.play_deal()
    tab.press("fairness")
    text = re.search(r"printf %s '(.*)' \|", tab.panel)[1]
    assert text.endswith(format_cards(tab.game.deal.deck))
    assert hashlib.sha256(text.encode()).hexdigest().startswith(shown)


def test_an_abandoned_deal_can_be_checked_and_a_practice_deal_claims_no_seal(open_save):
    tab = open_save(game_of(match_with_points(3)), show_seal=True)
    match = tab.game.match
    abandoned = game_of(match.with_deal(match.deal.rewound(7)), ended=1)
    assert format_cards(match.deal.deck) in text_of(
        h("div", fairness(abandoned.sitting, tab.session.words))
    )
    tab.press("swap")
    assert not tab.buttons("fairness")
