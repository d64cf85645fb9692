"""The table. The cards on it come from the player's View, so no hidden card can reach the page."""

from collections.abc import Iterator
from functools import cache, lru_cache

from tressette_core.cards import Card, format_card
from tressette_core.claim import can_claim
from tressette_core.position import Trick
from tressette_core.rules import SEATS, TRICKS, next_seat
from tressette_core.view import View
from tressette_web.app import narration
from tressette_web.app.game import COMPUTER, YOU
from tressette_web.app.markup import Child, Node, classes, h
from tressette_web.app.narration import WHO
from tressette_web.app.screens import bars, cards, sheet
from tressette_web.app.screens.widgets import button, icon, icon_button
from tressette_web.app.state import State
from tressette_web.app.words import Words

# Unseen marks in the trick, by which a card knows where to fly.
_PLACES = [h(f"span.place.for-{who}") for who in WHO]


def table(state: State) -> Node:
    game, words = state.game, state.words
    view = game.deal.view(YOU)
    is_over = state.is_deal_shown_over
    selector = f"main.table.{state.settings.pack}"
    return h(
        classes(selector, over=is_over or state.is_elsewhere, declaring=_declaring(state, view)),
        h("h1.unseen", "Tressette"),
        bars.navigation(state),
        bars.scoreboard(state, view),
        _news(state, view),
        h("div.zone.theirs", _opponent(state, view)),
        h("div.middle", _stock(state, view), _trick(state, view), _aids(state, view)),
        _lines(state, view),
        h("div.zone.yours", _hand(state, view)),
        state.is_elsewhere
        and h(
            "section.sheet.elsewhere",
            h("h2", words("elsewhere")),
            button("take-over", words("take_over"), kind="primary"),
        ),
        is_over and sheet.score_sheet(state),
        bars.controls(state),
        data_position=state.position_at_rest,
        data_speed=state.settings.speed,
    )


def hand_on_screen(state: State, view: View) -> list[Card]:
    """The player's cards in the order of the keys 1 to 0."""
    coming = _undrawn(state, view)
    return cards.in_hand_order(card for card in view.hand if card not in coming)


def _undrawn(state: State, view: View) -> tuple[Card, ...]:
    """While a finished trick is on show, its draws are in the stock. Then they come singly."""
    if state.holding_trick:
        return view.tricks[-1].draws
    return view.tricks[-1].draws[1:] if state.drawing else ()


def _just_drawn(state: State, view: View) -> tuple[Card, ...]:
    if state.holding_trick or not view.tricks:
        return ()
    return () if state.settings.purist and not state.showing_draws else view.tricks[-1].draws


def _hand(state: State, view: View) -> Node:
    look, fresh = cards.look(state), _just_drawn(state, view)
    legal = view.legal if state.phase == "your-turn" else ()
    slots = [
        _hand_slot(look, card, bool(legal), card in legal, card in fresh, card == state.raised)
        for card in hand_on_screen(state, view)
    ]
    return cards.fan(slots, id="hand", aria_label=state.words("hand.you"), data_count=len(slots))


@lru_cache(cards.RECENT_SLOTS)
def _hand_slot(
    look: cards.Look, card: Card, is_your_turn: bool, playable: bool, drawn: bool, raised: bool
) -> Node:
    name = look.words.card(card, "name")
    barred = is_your_turn and not playable
    return h(
        classes("button.slot", playable=playable, barred=barred, drawn=drawn, raised=raised),
        cards.face(look, card),
        type="button",
        data_card=format_card(card),
        aria_label=look.words("just_drawn", card=name) if drawn else name,
        aria_disabled=not playable,
    )


def _opponent(state: State, view: View) -> Node:
    coming, fresh = _undrawn(state, view), _just_drawn(state, view)
    held = [card for card in view.shown if card not in coming]
    count = len(held) + view.hidden_count
    practice = state.game.practice
    if practice and practice.kind == "puzzle":
        held += view.unseen
    elif state.settings.purist:
        declared = [card for each in view.declared[COMPUTER] for card in each.cards]
        held = [card for card in held if card in declared or card in fresh]
    # Backs come first, so where a face-up card stands says nothing of the hidden ones.
    backs = count - len(held)
    return cards.fan(
        [h("span.slot.hidden", cards.back(state.settings.pack), aria_hidden=True)] * backs,
        (cards.shown(state, card, drawn=card in fresh) for card in cards.in_hand_order(held)),
        id="opponent",
        aria_label=state.words("hand.computer", n=backs),
        data_count=count,
        data_backs=backs,
    )


def _stock(state: State, view: View) -> Node:
    words = state.words
    count = view.stock_count + len(_undrawn(state, view))
    if count:
        pile: Child = cards.back(state.settings.pack), h("b.count", str(count), aria_hidden=True)
        return h("div.stock", pile, id="stock", role="img", aria_label=words("stock", n=count))
    if state.phase == "your-turn" and can_claim(view):
        return h("div.stock", button("claim", words("claim"), kind="primary"), id="stock")
    return h("div.stock.empty", h("span", words("stock.empty")), id="stock")


def _trick(state: State, view: View) -> Node:
    words = state.words
    last = view.tricks[-1] if state.holding_trick else None
    played = last.cards if last else view.trick
    leader = last.leader if last else next_seat(view.turn, -len(played))

    def slot(order: int, card: Card) -> Node:
        seat = next_seat(leader, order)
        flags = {WHO[seat]: True, "winner": last and last.winner == seat}
        return cards.shown(state, card, narration.played(seat, card, words), **flags)

    slots = (slot(order, card) for order, card in enumerate(played))
    taken = _taken(state, view.tricks[-1]) if state.showing_draws else ()
    return h(
        "div.trick", _PLACES, slots, taken, id="trick", role="group", aria_label=words("trick")
    )


def _taken(state: State, trick: Trick) -> Iterator[Node]:
    """Only pictures, on their way to the winner."""
    for order, card in enumerate(trick.cards):
        selector = f"span.slot.for-{WHO[next_seat(trick.leader, order)]}.to-{WHO[trick.winner]}"
        picture = cards.face(cards.look(state), card)
        yield h(selector, picture, aria_hidden=True, data_key=format_card(card))


def _aids(state: State, view: View) -> Node:
    game, words = state.game, state.words
    aids = [_aid(words, "last-trick", bool(view.tricks))]
    if state.settings.tracker:
        aids.append(_aid(words, "tracker", True))
    if game.mode == "free":
        aids.append(_aid(words, "hint", state.phase == "your-turn"))
        aids.append(_aid(words, "undo", bool(game.your_plays)))
    return h(classes("div.aids", crowded=len(aids) > 3), aids)


@cache
def _aid(words: Words, action: str, enabled: bool) -> Node:
    label = h("span.word", words(f"aid.{action}"))
    return button(action, icon(action), label, kind="aid", aria_disabled=not enabled)


def _lines(state: State, view: View) -> Node:
    words = state.words
    if state.holding_trick:
        status = narration.taken(view.tricks[-1], words)
    elif state.phase == "your-turn":
        status = words("turn.you.reply" if view.trick else "turn.you.lead")
    else:
        status = words("turn.computer") if view.turn == COMPUTER else ""
    if state.remark:
        detail = [state.remark]
    elif _just_drawn(state, view):
        detail = narration.draws(view.tricks[-1], words)
    elif state.game.practice and not state.holding_trick:
        detail = [narration.aim(state.game, words)]
    else:
        detail = []
    return h(
        "div.lines",
        h(classes("p.status", yours=state.phase == "your-turn"), status, id="status", tabindex=-1),
        h("p.detail", (h("span", each + " ") for each in detail), id="draws"),
    )


def _news(state: State, view: View) -> Node:
    """Messages above the cards. A first-deal tip gives way to anything else there is to read."""
    words = state.words
    messages = []

    def dismissible(text: str, label: str, value: str) -> Node:
        return h("div.message", h("p", text), icon_button("close", words(label), value=value))

    if state.notice:
        messages.append(dismissible(state.notice, "dismiss", "notice"))
    if _declaring(state, view):
        messages.append(h("div.message.accusi", h("p", " ".join(narration.accusi(view, words)))))
    if not messages and not state.remark and (tip := _tip(state, view)):
        messages.append(dismissible(tip, "tips.off", "tips"))
    return h("div.news", messages, id="news")


def _declaring(state: State, view: View) -> bool:
    return any(view.accusi) and len(view.plays) < len(SEATS) and not state.is_elsewhere


def _tip(state: State, view: View) -> str:
    if not state.settings.tips or state.game.practice or state.is_elsewhere:
        return ""
    tricks = len(view.tricks) - state.holding_trick
    if tricks == TRICKS // 2:
        return state.words("tip.stock")
    if tricks < 2:
        return state.words(("tip.order", "tip.draws")[tricks])
    has_replied = any(trick.leader == COMPUTER for trick in view.tricks[2:tricks])
    leads = view.tricks[tricks - 1].winner == COMPUTER
    return state.words("tip.follow") if leads and not has_replied else ""
