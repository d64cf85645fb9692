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
from tressette_web.screens.table.seals import fairness

pytestmark = pytest.mark.usefixtures("no_background_review")


def test_the_heading_counts_the_accusi(open_save):
    deck = parse_deck(
        "3c2cJcKc3s2sKbKsNcNsAd2d3d4d5d6d7d4s4b4c3b5c2b5sAb5bAs6cKdNdJdAc7cJs7s6sNbJb7b6b"
    )
    match = Match(Rules(accusi=True)).start_deal(deck, 0)
    deals = (play_randomly(match.deal, Random(seed)) for seed in range(200))
    deal = next(each for each in deals if each.points == (7, 4))
    assert open_save(game_of(match.with_deal(deal))).text("sheet-title") == "11 to 7 for the Sarta"


def test_the_last_sheet_gives_the_match_and_each_deal(open_save):
    tab = open_save(game_of(WIN))
    assert (tab.text("sheet-title"), "24 to 9" in tab.table) == ("You win!", True)
    assert rows_of(tab.host.table) == [["You", "Sarta"], ["9", "2"], ["17", "5"], ["24", "9"]]
    assert "Match to 21" in tab.table
    tab.press("slate")
    assert rows_of(tab.host.panel)[2:] == [["+8 17", "+3 5"], ["+7 24", "+4 9"]]


@pytest.mark.parametrize("rules", [Rules(accusi=True), IN_PAIRS._replace(accusi=True)])
@pytest.mark.parametrize("seed", range(4))
def test_each_sides_cards_add_up_to_its_points(open_save, rules, seed):
    tab = open_save(game_of(random_match(seed, rules)))
    tab.press("count")
    hauls = with_class(tab.host.panel, "haul")
    assert sum(len(with_class(each, "card")) for each in hauls) == 24
    for side, text in enumerate(map(text_of, hauls)):

        def thirds(pattern, text=text):
            found = re.search(pattern.format(r"(\d*)([⅓⅔]?)"), text)
            return 3 * int(found[1] or 0) + ("", "⅓", "⅔").index(found[2]) if found else 0

        taken = thirds("{} Ace") + thirds("{} in other") + 3 * ("last trick" in text)
        assert taken - thirds("{} left over") == thirds("= {}") == 3 * tab.game.deal.points[side]
        accusi = tab.game.deal.accusi[side]
        assert not accusi or f"With {accusi} for accusi: {thirds('= {}') // 3 + accusi}" in text


def test_a_perdere_the_lowest_score_is_named_the_winner(open_save):
    won = [m for seed in range(20) if (m := random_match(seed, A_PERDERE)).winner == 2]
    swept, match = (
        next(m for m in won if (max(m.deals[-1].position.points) == 11) == is_swept)
        for is_swept in (True, False)
    )
    tab = open_save(game_of(swept))
    assert tab.text("sheet-title") == "Cappotto!"
    assert re.search("made all 11 points.* The Falegname wins with", text_of(tab.host.table))
    tab = open_save(game_of(match))
    assert tab.text("sheet-title") == "The Falegname wins"
    shown = [int(tab.text(f"score-{hook}")) for hook in ("you", 1, 2, 3)]
    assert (tuple(shown), min(shown)) == (match.score, shown[2])


@pytest.mark.parametrize(
    ("rules", "key"),
    [(IN_PAIRS, "what is left over does not count"), (A_PERDERE, "all that the others have left")],
)
def test_the_count_says_where_the_odd_thirds_go(open_save, rules, key):
    tab = open_save(game_of(random_match(1, rules)))
    tab.press("count")
    assert key in tab.panel


def test_the_seal_shown_before_the_deal_is_the_hash_of_the_text_shown_after(open_tab):
    tab = open_tab()
    tab.act("switch", "show_seal")
    shown = "".join(re.search(r"Seal (\w{4}) (\w{4})", tab.table).groups()).lower()
    tab.press("fairness")
    assert "shasum" not in tab.panel
    tab.press("close")
    tab.play_deal()
    tab.press("count")
    tab.press("fairness")
    text = re.search(r"printf %s '(.*)' \|", tab.panel)[1]
    assert text.endswith(format_cards(tab.game.deal.deck))
    assert hashlib.sha256(text.encode()).hexdigest().startswith(shown)


def test_a_deck_from_a_link_claims_no_seal_but_the_next_one_has_one(open_save):
    tab = open_save(show_seal=True)
    tab.follow("deck=" + format_cards(match_with_points(3).deal.deck))
    assert not tab.buttons("fairness")
    tab.act("fairness")
    assert "link" in tab.panel and "shuffled and sealed" not in tab.panel
    tab.press("close")
    tab.play_deal()
    tab.press("next")
    tab.press("fairness")
    assert "Deal 2" in tab.panel and "Deal 1" not in tab.panel


def test_an_abandoned_deal_can_be_checked_and_a_practice_deal_claims_no_seal(open_save):
    tab = open_save(game_of(match_with_points(3)), show_seal=True)
    match = tab.game.match
    abandoned = game_of(match.with_deal(match.deal.rewound(7)), ended=1)
    assert format_cards(match.deal.deck) in text_of(
        h("div", fairness(abandoned.sitting, tab.session.words))
    )
    tab.press("swap")
    assert not tab.buttons("fairness")
