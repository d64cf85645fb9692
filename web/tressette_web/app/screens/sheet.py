"""The score sheet after a deal."""

from collections.abc import Iterator

from tressette_core.cards import ACE, SUITS, make_card, strength_of, thirds_of
from tressette_core.rules import SEATS
from tressette_core.table.match import Deal
from tressette_web.app import narration
from tressette_web.app.markup import Child, Node, h
from tressette_web.app.narration import thirds_figure
from tressette_web.app.screens import cards
from tressette_web.app.screens.widgets import button, buttons, figures, icon_button
from tressette_web.app.state import State

ACES = [make_card(suit, ACE) for suit in SUITS]


def score_sheet(state: State) -> Node:
    game, words = state.game, state.words
    heading, sentence = narration.outcome(game, words)
    columns = [dict(_column(game.deal, seat)) for seat in SEATS]
    rows = [[words(f"sheet.{row}"), *(column[row] for column in columns)] for row in columns[0]]
    if game.practice:
        note = sentence
    elif game.mode == "streak" and game.is_played_out:
        note = words(f"streak.{game.result}", n=state.streak.current)
    else:
        note = ""
    return h(
        "section.sheet",
        game.result == "won"
        and h("div.laurels", (cards.face(cards.look(state), ace) for ace in ACES)),
        h("h2", heading, id="sheet-title"),
        h(
            "div.scroll",
            note and h("p.note", note),
            figures(["", words("you"), words("computer")], rows, "figures.tally"),
            buttons(_follow_ups(state)),
            _install_offer(state),
        ),
        button("next", words(_next_label(state)), kind="primary", id="next"),
        aria_labelledby="sheet-title",
    )


def _column(deal: Deal, seat: int) -> Iterator[tuple[str, str]]:
    position = deal.position
    taken = [card for trick in position.tricks if trick.winner == seat for card in trick.cards]
    aces = sum(strength_of(card) == ACE for card in taken)
    dropped = position.thirds[seat] % 3
    yield "aces", str(aces)
    yield "thirds", thirds_figure(sum(thirds_of(c) for c in taken if strength_of(c) != ACE))
    yield "last_trick", str(int(position.tricks[-1].winner == seat))
    yield "rounding", ("−" if dropped else "") + thirds_figure(dropped)
    if deal.rules.accusi:
        yield "accusi", str(deal.accusi[seat])
    yield "total", str(position.points[seat] + deal.accusi[seat])


def _next_label(state: State) -> str:
    game = state.game
    if game.practice:
        return "next.puzzle" if game.practice.kind == "puzzle" else "next.back"
    return "next.match" if game.is_played_out else "next.deal"


def _follow_ups(state: State) -> Child:
    words, practice = state.words, state.game.practice
    return (
        button("review", words("review")),
        button("again", words("again"))
        if practice
        else (button("fairness", words("fairness")), button("swap", words("swap"))),
        practice and practice.kind == "daily" and button("share-daily", words("share.daily")),
    )


def _install_offer(state: State) -> Child:
    words = state.words
    if not (state.install_way and state.settings.offer_install):
        return None
    return h(
        "div.offer",
        h("p", words("install.offer")),
        button("install", words("install")),
        icon_button("close", words("dismiss"), value="offer"),
    )
