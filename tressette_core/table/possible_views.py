"""Does any real deal lead to a View that was read from outside? If not, say why."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import partial
from itertools import combinations

from tressette_core.cards import DECK, SUITS, Card, format_card, format_cards, strength_of, suit_of
from tressette_core.errors import InputError
from tressette_core.position import Position, thirds_taken
from tressette_core.rules import (
    FOUR_OF_COINS,
    HAND_SIZE,
    TOP_RANKS,
    Declaration,
    allowed_signals,
)
from tressette_core.standing import Standing
from tressette_core.table.reading import within
from tressette_core.view import View

Pile = frozenset[Card]
#: For each seat, cards that it was dealt.
Dealt = Mapping[int, Pile]
#: A seat, and a suit of which it has said that it holds a card that has not yet come to light.
Promise = tuple[int, int]


def check_view(view: View, more_accusi: bool = False) -> None:
    """With `more_accusi`, a seat may have declared more than the view has heard so far."""
    dealt = _known_dealt(view)
    _check_plays(view, dealt)
    promises = set(_promises(view, dealt))
    for seat, cards in dealt.items():
        if len(cards) > HAND_SIZE:
            raise InputError(f"seat {seat} has shown more than {HAND_SIZE} dealt cards")
        if not _keeps_accusi(view, more_accusi, seat, cards):
            found, due = named(view.declared[seat]), named(_accusi_due(view, cards))
            raise InputError(f"seat {seat} declared {found}, but its cards make {due}")
    if not _can_share_out(view, dealt, promises, more_accusi):
        if view.variant.has_stock:
            seat = view.variant.next_seat(view.seat)
            raise InputError(f"no hand of seat {seat} fits its accusi and the suits it failed in")
        raise InputError("no hands fit the others' accusi, signals and the suits they failed in")


def named(made: tuple[Declaration, ...]) -> str:
    return " and ".join(format_cards(each.cards) for each in made) or "nothing"


def _known_dealt(view: View) -> Dealt:
    """Our own ten, and of each other seat what it has declared, or played without drawing it."""
    owners = dict.fromkeys(view.dealt, view.seat)
    for seat, made in enumerate(view.declared):
        for card in (card for each in made for card in each.cards):
            if seat != view.seat and owners.setdefault(card, seat) != seat:
                name, owner = format_card(card), owners[card]
                raise InputError(f"{name} is dealt to seat {owner} and declared by seat {seat}")
    if view.four_leads:
        holder = owners.setdefault(FOUR_OF_COINS, view.leader)
        if holder != view.leader or (holder == view.seat and FOUR_OF_COINS not in view.dealt):
            raise InputError(f"seat {view.leader} cannot lead: it does not hold the 4 of coins")
    for number, card in enumerate(view.draws, 1):
        if card in owners:
            raise InputError(f"{format_card(card)} was dealt").at("draw", number)
    for seat, played in enumerate(view.played):
        for card in played:
            if seat != view.seat and card not in view.draws:
                owners.setdefault(card, seat)
    return {
        seat: frozenset(card for card, owner in owners.items() if owner == seat)
        for seat in view.variant.seats
    }


def _check_plays(view: View, dealt: Dealt) -> None:
    """Replay, giving each seat just the cards that it is known to have been dealt."""
    banked = tuple(map(sum, zip(view.score, view.accusi, strict=True)))
    hands = tuple(tuple(sorted(cards)) for cards in dealt.values())
    variant = view.variant
    position = Position(
        hands, view.draws, view.leader, (), variant.no_score, (), variant, view.trumps
    )
    for number, card in enumerate(view.plays, 1):
        # Not `position.thirds`: with part of each hand, any trick may look like the last.
        thirds = thirds_taken(variant, position.tricks)
        side = Standing(view.rules, banked, thirds, position.tricks).went_out
        if side is not None:
            raise InputError(f"side {side} has gone out, and the deal is over").at("play", number)
        position = within("play", number, position.play, card)


def _promises(view: View, dealt: Dealt) -> Iterator[Promise]:
    """Check the signals against the known cards; give those that rest on a hidden one."""
    leaders = [*(trick.leader for trick in view.tricks), view.trick_leader]
    for trick, (seat, signal) in enumerate(zip(leaders, view.signals, strict=False)):
        lead = trick * len(view.variant.seats)
        card, held = view.plays[lead], tuple(dealt[seat].difference(view.plays[:lead]))
        if signal and signal not in allowed_signals(held, card):
            if signal == "volo" or seat == view.seat:
                reason = f"seat {seat} had {'another' if signal == 'volo' else 'no other'} card"
                message = f"illegal signal {signal} with {format_card(card)}: {reason} of the suit"
                raise InputError(message).at("play", lead + 1)
            yield seat, suit_of(card)


def _accusi_due(view: View, cards: Collection[Card]) -> tuple[Declaration, ...]:
    return view.variant.declared(cards, view.rules, view.plays, view.trumps)


def _keeps_accusi(view: View, more_accusi: bool, seat: int, cards: Pile) -> bool:
    due, made = _accusi_due(view, cards), view.declared[seat]
    return set(made).issubset(due) if more_accusi else due == made


def _can_share_out(view: View, dealt: Dealt, promises: set[Promise], more_accusi: bool) -> bool:
    """Can the unseen cards fill the hands? Any that are left over are the stock."""
    keeps_accusi = partial(_keeps_accusi, view, more_accusi)

    def takers(card: Card, dealt: Dealt) -> list[int]:
        return [
            seat
            for seat, cards in dealt.items()
            if len(cards) < HAND_SIZE
            and suit_of(card) not in view.voids[seat]
            and keeps_accusi(seat, cards | {card})
        ]

    def place(cards: Pile, pool: Pile, dealt: Dealt, promises: set[Promise]) -> bool:
        """Of the `pool` of unplaced cards, `cards` bear on accusi, and are placed one by one."""
        if not _suits_suffice(view, pool, dealt, promises):
            return False
        if not cards:
            return True
        card = min(cards, key=lambda card: len(takers(card, dealt)))
        rest = cards - {card}, pool - {card}
        if view.stock_count and place(*rest, dealt, promises):
            return True
        return any(
            place(*rest, {**dealt, seat: dealt[seat] | {card}}, promises - {(seat, suit_of(card))})
            for seat in takers(card, dealt)
        )

    telling = frozenset(
        card
        for card in (view.unseen if _accusi_due(view, DECK) else ())
        if (strength_of(card) in TOP_RANKS and not more_accusi)
        or not all(keeps_accusi(seat, cards | {card}) for seat, cards in dealt.items())
    )
    return place(telling, frozenset(view.unseen), dealt, promises)


def _suits_suffice(view: View, pool: Pile, dealt: Dealt, promises: set[Promise]) -> bool:
    """Hall's condition: each group of seats can find its missing cards in the suits open to it."""
    room = {seat: HAND_SIZE - len(cards) for seat, cards in dealt.items()}
    left = Counter(map(suit_of, pool))
    for seat, suit in promises:
        room[seat] -= 1
        left[suit] -= 1
        if room[seat] < 0 or left[suit] < 0 or suit in view.voids[seat]:
            return False
    others = [seat for seat in dealt if seat != view.seat]
    return all(
        sum(room[seat] for seat in group)
        <= sum(left[suit] for suit in SUITS if any(suit not in view.voids[s] for s in group))
        for size in range(1, len(others) + 1)
        for group in combinations(others, size)
    )
