"""The lobby of a live table: who has sat down, the invitation, and the host's button to deal."""

from tressette_core.variants import variant_of
from tressette_web.model.friends.evening import Presence
from tressette_web.model.friends.lobby import Chair, Lobby, Trouble
from tressette_web.screens import at_table, dialogs
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import button, buttons, portrait, row
from tressette_web.words import house_rules
from tressette_web.words.catalogue import Words

_SIDES = {2: ("bottom", "top"), 4: ("bottom", "right", "top", "left")}
_OF_THE_SITE = (Trouble.NOT_OFFERED, Trouble.INSECURE)
_OF_THE_RELAY = (Trouble.NO_RELAY, Trouble.PASSWORD_REFUSED, Trouble.TOPICS_REFUSED)
_OF_A_KNOCK = (Trouble.FULL, Trouble.BEGUN, Trouble.ASKED)
#: With these the seats are still worth showing.
_MILD = (Trouble.ENDED, Trouble.HOST_UNSAVED)
_WAYS_ON = {Trouble.REMOVED: "knock-again", Trouble.TAKEN_BACK: "give-way"}


def lobby(
    words: Words,
    table: Lobby,
    name_and_face: Child = None,
    invitation: Child = None,
    picked: int | None = None,
    is_by_lot: bool = False,
) -> Child:
    """`picked` is the seat of the guest whom the host is about to move or remove."""
    if table.trouble and not (table.chairs and table.trouble in _MILD):
        return _trouble(words, table.trouble, table.trouble in _OF_A_KNOCK and name_and_face)
    leave = at_table.leave(words, table.is_host, has_hook=True)
    if not table.chairs:
        return h("p.knocking", words("live.knocking"), role="status", id="waiting"), leave
    guest = next((each for each in table.friends if each.seat == picked), None)
    is_off = None if table.company else ""
    label = words("live.deal" if table.adjourned is None else "live.play_on")
    start = button("start", label, kind="primary", id="start", disabled=is_off)
    # Until the seats of a new table are filled, the host's next step is to invite.
    is_first = table.is_host and not table.tally and len(table.friends) + 1 < len(table.chairs)
    return (
        _felt(words, table, guest),
        h("p.waits", _note(words, table, is_by_lot), role="status", id="waiting", data_key="note"),
        (_knocking(words, table, each.key) for each in table.knocks),
        _moves(words, table, guest) if guest else None,
        table.is_host and not guest and _rearranging(words, table),
        is_first and invitation,
        at_table.tally(words, table.tally),
        name_and_face,
        not is_first and invitation,
        h("div.go-ahead", leave, table.is_host and start, data_key="go"),
    )


def knock(words: Words, table: Lobby, key: str) -> Child:
    """Which seat to give. Those of people who are not there come first."""
    who = next((each.who for each in table.knocks if each.key == key), None)
    if not who:
        return dialogs.message(words("live.knock.gone"))

    def seat(side: str, chair: Chair) -> Node:
        if chair.who.is_computer:
            title, note = words("live.knock.computers"), _side(words, table, side)
        else:
            title = words("live.knock.theirs", who=words.name(chair.who))
            note = words(f"live.is.{chair.presence}")
        return row("give-seat", title, note, _portrait(words, chair), value=chair.seat)

    def is_in_use(place: tuple[str, Chair]) -> bool:
        return place[1] in table.friends and place[1].presence is Presence.HERE

    return (
        dialogs.message(words.sentence("live.knock.question", who=words.the(who))),
        h("div.ways", (seat(*each) for each in sorted(_places(table)[1:], key=is_in_use))),
        buttons(button("decline", words("live.knock.no"))),
    )


def _rearranging(words: Words, table: Lobby) -> Child:
    if table.adjourned is not None:
        return h("div.buttons", button("gather", words("live.new_match")), data_key="anew")
    may_draw = bool(table.friends) and len(table.chairs) > 2
    return may_draw and h("div.buttons", button("lots", words("live.lots")), data_key="lots")


def _knocking(words: Words, table: Lobby, key: str) -> Node:
    who = next(each.who for each in table.knocks if each.key == key)
    text = h("p", words.sentence("live.knock", who=words.the(who)), role="alert")
    answer = button("live-knock", words("live.knock.answer"), value=key)
    return h("div.reminder", text, answer, data_key=key)


def _note(words: Words, table: Lobby, is_by_lot: bool) -> str:
    if table.trouble:
        return words(
            "live.not_open" if table.trouble is Trouble.ENDED else "live.trouble.host_unsaved"
        )
    if not table.is_host:
        return words("live.host_away" if _lacks_host(table) else "live.host_deals")
    if not table.company:
        return words("live.nobody_yet")
    if is_by_lot:
        return words("live.by_lot")
    if len(table.company) < len(table.friends):
        return words("live.not_all_here")
    return words(
        "live.empty_seats" if len(table.friends) + 1 < len(table.chairs) else "live.all_here"
    )


def _trouble(words: Words, trouble: Trouble, name_and_face: Child) -> Child:
    offers_a_set = trouble in (*_OF_THE_RELAY, *_OF_THE_SITE)
    has_table = trouble not in (*_OF_THE_SITE, Trouble.UNREAD)
    hook = None if trouble in _OF_THE_SITE else "waiting"
    way_on = _WAYS_ON.get(trouble)
    return (
        h(
            "div",
            h("p", words(f"live.trouble.{trouble}"), id=hook),
            role="alert",
            id="panel-question",
        ),
        offers_a_set and h("p", words("live.set_instead")),
        name_and_face,
        buttons(
            button("stand-up" if has_table else "close", words("live.give_up"), id="leave"),
            offers_a_set and button("friends", words("live.play_a_set"), kind="primary"),
            way_on and button(way_on, words(f"live.{way_on.replace('-', '_')}"), kind="primary"),
        ),
    )


def _lacks_host(table: Lobby) -> bool:
    return any(each.is_host and each.presence is Presence.OFFLINE for each in table.chairs)


def _places(table: Lobby) -> list[tuple[str, Chair]]:
    return list(zip(_SIDES[len(table.chairs)], table.chairs, strict=True))


def _side(words: Words, table: Lobby, side: str) -> str:
    is_partner = side == "top" and variant_of(table.rules).has_partners
    return words("live.to.partner" if is_partner else f"live.to.{side}")


def _portrait(words: Words, chair: Chair) -> Node:
    who = chair.who
    return portrait(who if who.is_computer else who._replace(name=words.name(who)))


def _felt(words: Words, table: Lobby, picked: Chair | None) -> Node:
    def place(side: str, each: Chair) -> Node:
        is_friend = each in table.friends
        label = words("live.computer") if each.who.is_computer else words.name(each.who)
        # Only the host knows who else is there.
        is_known = table.trouble is not Trouble.ENDED and (each.is_host or not _lacks_host(table))
        mark = is_friend and is_known and h("small", " " + words(f"live.is.{each.presence}"))
        kind = classes(f"place.at-{side}", away=is_friend and each.presence is not Presence.HERE)
        parts = _portrait(words, each), h("b", label), mark
        if table.is_host and is_friend:
            return button("pick", parts, value=each.seat, kind=kind, aria_pressed=each == picked)
        return h(f"div.{kind}", parts)

    rules, score = table.rules, table.adjourned
    terms = (
        h("b", words(f"live.game.{rules.game}")),
        h("span", " " + house_rules.summary(rules, words)),
        h("span", " " + words("live.adjourned", score="–".join(map(str, score))))
        if score
        else None,
    )
    may_change = table.is_host and score is None
    change = h("u", " " + words("live.change"))
    return h(
        f"div.lobby.for-{len(table.chairs)}",
        (place(*each) for each in _places(table)),
        button("terms", terms, change, kind="terms") if may_change else h("p.terms", terms),
        data_key="felt",
    )


def _moves(words: Words, table: Lobby, guest: Chair) -> Node:
    free = [(side, each) for side, each in _places(table)[1:] if each != guest]
    moves = (
        button("move", _side(words, table, side), value=each.seat)
        for side, each in free * (table.adjourned is None)
    )
    remove = button("remove", words("live.remove"))
    name = words.name(guest.who)
    return h("div.buttons.moves", moves, remove, role="group", aria_label=name, data_key="moves")
