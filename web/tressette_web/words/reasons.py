"""The coach's reasons as sentences. They fit any seat: "you" and "partner" are the mover's."""

from tressette_core.cards import suit_of
from tressette_core.coach.hint import Hint
from tressette_core.coach.judging.verdict import Verdict
from tressette_core.coach.reasons.lines import Spoils
from tressette_core.coach.reasons.reason import Proof, Reason
from tressette_core.rules import Move
from tressette_web.words.catalogue import Words, catalogue


def explain(reason: Reason, words: Words) -> str:
    cards = {"card": reason.card, "best": reason.best, "other": reason.other}
    names = {"suit": words.suit(suit_of(reason.card))}
    for role, card in cards.items():
        if card is not None:
            names |= {role: words.card(card), f"{role}_suit": words.suit(suit_of(card))}
            names[f"{role}_led"] = words.card(card, "led")
    said = words.sentence(f"reason.{reason.kind}", n=reason.number, **names)
    return f"{said} {_told(reason, words)}".rstrip()


def _told(reason: Reason, words: Words) -> str:
    return reason.tells and words(f"tells.{reason.tells}", suit=words.suit(suit_of(reason.card)))


def show_idea(proof: Proof, part: str, words: Words) -> str:
    """`part` is the worse card's "fault", the "cure" that follows it, or "advice" on its own."""
    names = {role: words.card(getattr(proof, role)) for role in ("card", "best", "key")}
    key = f"idea.{proof.idea}.{part}"
    # Some sentences would name one card twice, and have a form for that case.
    is_same = proof.key == (proof.card if part == "fault" else proof.best)
    if is_same and f"{key}.same" in catalogue(words.language):
        key += ".same"
    return words.sentence(key, n=proof.tricks, **names)


def why_wrong(verdict: Verdict, words: Words) -> str:
    if proof := verdict.proof:
        return f"{show_idea(proof, 'fault', words)} {show_idea(proof, 'cure', words)}"
    return explain(verdict.reason, words) if verdict.reason else ""


def why(verdict: Verdict, words: Words, is_anothers: bool = False) -> str:
    """The reason for a card, or against it. It says "you", so another seat's is quoted."""
    if is_anothers:
        return words("quoted", reason=why(verdict, words))
    if verdict.merit is None:
        return why_wrong(verdict, words)
    if verdict.proof and verdict.proof.best == verdict.card:
        return show_idea(verdict.proof, "advice", words)
    return explain(verdict.merit, words)


def misleading(move: Move, words: Words) -> str:
    """Why its signal is untrue of the hand."""
    signal, suit = words.signal(move.signal), words.suit(suit_of(move.card))
    return words(f"misleads.{move.signal}", signal=signal, suit=suit)


def toll(cost: float, words: Words) -> str:
    """An estimated cost to the nearest half point: decimals would claim too much."""
    whole, half = divmod(max(1, round(2 * cost)), 2)
    if not whole:
        return words("toll.half")
    return words("toll.points", n=whole + half, figure=words.number(whole) + "½" * half)


def what_changes_hands(verdict: Verdict, words: Words) -> str:
    """All that an exact mistake loses, and anything that it gains: the whole of its cost."""
    if not (verdict.better and verdict.worse):
        return ""
    lost = _listed(verdict.better.beyond(verdict.worse), words)
    gained = _listed(verdict.worse.beyond(verdict.better), words)
    return words("spoils.traded" if gained else "spoils.lost", lost=lost, gained=gained)


def _listed(spoils: Spoils, words: Words) -> str:
    aces, figures = len(spoils.cards) - spoils.figures, spoils.figures
    terms = [
        aces and words("sum.aces", n=aces),
        figures and words("sum.thirds", n=figures),
        spoils.last_trick and words("spoils.last_trick"),
    ]
    return words.listed(term for term in terms if term) if any(terms) else ""


def advice(hint: Hint, words: Words) -> str:
    """The card to play and why: an idea where one is proven, and otherwise a plainer reason."""
    card, reason = words.card(hint.card, "led" if hint.signal else "the"), hint.reason
    if reason.proof:
        return show_idea(reason.proof, "advice", words)
    because = explain(reason._replace(tells=""), words)
    signal = hint.signal and words.signal(hint.signal)
    if words.card(hint.card, "name").lower() not in because.lower():
        play = words("hint.signal" if hint.signal else "hint", card=card, signal=signal)
        return f"{play} {explain(reason, words)}"
    word = signal and words("hint.word", signal=signal)
    return " ".join(filter(None, (because, word, _told(reason, words))))
