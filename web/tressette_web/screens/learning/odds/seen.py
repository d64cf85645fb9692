"""The table and its earlier tricks, drawn from one View, so that no hidden card can slip in."""

from collections.abc import Collection, Sequence

from tressette_core.cards import Card, Suit, suit_of
from tressette_core.coach.judging.verdict import Verdict
from tressette_core.coach.odds.estimate import Odds
from tressette_core.coach.trumps import TrumpsVerdict
from tressette_core.position import Position
from tressette_core.view import View
from tressette_web.model.table.scene import in_hand_order
from tressette_web.screens import cards
from tressette_web.screens.cards import Look
from tressette_web.screens.learning import boards
from tressette_web.screens.learning.odds.picture import picture
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import figures


def on_the_table(view: View) -> boards.Laid:
    signal = view.signals[-1] if view.signals and view.trick else ""
    return boards.Laid(view.trick, view.trick_leader, signal)


def with_odds(
    look: Look,
    odds: Odds,
    names: Sequence[str],
    judged: Verdict | None = None,
    naming: TrumpsVerdict | None = None,
) -> Node:
    """Seat 0's hand and the trick, with the odds in place of the other hands."""
    view, others = odds.view, picture(look, odds, names)
    table = _position(view), names, on_the_table(view)
    return h("div.with-odds", boards.board(look, *table, judged, naming=naming, others=others))


def face_down(
    look: Look,
    view: View,
    names: Sequence[str],
    laid: boards.Laid,
    face_up: Collection[Card],
    playable: Collection[Card] = (),
) -> Node:
    """Of the others' cards, only those `face_up` show. A tap on a `playable` card plays it."""

    def hand(seat: int) -> Node:
        shown = in_hand_order(card for card in view.face_up[seat] if card in face_up)
        count = view.counts[seat] - len(shown)
        backs = [h("span.slot", cards.back(look.pack), aria_hidden=True)] * count
        slots = *backs, *(cards.shown(look, card) for card in shown)
        return boards.holding(view.variant, seat, names[seat], slots)

    others = map(hand, view.variant.seats[1:])
    return boards.board(look, _position(view), names, laid, others=others, playable=playable)


def _position(view: View) -> Position:
    return view.imagine_hands([()] * len(view.variant.seats))


def record(look: Look, view: View, names: Sequence[str], suit: Suit | None = None) -> Child:
    """A column for each finished trick. Given a suit, the cards of the others are dimmed."""
    words, look = look.words, look._replace(is_small=True)

    def played(seat: int, number: int) -> Child:
        trick = view.tricks[number]
        card, is_led = trick.played_by(seat), trick.leader == seat
        signal = view.signals[number] if is_led and view.signals else ""
        said = signal and words(f"signal.{signal}")
        label = ", ".join([words.card(card, "name"), *[words("hidden.led")] * is_led])
        is_dimmed = suit is not None and suit_of(card) != suit
        return cards.shown(look, card, label, led=is_led, barred=is_dimmed), said and h("i", said)

    numbers = range(len(view.tricks))
    head = ["", *(str(number + 1) for number in numbers)]
    rows = ([names[seat], *(played(seat, n) for n in numbers)] for seat in view.variant.seats)
    key = h("p", h("small", words("hidden.record.key")))
    title = h("h3", words("hidden.record"))
    table, seats = figures(head, rows, "fallen"), len(view.variant.seats)
    return bool(view.tricks) and h(
        "section.tricks", title, table, key, data_tricks=len(numbers), data_seats=seats
    )
