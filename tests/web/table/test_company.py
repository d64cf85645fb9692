"""The others stay seated, pull faces and have a word to say, unless the table is a purist's."""

from random import Random

import pytest

from tests.support import IN_PAIRS, deck_for_four, match_with_points, random_match
from tests.web.harness import deck_link, text_of, walk, with_class
from tests.web.saves import game_of, near_the_end
from tressette_core.ai import levels
from tressette_core.ai.thinking import finish
from tressette_core.cards import ACE, strength_of
from tressette_core.coach.comment import partners_comment
from tressette_core.coach.review import review_deal
from tressette_core.rules import Rules
from tressette_core.table.match import Match
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import VARIANTS

MARAFONE = Rules(game="marafone")


def played_by(level, seed, rules=IN_PAIRS):
    """A deal in which seat 0 plays at this level."""
    rng = Random(seed)
    match = Match(rules).start_deal(shuffled_deck(rng), seed % 4)
    deal = match.deal.name_trumps(seed % 4) if match.deal.must_name_trumps else match.deal
    while not deal.is_over:
        seat = deal.position.turn
        deal = deal.play(*finish(levels.move("normal" if seat else level, deal.view(seat), rng)))
    return match.with_deal(deal)


def faces(tab):
    """By seat, for those who are pulling one."""
    return {
        int(seat.attributes["data-key"]): mood
        for seat in with_class(tab.host.table, "seat")
        for mood in ("glad", "sorry")
        if with_class(seat, mood)
    }


def comments(tab):
    return [text_of(each) for each in with_class(tab.host.table, "comment")]


@pytest.mark.parametrize("rules", [IN_PAIRS, MARAFONE], ids=lambda rules: rules.game)
def test_what_the_partner_says_is_true_and_blames_only_as_the_coach_does(rules):
    kinds = set()
    for seed in range(14):
        deal = played_by("master" if seed % 3 else "easy", seed, rules).deal
        review = finish(review_deal(deal))
        kind, play, card = partners_comment(deal, review, 0)
        own = {each.play: each for each in review.verdicts if each.seat == 0}
        kinds.add(kind)
        assert (kind == "cappotto") == (deal.points[0] == 11)
        if kind == "cappotto":
            continue
        if any(each.mistake for each in own.values()):
            assert (kind, own[play].mistake) == ("otherwise", True)
        if play is None:
            assert not any(each.blamed or each.misleads for each in own.values())
            continue
        trick = deal.position.tricks[play // 4]
        assert own[play].blamed == (kind == "otherwise") or kind == "misled"
        if kind == "otherwise":
            assert card == own[play].best != deal.plays[play]
        elif kind.endswith("_ace"):
            owner, taker = (2, 0) if kind == "saved_ace" else (0, 2)
            assert (strength_of(card), trick.winner) == (ACE, taker)
            assert card in set(trick.cards) & set(deal.dealt(owner))
    assert kinds >= {"otherwise", "saved_ace"}


@pytest.mark.parametrize("rules", [IN_PAIRS, MARAFONE], ids=lambda rules: rules.game)
def test_the_card_that_the_partner_would_have_played_opens_the_review_there(open_save, rules):
    matches = (played_by("easy", seed, rules) for seed in range(20))
    judged = ((each, finish(review_deal(each.deal)).blamed(0)) for each in matches)
    match, worst = next((each, found[0]) for each, found in judged if found and found[0].mistake)
    tab = open_save(game_of(match))
    words = tab.session.words
    assert comments(tab) == [
        f"At trick {worst.play // 4 + 1} I’d have played {words.card(worst.best)}."
    ]
    assert any(comments(tab)[0] in each for each in tab.host.said)
    tab.act("set-language", "it")
    assert "avrei giocato" in comments(tab)[0]
    tab.act("set-language", "en")
    tab.press("review", worst.play)
    assert words.card(worst.best) in tab.panel
    tab.act("close")
    tab.press("next")
    assert not comments(tab)


def test_thanks_open_the_review_at_the_card_that_earned_them(open_save):
    matches = (played_by("master", seed) for seed in range(20))
    said = (
        (each, partners_comment(each.deal, finish(review_deal(each.deal)), 0)) for each in matches
    )
    match, thanks = next(each for each in said if each[1].kind == "saved_ace" and each[1].play > 11)
    tab = open_save(game_of(match))
    tab.press("review", thanks.play)
    assert f"Trick {thanks.play // 4 + 1}" in tab.panel
    there = tab.panel
    tab.act("close")
    tab.press("review", "")
    assert tab.panel != there


def test_after_a_cappotto_the_partner_finds_no_fault(open_save):
    tab = open_save(game_of(match_with_points(11, rules=IN_PAIRS)))
    assert comments(tab) == ["All eleven to us!"]


def test_the_sheet_is_up_before_the_partner_has_thought(open_save):
    match = played_by("easy", 3)
    tab = open_save(game_of(match.with_deal(match.deal.rewound(36))))
    seen = []
    tab.host.on_show = lambda: seen.append((tab.state.phase, len(comments(tab))))
    tab.play_deal()
    assert seen.index(("deal-over", 0)) < seen.index(("deal-over", 1))


@pytest.mark.parametrize("game", VARIANTS)
def test_everyone_stays_seated_and_the_winners_are_glad(open_save, game):
    match = random_match(2, Rules(11, game=game))
    tab, variant = open_save(game_of(match)), match.variant
    assert faces(tab) == {
        seat: "glad" if variant.side_of(seat) == match.winner else "sorry"
        for seat in variant.seats[1:]
    }
    assert len(comments(tab)) == variant.has_partners
    tab.act("switch", "purist")
    assert (faces(tab), comments(tab)) == ({}, [])
    assert len(with_class(tab.host.table, "seat")) == len(variant.seats) - 1


@pytest.mark.parametrize(("points", "expected"), [(11, {1: "sorry"}), (0, {1: "glad"}), (8, {})])
def test_only_a_cappotto_moves_them_before_the_match_is_over(open_save, points, expected):
    assert faces(open_save(game_of(match_with_points(points)))) == expected


@pytest.mark.parametrize(
    ("game", "expected"),
    [("pairs", {1: "glad", 3: "glad"}), ("perdere", {1: "sorry"})],
)
def test_a_lost_ace_shows_in_their_faces_for_as_long_as_its_trick(open_tab, game, expected):
    deck = deck_for_four("Ad", "3d Ac 2c 3c Kc Nc Jc 7c 6c 5c", "4d 5d 6d 7d Jd Nd Kd", "2d")
    tab = open_tab(link=deck_link(deck, game=game, leader=0))
    seen = []
    tab.host.on_show = lambda: seen.append((len(tab.cards("trick")), faces(tab)))
    tab.play("Ad")
    assert [each for each in seen if each[1]] == [(4, expected)]


def test_after_a_streaks_loss_each_name_is_beside_its_own_portrait(open_save):
    tab = open_save(near_the_end(False, level="streak:2"))
    tab.play_deal()
    for part, name in (("seat", "postino"), ("climb", "garzone")):
        (node,) = with_class(tab.host.table, part)
        first = next(each.attributes["src"] for each in walk(node) if each.tag == "img")
        assert (first, name.title() in text_of(node)) == (f"portraits/{name}.svg", True)
