"""All that has been entered. A tap on any of it is the action "correct", with the entry's index."""

from collections.abc import Sequence

from tressette_core.coach.asking.recollection import TELLER, Entry, Recollection, Step
from tressette_web.model.table.scene import in_hand_order
from tressette_web.screens import cards
from tressette_web.screens.cards import Look
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import button, section
from tressette_web.words import asking, narration

#: A trick's cards and draws, each with its index among the entries.
Round = Sequence[tuple[int, Entry]]


def rounds(told: Recollection) -> list[Round]:
    fallen = [each for each in enumerate(told.entries) if each[1].step in (Step.PLAY, Step.DRAW)]
    plays = [at for at, (_, entry) in enumerate(fallen) if entry.step is Step.PLAY]
    starts = plays[:: len(told.variant.seats)]
    return [fallen[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]


def trick(look: Look, told: Recollection, number: int, entries: Round) -> Node:
    """In the order of play, with an empty place for each card that is still to fall."""
    words, variant, view = look.words, told.variant, told.view
    names, look = asking.names(variant, words), look._replace(is_small=True)
    winner = view.tricks[number].winner if number < len(view.tricks) else None

    def whose(step: Step, seat: int) -> str:
        if step is Step.PLAY:
            return names[seat]
        return words("ask.drew.you" if seat == TELLER else "ask.drew.other")

    def laid(index: int, entry: Entry) -> Node:
        takes = entry.step is Step.PLAY and entry.seat == winner
        said = entry.word and words(f"signal.{entry.word}")
        heard = ["", words.card(entry.cards[0], "name"), *[words("ask.takes")] * takes]
        return button(
            "correct",
            h(
                classes("span.slot", winner=takes),
                cards.face(look, entry.cards[0]),
                said and h("span.tag", said),
            ),
            h("span.whose", whose(entry.step, entry.seat)),
            h("span.unseen", ", ".join(heard)),
            value=index,
            kind="place",
        )

    def to_come(order: int) -> Node:
        is_next = order == len(entries) and told.step is not Step.ACCUSI
        name = whose(
            told.step if winner is not None else Step.PLAY,
            variant.next_seat(view.trick_leader, order),
        )
        empty = h("span.slot", h("span.card")), h("span.whose", name)
        return h(classes("span.place.empty", next=is_next), empty, aria_hidden=True)

    is_drawing = told.step is Step.DRAW and number == len(view.tricks) - 1
    return h(
        "div.a-trick",
        (laid(*each) for each in entries),
        map(to_come, range(len(entries), len(variant.seats) * (1 + is_drawing))),
        role="group",
        aria_label=words("review.trick.short", n=number + 1),
        data_key=number,
    )


def hand(look: Look, told: Recollection) -> Node:
    look = look._replace(is_small=True)

    def slot(card: int) -> Node:
        name, index = look.words.card(card, "name"), told.dealt.index(card)
        return button("correct", cards.face(look, card), value=index, kind="slot", aria_label=name)

    slots = map(slot, in_hand_order(told.dealt))
    return h("div.as-dealt", slots, role="group", aria_label=look.words("ask.cards"))


def record(look: Look, told: Recollection) -> Child:
    if told.leader is None:
        return None
    words = look.words
    said = (
        button("correct", asking.described(told, entry, words), value=index, kind="way")
        for index, entry in enumerate(told.entries)
        if entry.step in (Step.LEADER, Step.TRUMPS, Step.ACCUSI)
    )
    own = [narration.declaration(each, words) for each in told.view.declared[TELLER]]
    return section(
        words("ask.record"),
        h("p", h("small", words("ask.record.about"))),
        hand(look, told),
        bool(own) and h("p.own-accusi", words("ask.told.own", what=words.listed(own))),
        said,
        (trick(look, told, *each) for each in enumerate(rounds(told))),
    )
