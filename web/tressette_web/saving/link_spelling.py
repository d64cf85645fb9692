"""How a link spells a deal, with its cards run together, and how it shows that it is whole."""

from tressette_core.cards import DECK, Cards, format_cards, format_suit, parse_cards, parse_suit
from tressette_core.errors import InputError
from tressette_core.rules import SIGNALS
from tressette_core.table.match import Deal
from tressette_core.table.reading import within
from tressette_core.table.record import signals_from_json
from tressette_core.view import View

_SIGNAL_LETTERS = {"x": ""} | {signal[0]: signal for signal in SIGNALS}
BEGIN, END = "begin", "end"


def framed(parts: str) -> str:
    """A link as the page writes it. Its first part promises its last, so any cut is noticed."""
    return f"{BEGIN}=1&{parts}&{END}=1"


def letters_in(cards: str) -> int:
    """Two to a card, however they are spaced."""
    return sum(map(str.isalnum, cards))


def run_of(cards: Cards) -> str:
    return format_cards(cards).replace(" ", "")


def signal_letters(deal: Deal | View) -> str:
    return "".join(signal[:1] or "x" for signal in deal.signals)


def signals_spelt(text: str) -> list[str]:
    """A letter a trick, or else words between commas."""
    words = text.split(",") if "," in text or text in SIGNALS else text
    return [_SIGNAL_LETTERS.get(word, word) for word in words]


def trumps_letter(deal: Deal | View) -> str:
    return "" if deal.trumps is None else format_suit(deal.trumps)


def played_out(deal: Deal, cards: str, letters: str, trumps: str) -> Deal:
    """`deal`, which has not begun, after these plays. They must finish it."""
    if letters_in(cards) % 2:
        raise cut_short()
    plays = within("plays", None, parse_cards, cards)
    if len(plays) < len(DECK) and not deal.rules.out:
        raise cut_short()
    if trumps:
        deal = deal.name_trumps(within("trumps", None, parse_suit, trumps))
    signals = signals_from_json(signals_spelt(letters), deal.variant, len(plays))
    for index, card in enumerate(plays):
        deal = within("play", index + 1, deal.play, card, signals.get(index, ""))
    if not deal.is_over:
        raise cut_short()
    return deal


def cut_short() -> InputError:
    return InputError("the link is cut short", "cut_short")
