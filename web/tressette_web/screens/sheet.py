"""The score sheet after a deal: the cards that counted, then the match."""

from collections.abc import Iterator

from tressette_core.cards import ACE, Card, strength_of, thirds_of
from tressette_core.rules import DEAL_POINTS
from tressette_core.table.match import Deal
from tressette_web.model.cast import rival_at
from tressette_web.model.scene import in_hand_order
from tressette_web.model.sitting import Result
from tressette_web.model.state import State
from tressette_web.screens import cards, slate
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import button, buttons, icon_button, portrait
from tressette_web.words import narration
from tressette_web.words.catalogue import Words


def score_sheet(state: State, words: Words) -> Node:
    sitting = state.sitting
    heading, sentence = narration.outcome(sitting, words)
    names = narration.side_names(sitting.variant, sitting.cast, words)
    hauls = (_haul(sitting.deal, side, name, words) for side, name in enumerate(names))
    offers = [button(name, words(f"offer.{name}")) for name in sitting.mode.offers]
    choices = state.caption.choices if state.caption else ()
    offers += [button(each.action, each.label, value=each.value) for each in choices]
    sequel = f"next.{sitting.mode.sequel}" if sitting.is_played_out else "next.deal"
    return h(
        classes("section.sheet", won=sitting.result is Result.WON),
        h("h2", heading, id="sheet-title"),
        h(
            "div.scroll",
            _note(state, words, sentence),
            h(classes("div.hauls", many=len(names) > 2), hauls),
            not sitting.aim and h("div.account", slate.slate(state, words)),
            buttons(offers),
            _install_offer(state, words),
            tabindex=0,
            role="group",
            aria_labelledby="sheet-title",
        ),
        button("next", words(sequel), kind="primary", id="next"),
        aria_labelledby="sheet-title",
    )


def _note(state: State, words: Words, sentence: str) -> Child:
    sitting = state.sitting
    if sitting.aim:
        dated = sitting.day and words("daily.of", date=words.date(sitting.day))
        taught = state.caption and state.caption.text and h("p", state.caption.text)
        return h("div.note", dated and h("p.aside", dated), h("p", sentence), taught)
    if not sitting.is_played_out:
        return None
    return h(
        "div.note",
        h("p.final", sentence.rstrip(".")),
        sitting.mode.is_ranked and _climb(state, words),
    )


def _climb(state: State, words: Words) -> Node:
    wins, sitting = state.shown_streak.current, state.sitting
    rival = rival_at(wins)
    text = words(f"streak.{sitting.result}", n=wins, who=words.the(rival))
    return h("p.climb", portrait(rival), h("span", text))


def _haul(deal: Deal, side: int, name: str, words: Words) -> Node:
    tricks = [t for t in deal.position.tricks if deal.variant.side_of(t.winner) == side]
    counting = in_hand_order(card for trick in tricks for card in trick.cards if thirds_of(card))
    aces = [card for card in counting if strength_of(card) == ACE]
    thirds = [card for card in counting if card not in aces]

    def strip(some: list[Card]) -> Child:
        faces = (h("span.slot", cards.plain_face(words.pack, card)) for card in some)
        return bool(some) and h("div.fan", faces)

    return h(
        "div.haul",
        h("h3", name),
        h("div.strips", strip(aces), strip(thirds)),
        h("p", _sum(deal, side, len(aces), len(thirds), words)),
    )


def _sum(deal: Deal, side: int, aces: int, thirds: int, words: Words) -> Iterator[Node | str]:
    position, variant = deal.position, deal.variant
    took_last = variant.side_of(position.tricks[-1].winner) == side
    takes_rest = took_last and variant.lowest_wins
    terms = [
        aces and words("sum.aces", n=aces),
        thirds and words("sum.thirds", n=thirds),
        took_last and words("sum.last_and_rest" if takes_rest else "last_trick"),
        deal.accusi[side] and words("slate.accusi", n=deal.accusi[side]),
    ]
    is_cappotto = sum(position.points) > DEAL_POINTS
    yield " + ".join(term for term in terms if term) or words("sum.nothing")
    yield f" → {words('sum.cappotto')}: " if is_cappotto else " = "
    yield h("b", str(narration.gains(deal)[side]))
    if (dropped := position.thirds[side] % 3) and not (takes_rest or is_cappotto):
        yield h("small", f" ({words('slate.rest', figure=narration.thirds_figure(dropped))})")


def _install_offer(state: State, words: Words) -> Child:
    if not (state.device.install_way and state.settings.offer_install):
        return None
    return h(
        "div.offer",
        h("p", words("install.offer")),
        button("install", words("install")),
        icon_button("close", words("dismiss"), value="offer"),
    )
