"""Starting a set, sending a result, comparing two, and the list of earlier sets."""

from collections.abc import Callable, Sequence

from tressette_core.table.match import Deal
from tressette_web.model.friends.standings import Listed, Rivalry, SetResult, first_difference
from tressette_web.model.modes import FREE_PLAY, SETS
from tressette_web.model.sets import LENGTHS, CardSet
from tressette_web.model.table.cast import Who
from tressette_web.model.table.turning import US, YOU
from tressette_web.screens import cards
from tressette_web.screens.cards import Look
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.new_match import opponents
from tressette_web.screens.table.results.standings import name_of
from tressette_web.screens.table.trumps import badge
from tressette_web.screens.widgets import button, buttons, figures, options, row, section
from tressette_web.words.catalogue import Words


def new_set(words: Words, card_set: CardSet) -> Child:
    games = ((each.name, words(f"mode.{FREE_PLAY[each].name}")) for each in SETS)
    lengths = ((each, words("set.deals", n=each)) for each in LENGTHS)
    return (
        h("p", words("set.about")),
        options("game", games, card_set.game, aria_label=words("rules.game")),
        options("deals", lengths, card_set.deals, aria_label=words("set.length")),
        opponents(words, card_set.variant, card_set.level),
        buttons(
            button("invite", words("offer.share-set")),
            button("sit", words("set.play"), kind="primary", id="sit"),
        ),
    )


def earlier(
    words: Words,
    sets: Sequence[Listed],
    count: int,
    rivals: Sequence[Rivalry],
    date_of: Callable[[int], str],
) -> Child:
    """`sets` are the latest of `count`."""

    def entry(each: Listed) -> Node:
        title = words("set.to_play")
        if each.points is not None:
            key = "set.placed" if each.friends else "set.made"
            title = words(key, n=each.points, place=each.place, of=len(each.friends) + 1)
        game = words(f"mode.{FREE_PLAY[each.set.variant].name}")
        names = ", ".join(name_of(name, words) for name in each.friends)
        note = " · ".join(filter(None, (words.date(date_of(each.time), "short"), game, names)))
        return row("open-set", title, note, value=str(each.set))

    head = ["", *(words(f"set.record.{way}") for way in ("won", "drawn", "lost"))]
    records = ([name_of(name, words), *map(str, ways)] for _, name, *ways in rivals)
    return (
        bool(sets) and h("div.ways", map(entry, sets)),
        count > len(sets) and buttons(button("more-sets", words("set.more"))),
        bool(rivals) and section(words("set.record"), figures(head, records)),
    )


def comparison(look: Look, own: SetResult, other: SetResult, rivalry: Rivalry) -> Child:
    words = look.words
    names = words.name(Who("you")), name_of(other.name, words)

    def deal(index: int, ours: Deal, theirs: Deal) -> Node:
        points = (
            f"{name} {each.position.points[US]}"
            for name, each in zip(names, (ours, theirs), strict=True)
        )
        return section(
            f"{words('deal.number', n=index + 1)}: {', '.join(points)}",
            _parting(look, ours, theirs, names),
            buttons(
                button("review-ours", words("set.review.ours"), value=index),
                button("review-theirs", words("set.review.theirs", name=names[1]), value=index),
            ),
        )

    _, _, won, drawn, lost = rivalry
    pairs = zip(own.match.deals, other.match.deals, strict=True)
    return (
        h("p.final", f"{names[0]} {own.points}, {names[1]} {other.points}"),
        h("p", words("set.record.against", name=names[1], won=won, drawn=drawn, lost=lost)),
        not other.is_same_computer and h("p", words("set.other_computer", names=names[1])),
        (deal(index, *pair) for index, pair in enumerate(pairs)),
    )


def _other_trumps(words: Words, deals: Sequence[Deal], names: Sequence[str]) -> Child:
    whose = "you" if deals[0].leader == YOU else "computer"
    named = (
        h("figure", deal.trumps is not None and badge(words, deal.trumps), h("figcaption", name))
        for name, deal in zip(names, deals, strict=True)
    )
    return h("p", words(f"set.other_trumps.{whose}")), h("div.plays", named)


def _parting(look: Look, ours: Deal, theirs: Deal, names: Sequence[str]) -> Child:
    words, index = look.words, first_difference(ours, theirs)
    if ours.trumps != theirs.trumps:
        return _other_trumps(words, (ours, theirs), names)
    if index is None:
        return h("p", words("set.same_cards"))
    before = ours.rewound(index).position
    whose = "you" if before.turn == YOU else "computer"

    def play(name: str, deal: Deal) -> Node:
        card, signal = deal.moves[index]
        face = cards.shown(look, card, tag=signal and words(f"said.{signal}"))
        return h("figure", face, h("figcaption", name))

    return (
        h("p", words(f"set.parted.{whose}", n=len(before.tricks) + 1)),
        h("div.plays", map(play, names, (ours, theirs))),
    )
