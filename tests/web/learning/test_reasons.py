import re

import pytest

from tressette_core.cards import parse_cards
from tressette_core.coach.games import COACHING
from tressette_core.coach.hint import Hint
from tressette_core.coach.judging.verdict import Verdict
from tressette_core.coach.reasons.reason import Proof, Reason
from tressette_core.coach.two.ideas import IDEAS
from tressette_web.words.catalogue import Words, catalogue, languages
from tressette_web.words.reasons import advice, explain, show_idea, toll, why

KINDS = [key.removeprefix("reason.") for key in catalogue("en") if key.startswith("reason.")]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("number", [1, 3])
def test_every_reason_is_one_sentence(language, number):
    for kind in KINDS:
        text = explain(Reason(kind, *parse_cards("Ad 4c 3s"), number), Words(language))
        assert re.fullmatch(r"[A-ZÈ][^.{}]+\.", text), text


@pytest.mark.parametrize("language", languages())
def test_every_reason_speaks_of_the_card_that_was_played(language):
    words, cards = Words(language), parse_cards("Nd 4c 3s")
    for kind in KINDS:
        played = words.suit(0) if kind.startswith("trumps.") else words.card(cards[0], "name")
        assert played in explain(Reason(kind, *cards), words), kind


def test_no_italian_preposition_stands_before_an_article():
    for kind in KINDS:
        text = explain(Reason(kind, *parse_cards("Ad Nc 3s"), 2), Words("it", "francesi"))
        assert not re.search(r"\b(di|a|da|in|su) (il |la |l’)", text, re.IGNORECASE), text


def test_cards_are_named_as_the_pack_names_them():
    reason = Reason("overtaken", *parse_cards("3c Nc"))
    assert explain(reason, Words("en")).startswith("The Knight of cups was enough")
    assert "la donna di cuori, conservando il tre di cuori" in explain(
        reason, Words("it", "francesi")
    )


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("tricks", [1, 3])
def test_every_idea_has_its_three_sentences(language, tricks):
    for idea in IDEAS:
        proof = Proof(idea, *parse_cards("Ad Nc 3s"), tricks)
        for part in ("fault", "cure", "advice"):
            text = show_idea(proof, part, Words(language, "francesi"))
            assert re.fullmatch(r"[A-Z][^.{}]+\.", text), text
            assert language != "it" or not re.search(r"\b(di|a|da|in|su) (il |la |l’)", text), text
        words = Words(language)
        assert words.card(proof.best, "name") in show_idea(proof, "advice", words)


@pytest.mark.parametrize("language", languages())
def test_the_ideas_of_a_game_have_different_titles(language):
    for coaching in COACHING.values():
        titles = {Words(language)(f"idea.{idea}") for idea in coaching.ideas}
        assert len(titles) == len(coaching.ideas)


def test_a_reason_goes_on_to_what_the_card_tells_the_partner():
    reason = Reason("long_led.kept", *parse_cards("4c"), tells="busso")
    assert explain(reason, Words("it")) == (
        "Con il quattro di coppe esci nel seme lungo, per affrancarlo."
        " Così chiedi al compagno la sua più alta a coppe, e di tornare nel seme."
    )


@pytest.mark.parametrize(
    ("cost", "said"),
    [(0.4, "half a point"), (0.8, "a point"), (1.4, "1½ points"), (2.2, "2 points")],
)
def test_an_estimate_is_told_in_half_points(cost, said):
    assert toll(cost, Words("en")) == f"about {said}"


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("signal", ["", "busso"])
def test_a_hint_names_its_card_once(language, signal):
    words, cards = Words(language), parse_cards("Ad 4c 3s")
    for kind in KINDS:
        text = advice(Hint(cards[0], Reason(kind, *cards, signal=signal, tells=signal)), words)
        assert text.lower().count(words.card(cards[0], "name").lower()) == 1, text
        assert signal in text


def test_the_reason_for_anothers_card_is_quoted_since_it_says_you():
    verdict = Verdict(2, 0, 0, 0, False, "best", None, merit=Reason("long_led.kept", 0))
    assert why(verdict, Words("en"), True) == f"From that seat: “{why(verdict, Words('en'))}”"


def test_a_lead_is_said_as_at_the_table():
    def said(card, pack):
        return explain(Reason("cashed.kept", *parse_cards(card)), Words("it", pack))

    assert said("Ac", "napoletane").startswith("Esci d’asso di coppe: è carta franca")
    assert said("Nc", "francesi").startswith("Esci di donna di cuori: è carta franca")
