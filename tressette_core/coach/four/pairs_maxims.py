"""The maxims of a club, for four in pairs."""

from collections.abc import Iterator

from tressette_core.cards import ACE, KING, THREE, TWO, Card, Cards, strength_of, suit_of, thirds_of
from tressette_core.coach.four.maxims import Maxim, MaximCase
from tressette_core.coach.four.sight import PARTNER, THEM, US, Sight
from tressette_core.coach.reasons.suits import above, ace_of, in_suit, is_ace, is_low

#: The last trick is worth planning for with this many cards in hand.
LAST_CARDS = 4
#: With this many cards of a suit in other hands, its first round seldom draws a high one.
UNTOUCHED = 5
#: With fewer than this, the suit's Ace may fall to a winner.
GUARDED = 4
#: With so many cards in hand, there is time to set a suit up before cashing.
EARLY = 7
LONG = 4


def _beats_ace(card: Card) -> bool:
    return strength_of(card) > ACE


def _is_worthless(card: Card) -> bool:
    return not thirds_of(card)


def _promising(sight: Sight) -> Cards:
    """The leads that work on a suit with a high card in it, though not yet the best."""

    def works(card: Card) -> bool:
        held = sight.suit(card)
        is_high = len(held) > 1 and strength_of(held[-1]) >= KING and not sight.is_top(held[-1])
        return is_high and not is_ace(card) and not sight.partner_lacks(card)

    return tuple(filter(works, sight.plain))


def _save_ace(sight: Sight) -> Iterator[MaximCase]:
    aces = sight.cards(is_ace) if sight.trick else ()
    for ace in aces:
        if sight.takers[ace] == THEM:
            yield MaximCase("ace_dropped", sight.but(*aces), (ace,), ace)
        elif sight.takers[ace] == US and not sight.is_top(ace):
            yield MaximCase("ace_home", (ace,), sight.but(*aces), above(sight.out, ace)[0])


def _ace_in_danger(sight: Sight) -> Iterator[MaximCase]:
    for ace in () if sight.trick else sight.cards(is_ace):
        if threats := sight.threats(ace):
            yield MaximCase("ace_led", sight.cards(is_low), (ace,), threats[0])


def _return_suit(sight: Sight) -> Iterator[MaximCase]:
    called = sight.cards(sight.returns_suit)
    yield MaximCase(
        "returned", called, sight.cards(lambda c: c not in called and not sight.wins(c))
    )
    led = {suit_of(each.cards[0]) for each in sight.view.tricks if each.leader == sight.partner}
    back = tuple(c for c in sight.plain if suit_of(c) in led and not sight.partner_lacks(c))
    if not sight.trick:
        yield MaximCase("led_back", back, tuple(c for c in sight.but(*back) if not sight.wins(c)))


def _third_hand_high(sight: Sight) -> Iterator[MaximCase]:
    if len(sight.trick) == 2 and not sight.is_discarding:
        top = max(sight.legal)
        if sight.answers_busso(top) and sight.takers[top] != THEM:
            yield MaximCase("busso_answered", (top,), sight.but(top))
        elif PARTNER not in sight.takers.values():
            aces = sight.cards(lambda c: is_ace(c) and sight.goes_ahead(c))
            yield MaximCase("third_ace", aces, sight.cards(is_low))
            high = sight.cards(lambda c: c == top and thirds_of(c) == 1 and sight.goes_ahead(c))
            yield MaximCase(
                "third_high",
                high,
                sight.cards(lambda c: _is_worthless(c) or not sight.goes_ahead(c)),
            )


def _load_partner(sight: Sight) -> Iterator[MaximCase]:
    """A card that can take a trick of its own, or guards one that can, is not asked for."""

    def is_spare(card: Card) -> bool:
        is_idle = is_ace(card) or is_low(max(sight.suit(card)))
        return is_idle and bool(thirds_of(card)) and not sight.is_top(card)

    given = sight.cards(lambda card: sight.takers[card] == PARTNER)
    yield MaximCase("loaded", tuple(filter(is_spare, given)), tuple(filter(_is_worthless, given)))


def _take_points(sight: Sight) -> Iterator[MaximCase]:
    if sight.pot:
        lost = sight.cards(lambda card: sight.takers[card] == THEM)
        yield MaximCase("points_taken", sight.cards(sight.wins), lost)
    for ace in filter(is_ace, sight.trick):
        if PARTNER not in sight.takers.values() and sight.holder(min(sight.legal)) != sight.partner:
            ahead = in_suit(sight.cards(sight.goes_ahead), ace)
            yield MaximCase("ace_fought", ahead, sight.but(*ahead), ace)


def _keep_last(sight: Sight) -> Iterator[MaximCase]:
    tops = tuple(filter(sight.is_master, sight.hand))
    if sight.trick and len(sight.hand) <= LAST_CARDS and len(tops) == 1 and tops[0] in sight.legal:
        yield MaximCase("last_winner", sight.but(*tops), tops, tops[0])


def _spare_tops(sight: Sight) -> Iterator[MaximCase]:
    """A 2 or a 3 is for a trick that needs it."""
    if not sight.trick or sight.is_discarding:
        return
    low = sight.cards(is_low)
    enough = sight.cards(lambda c: not _beats_ace(c) and sight.takers[c] in (US, PARTNER))
    for top in sight.cards(_beats_ace):
        if enough:
            yield MaximCase("low_enough", enough, (top,), top)
        elif ace_of(top) in sight.out and len(sight.trick) != 2:
            yield MaximCase("catcher", low, (top,), ace_of(top))


def _hold_three(sight: Sight) -> Iterator[MaximCase]:
    for three in () if sight.trick else sight.cards(lambda card: strength_of(card) == THREE):
        two = three - 1
        if two in sight.out and len(in_suit(sight.out, three)) >= UNTOUCHED:
            others = sight.cards(lambda c: is_low(c) or (sight.wins(c) and strength_of(c) < THREE))
            yield MaximCase("three_led", others, (three,), two)


def _keep_tops(sight: Sight) -> Iterator[MaximCase]:
    """The best card of a suit that has long to run can wait, while another suit is set up."""
    if sight.trick:
        return
    is_early, others = len(sight.hand) >= EARLY, _promising(sight)
    for top in filter(sight.is_top, sight.plain):
        low = tuple(c for c in sight.plain if is_early and is_low(c) and not sight.is_top(c))
        if len(in_suit(sight.out, top)) < GUARDED:
            continue
        if ace_of(top) in sight.out:
            yield MaximCase("catcher_led", tuple(sorted({*others, *low})), (top,), ace_of(top))
        elif is_early:
            yield MaximCase("way_in", others, (top,), top)


def _keep_good(sight: Sight) -> Iterator[MaximCase]:
    if not sight.trick:
        return
    losers = sight.cards(lambda card: is_low(card) and not sight.is_top(card))
    aces = sight.cards(lambda card: is_ace(card) and sight.takers[card] != THEM)
    for card in sight.cards(lambda card: not sight.goes_ahead(card) and not is_ace(card)):
        if sight.is_top(card) or _beats_ace(card):
            yield MaximCase("high_thrown", (*losers, *aces), (card,), card)
    if sight.is_discarding:
        for ace in filter(sight.is_master, aces):
            exposed = (each for each in aces if not sight.is_top(each))
            yield MaximCase("master_ace", (*losers, *exposed), (ace,), ace)
        good = sight.cards(lambda card: sight.is_top(max(sight.suit(card))) and not is_ace(card))
        for top in filter(sight.is_top, good):
            spare = tuple(card for card in losers if card not in good)
            yield MaximCase("good_suit", spare, in_suit(good, top), max(sight.suit(top)))


def _keep_guard(sight: Sight) -> Iterator[MaximCase]:
    """A high card needs a companion to give up to each higher card that is still out."""
    for top in sight.cards(lambda card: not is_low(card)) if sight.is_discarding else ():
        guards = tuple(filter(is_low, sight.suit(top)))
        if top == max(sight.suit(top)) and len(sight.suit(top)) == len(above(sight.out, top)) + 1:
            idle = sight.cards(lambda c: _is_worthless(c) and is_low(max(sight.suit(c))))
            spare = tuple(c for c in idle if not sight.is_top(max(sight.suit(c))))
            yield MaximCase("guard", spare, guards, top)


def _give_nothing(sight: Sight) -> Iterator[MaximCase]:
    for case, taker in (("nothing_given", THEM), ("nothing_risked", None)):
        behind = sight.cards(
            lambda card: sight.holder(card) not in (sight.view.seat, sight.partner)
        )
        lost = [card for card in behind if sight.takers[card] == taker]
        yield MaximCase(case, tuple(filter(_is_worthless, lost)), tuple(filter(thirds_of, lost)))


def _cash_in_time(sight: Sight) -> Iterator[MaximCase]:
    """A winner can wait for its Ace only while the suit has many cards out."""
    if sight.trick:
        return
    winners = sight.cards(sight.wins)
    ripe = tuple(card for card in winners if ace_of(card) not in sight.out)
    yield MaximCase("cashed", ripe, sight.but(*winners))
    for card in winners:
        if card not in ripe and len(in_suit(sight.out, card)) < GUARDED:
            yield MaximCase("ace_drawn", (card,), sight.but(*winners), ace_of(card))


def _choose_suit(sight: Sight) -> Iterator[MaximCase]:
    if sight.trick or sight.partner is None:
        return
    view, risky = sight.view, sight.cards(lambda card: not sight.wins(card))
    said = zip(view.tricks, view.signals, strict=False)
    ours = (view.seat, sight.partner)
    theirs = {suit_of(t.cards[0]) for t, word in said if word == "busso" and t.leader not in ours}
    for case, suits in (("partner_void", view.voids[sight.partner]), ("their_suit", theirs)):
        others = tuple(card for card in sight.legal if suit_of(card) not in suits)
        for suit in sorted(suits):
            if barred := tuple(card for card in risky if suit_of(card) == suit):
                yield MaximCase(case, others, barred, barred[0])
    opened = {suit_of(each.cards[0]) for each in view.tricks if each.leader not in ours}
    fresh = tuple(c for c in sight.plain if suit_of(c) not in opened and not is_ace(c))
    for card in sight.plain:
        if suit_of(card) in opened and not sight.is_top(card):
            yield MaximCase("they_led", fresh, (card,), card)
    safe = sight.cards(lambda card: ace_of(card) in view.plays)
    for card in filter(is_low, risky):
        tops = [each for each in sight.threats(card) if not is_low(each)]
        if len(tops) > 1 and ace_of(card) in tops:
            yield MaximCase("ace_waiting", safe, (card,), ace_of(card))


def _lead_long(sight: Sight) -> Iterator[MaximCase]:
    for two in () if sight.trick else sight.cards(lambda card: strength_of(card) == TWO):
        if ace_of(two) in sight.hand and (threats := sight.threats(two)):
            yield MaximCase("three_driven", (two,), sight.but(*sight.suit(two)), threats[0])
    longest = max(len(sight.suit(card)) for card in sight.hand)
    if not sight.trick and longest >= LONG:
        long = sight.cards(lambda card: len(sight.suit(card)) == longest and is_low(card))
        short = sight.cards(lambda c: len(sight.suit(c)) < longest - 1 and not sight.wins(c))
        yield MaximCase("long_led", long, short)


#: The most telling first.
MAXIMS = (
    Maxim("save_ace", _save_ace),
    Maxim("ace_in_danger", _ace_in_danger),
    Maxim("return_suit", _return_suit),
    Maxim("third_hand_high", _third_hand_high),
    Maxim("take_points", _take_points),
    Maxim("load_partner", _load_partner),
    Maxim("keep_last", _keep_last),
    Maxim("spare_tops", _spare_tops),
    Maxim("hold_three", _hold_three),
    Maxim("keep_tops", _keep_tops),
    Maxim("ace_guard", _keep_guard),
    Maxim("keep_good", _keep_good),
    Maxim("give_nothing", _give_nothing),
    Maxim("cash_in_time", _cash_in_time),
    Maxim("choose_suit", _choose_suit),
    Maxim("lead_long", _lead_long),
)
