"""A tournament's draw: a column a round, narrowing to the cup."""

from tressette_web.model.modes import ROUNDS
from tressette_web.model.table.cast import Who
from tressette_web.model.tournament.bracket import Bracket
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import portrait
from tressette_web.words.catalogue import Words


def cup() -> Node:
    return h("img.cup", src="portraits/cup.svg", alt="")


def news(drawn: Bracket, words: Words, is_brief: bool = False) -> str:
    """How far this person has come and against whom, or who has the cup."""
    entrant = drawn.champion or drawn.rivals
    if entrant == drawn.own:
        return words("tournament.won", n=len(entrant))
    who, n = words.listed(map(words.the, entrant)), len(entrant)
    if not drawn.champion:
        level = ROUNDS[len(drawn.rounds) - 1]
        if is_brief:
            return words(f"tournament.waits.{level}") + "."
        strength = words(f"level.{level}")
        return words("tournament.next", round=words(f"round.{level}"), who=who, level=strength)
    return words.sentence("tournament.lost", who=who, n=n)


def bracket(drawn: Bracket, words: Words, first: int = 0) -> Node:
    """From the round `first` on, which alone has room for names."""

    def place(number: int, at: int) -> Node:
        return _place(drawn, number, at, words, is_named=number == first)

    def column(number: int, level: str) -> Node:
        places = range(0, len(drawn.rounds[0]) >> number, 2)
        ties = (h("li", place(number, at), place(number, at + 1)) for at in places)
        title = words(f"round.{level}.short")
        return h("li", h("b", title), h("ol", ties))

    winner = h("div", cup(), place(len(ROUNDS), 0))
    return h(
        classes("ol.bracket", of_pairs=len(drawn.own) > 1),
        (column(*each) for each in enumerate(ROUNDS[first:], first)),
        h("li", h("b", words("round.cup")), winner),
    )


def on_the_sheet(drawn: Bracket, words: Words) -> Node:
    """Those who are left, or at the end, the final."""
    left, label = (
        bracket(drawn, words, min(len(drawn.rounds), len(ROUNDS)) - 1),
        words("tool.bracket"),
    )
    return h("div.drawn-up", left, tabindex=0, role="group", aria_label=label)


def _place(drawn: Bracket, number: int, place: int, words: Words, is_named: bool) -> Node:
    if number >= len(drawn.rounds):
        return h("div.entrant.vacant", h("span.heads"), h("span.unseen", words("round.vacant")))
    entrant, later = drawn.rounds[number][place], drawn.rounds[number + 1 : number + 2]
    name_of = words.short_name if len(entrant) > 1 else words.name
    is_out = bool(later) and entrant not in later[0]
    return h(
        classes("div.entrant", own=entrant == drawn.own, out=is_out),
        h("span.heads", (_face(who, words) for who in entrant), _points(drawn, number, place)),
        h(
            "span.names" if is_named else "span.unseen",
            (h("span", f" {name_of(who)}") for who in entrant),
        ),
        is_out and h("span.unseen", f" ({words('round.out')}) "),
    )


def _face(who: Who, words: Words) -> Node:
    if who.is_computer:
        return portrait(who)
    return h("span.portrait.person", data_name=words.name(who), aria_hidden=True)


def _points(drawn: Bracket, number: int, place: int) -> Child:
    """This person's match is the first of its round."""
    score = drawn.scores[number] if number < len(drawn.scores) else ()
    return place < len(score) and h("b.points", str(score[place]))
