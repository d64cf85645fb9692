"""The end of a deal: the result, the slate between the players, and what to do next."""

from functools import cache

from tressette_core.cards import SUITS, parse_cards
from tressette_web.model.modes import ROUNDS
from tressette_web.model.state import State
from tressette_web.model.table.cast import rival_at
from tressette_web.model.table.sitting import Result, Sitting
from tressette_web.model.table.turning import US
from tressette_web.screens import at_table, cards
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.table import seats
from tressette_web.screens.table.results import bracket, count, slate, standings
from tressette_web.screens.widgets import button, buttons, icon_button, portrait
from tressette_web.words import narration
from tressette_web.words.catalogue import Words

CONFETTI = 12
_TROPHY = parse_cards("2d Ad 3d")


def score_sheet(state: State, words: Words) -> Node:
    sitting = state.sitting
    heading, sentence = narration.outcome(sitting, words)
    is_won = sitting.result is Result.WON
    is_match = not (sitting.aim or sitting.set)
    is_event = is_match and (sitting.is_played_out or narration.is_cappotto(sitting.deal))
    named = (name for name in sitting.mode.offers if name not in count.OFFERS)
    offers = [_offered(name, state, words) for name in named]
    choices = state.caption.choices if state.caption else ()
    offers += [button(each.action, each.label, value=each.value) for each in choices]
    sequel = _sequel(sitting)
    return h(
        classes(
            "section.sheet",
            won=is_won,
            event=is_event,
            broad=not _has_slate(sitting),
            ranking=bool(sitting.set) and sitting.is_played_out,
        ),
        is_won and _confetti(words.pack),
        h(
            "header",
            is_won and is_match and _trophy(sitting, words.pack),
            h("h2", heading, id="sheet-title"),
            sentence and h("p", sentence),
            sitting.mode.is_ranked and sitting.is_played_out and _climb(state, words),
            state.bracket and h("p.fixture", bracket.news(state.bracket, words, is_brief=True)),
        ),
        (seats.seat(state, words, flank) for flank in (1, 3) if len(sitting.cast) > 2),
        h("div.record", _record(state, words), at_table.tally_in_brief(state, words)),
        h(
            "div.further",
            button("count", words("panel.count"), kind="link"),
            button("last-trick", words("tool.last-trick"), kind="link"),
        ),
        h("footer", _offer(state, words), buttons(offers, at_table.offers(state, words))),
        button(
            "next", at_table.next_label(state, words) or words(sequel), kind="primary", id="next"
        ),
        aria_labelledby="sheet-title",
    )


def _sequel(sitting: Sitting) -> str:
    """The catalogue's key for what #next does."""
    if sitting.mode.is_tournament and sitting.has_ended:
        later = ROUNDS[ROUNDS.index(sitting.level) + 1 :] if sitting.result is Result.WON else ()
        return f"tournament.play.{later[0]}" if later else "tournament.new"
    return f"next.{sitting.mode.sequel}" if sitting.is_played_out else "next.deal"


def _trophy(sitting: Sitting, pack: str) -> Child:
    if sitting.mode.is_tournament:  # the draw takes the room
        return sitting.level == ROUNDS[-1] and bracket.cup()
    return h("div.trophy", cards.spread(pack, _TROPHY))


def _offered(name: str, state: State, words: Words) -> Node:
    """A result's link invites too, so it takes the place of the set's."""
    if name == "share-set" and state.standings:
        return standings.send_result(state.standings, words)
    return button(name, words(f"offer.{name}"))


@cache
def _confetti(pack: str) -> Node:
    pips = (cards.pip(pack, number % len(SUITS)) for number in range(CONFETTI))
    return h("div.confetti", (h("span", each) for each in pips))


def _climb(state: State, words: Words) -> Node:
    """The next opponent steps forward, beside the words that name them."""
    wins, sitting = state.shown_streak.current, state.sitting
    text = words(f"streak.{sitting.result}", n=wins, who=words.the(rival_at(wins)))
    return h("div.climb", portrait(rival_at(wins)), h("p", text))


def _has_slate(sitting: Sitting) -> bool:
    return not (
        sitting.aim or ((sitting.set or sitting.mode.is_tournament) and sitting.is_played_out)
    )


def _record(state: State, words: Words) -> Child:
    """The slate; or for a practice deal, what a guide has to say or the cards that were taken."""
    if _has_slate(state.sitting):
        return slate.slate(state, words)
    if state.sitting.mode.is_tournament:
        return state.bracket and bracket.on_the_sheet(state.bracket, words)
    if state.sitting.set:
        return standings.standings(state.standings, words)
    if state.caption and state.caption.text:
        text = h("p", state.caption.text)
        return h("div.note", text, tabindex=0, role="group", aria_labelledby="sheet-title")
    return count.haul(state.sitting.deal, US, words.pack)


def _offer(state: State, words: Words) -> Child:
    """One at a time."""
    settings = state.settings
    if state.is_offering_sound and not settings.sounds:
        name, accept = "sound", button("sound-on", words("sound.on"))
    elif state.device.install_way and settings.offer_install:
        name, accept = "install", button("install", words("install"))
    else:
        return None
    dismiss = icon_button("close", words("dismiss"), value="offer" if name == "install" else name)
    return h("div.offer", h("p", words(f"{name}.offer")), accept, dismiss, data_key=name)
