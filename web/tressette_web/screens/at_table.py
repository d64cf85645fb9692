"""What a live table adds to the table's own screen: badges, the tally, and its buttons."""

from collections.abc import Sequence

from tressette_web.model.friends.evening import YOUR_TURN, Evening, Presence, TallyLine
from tressette_web.model.state import State, Waiting
from tressette_web.model.table.cast import Who
from tressette_web.model.table.players import Role
from tressette_web.model.table.turning import YOU
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, icon, portrait
from tressette_web.words.catalogue import Words


def _evening(state: State) -> Evening | None:
    evening, sitting = state.evening, state.sitting
    is_of_it = evening and sitting.mode.is_live and len(evening.badges) == len(sitting.players)
    return evening if is_of_it else None


def badges(state: State, words: Words, seat: int) -> Child:
    if not (evening := _evening(state)):
        return None
    presence, is_ready, phrase = evening.badges[seat]
    is_ready = is_ready and state.is_at_result and evening.is_playing
    name = presence if presence is not Presence.HERE else "ready" if is_ready else ""
    return (
        bool(name) and h(f"span.badge.is-{name}", words(f"live.badge.{name}")),
        phrase and h("span.speech.phrase", words(f"phrase.{phrase}")),
    )


def tools(state: State, words: Words) -> Child:
    """Beside the hand."""
    if not (evening := _evening(state)) or state.is_covered:
        return None
    sitting = state.sitting
    is_theirs = not (sitting.is_deal_over or sitting.is_held) and (
        sitting.players[sitting.view.turn].role is Role.ELSEWHERE
    )
    is_off = not is_theirs or bool(evening.badges[YOU].phrase)
    nudge = icon("say"), h("span.word", words(f"phrase.{YOUR_TURN}"))
    way_out = icon("leave"), h("span.word", words("live.end" if evening.is_host else "tool.leave"))
    return (
        button("say", nudge, value=YOUR_TURN, kind="tool", aria_disabled=is_off or None),
        button("stand-up", way_out, kind="tool", id=None if evening.is_in_panel else "leave"),
    )


def offers(state: State, words: Words) -> Child:
    """On the score sheet. The button for phrases repeats this person's own."""
    if not (evening := _evening(state)):
        return None
    said = evening.badges[YOU].phrase
    may_gather = evening.is_host and state.sitting.is_played_out
    return (
        evening.is_playing
        and button("phrases", f"“{words(f'phrase.{said}')}”" if said else words("live.say")),
        may_gather and button("gather", words("live.gather")),
        leave(words, evening.is_host, has_hook=not evening.is_in_panel),
    )


def next_label(state: State, words: Words) -> str:
    """For `#next`, where it does not deal at once."""
    if not (evening := _evening(state)):
        return ""
    if not evening.is_playing:
        return words("live.give_up" if evening.is_over else "live.to_seats")
    return words("live.ready") if evening.badges[YOU].is_ready else ""


def tally_in_brief(state: State, words: Words) -> Child:
    """Under the slate, when a match is over: each person's face and wins."""
    evening = _evening(state)
    if not (evening and evening.tally and state.sitting.is_played_out):
        return None

    def entry(who: Who, wins: int) -> Node:
        name = h("span.unseen", words.name(who) + " ")
        return h("li", _face(words, who), name, h("b", str(wins)), data_wins=wins)

    people = (entry(each.who[0], each.wins) for each in evening.tally if len(each.who) == 1)
    hook = None if evening.is_in_panel else "tally"
    return h("div.wins-so-far", h("p", words("live.tally.wins")), h("ul", people), id=hook)


def leave(words: Words, is_host: bool, has_hook: bool) -> Node:
    label = words("live.end" if is_host else "live.leave")
    return button("stand-up", label, id="leave" if has_hook else None)


def _face(words: Words, who: Who) -> Node:
    return portrait(who._replace(name=words.name(who)))


def tally(words: Words, lines: Sequence[TallyLine]) -> Child:
    def line(each: TallyLine) -> Node:
        names = words.listed(map(words.name, each.who))
        is_pair = len(each.who) > 1
        return h(
            "tr",
            h(
                "th",
                h("span", (_face(words, who) for who in each.who), h("span", names)),
                scope="row",
            ),
            h("td.wins", str(each.wins)),
            h("td", str(each.played)),
            **{"data-pair-wins" if is_pair else "data-wins": each.wins},
        )

    head = (h("th", words(f"live.tally.{name}"), scope="col") for name in ("title", "won", "of"))
    return bool(lines) and h(
        "table.honours",
        h("thead", h("tr", head)),
        h("tbody", map(line, lines)),
        id="tally",
        data_key="tally",
    )


def reminder(waiting: Waiting | None) -> Child:
    """Above a panel, which covers the table's own."""
    if not waiting:
        return None
    ways = (button(each.action, each.label, value=each.value or None) for each in waiting.choices)
    return h("div.reminder", h("p", waiting.text), ways, data_key="reminder")
