"""The coach's reasons as sentences. They fit either seat: "the opponent" is the mover's."""

from tressette_core.coach.reason import Reason
from tressette_web.words.catalogue import Words


def explain(reason: Reason, words: Words) -> str:
    cards = {"card": reason.card, "best": reason.best, "other": reason.other}
    names = {role: words.card(card) for role, card in cards.items() if card is not None}
    return words.sentence(f"reason.{reason.kind}", n=reason.number, **names)
