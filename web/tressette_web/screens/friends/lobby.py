"""The lobby of a live table: who has sat down, the invitation, and the host's button to deal."""

from collections.abc import Sequence

from tressette_core.variants import variant_of
from tressette_web.model.friends.addresses import is_loopback
from tressette_web.model.friends.lobby import Lobby, Place, Trouble
from tressette_web.screens.friends.meeting import name_field
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import button, buttons, portrait
from tressette_web.words import house_rules
from tressette_web.words.catalogue import Words

_SIDES = {2: ("bottom", "top"), 4: ("bottom", "right", "top", "left")}
_QUIET_ZONE = 4  # the white margin that a reader needs, in modules
_OF_THE_RELAY = (Trouble.NO_RELAY, Trouble.PASSWORD_REFUSED, Trouble.TOPICS_REFUSED)
_MAY_PASS = (*_OF_THE_RELAY, Trouble.UNANSWERED, Trouble.OTHER_VERSION)


def lobby(
    words: Words,
    table: Lobby,
    name: str = "",
    link: str = "",
    qr: Sequence[Sequence[bool]] = (),
    picked: int | None = None,
) -> Child:
    """`picked` is the seat of the guest whom the host is about to move or remove."""
    if table.trouble:
        return _trouble(words, table.trouble)
    if not table.places:
        return h("p.knocking", words("live.knocking"), role="status"), _leave(words, table)
    guest = next((each for each in table.friends if each.seat == picked), None)
    has_guests = bool(table.friends)
    start = button(
        "start", words("live.deal"), kind="primary", id="start", disabled=None if has_guests else ""
    )
    return (
        _felt(words, table, guest),
        guest and _moves(words, table, guest),
        table.is_host and _invitation(words, link, qr),
        name_field(words, name),
        h("p.aside.waits", words(_note(table)), role="status", data_key="note"),
        h("div.go-ahead", _leave(words, table), table.is_host and start, data_key="go"),
    )


def _note(table: Lobby) -> str:
    if not table.is_host:
        is_host_away = any(each.is_host and each.is_away for each in table.places)
        return "live.host_away" if is_host_away else "live.host_deals"
    if not table.friends:
        return "live.nobody_yet"
    return "live.empty_seats" if len(table.friends) + 1 < len(table.places) else "live.all_here"


def _leave(words: Words, table: Lobby) -> Node:
    return button("stand-up", words("live.close" if table.is_host else "live.leave"))


def _trouble(words: Words, trouble: Trouble) -> Child:
    offers_a_set = trouble in (*_OF_THE_RELAY, Trouble.NOT_OFFERED, Trouble.INSECURE)
    return (
        h("p", words(f"live.trouble.{trouble}"), role="alert", id="panel-question"),
        offers_a_set and h("p", words("live.set_instead")),
        buttons(
            button("stand-up" if trouble in _MAY_PASS else "close", words("live.give_up")),
            offers_a_set and button("friends", words("live.play_a_set"), kind="primary"),
        ),
    )


def _felt(words: Words, table: Lobby, picked: Place | None) -> Node:
    def place(side: str, each: Place) -> Node:
        who, is_friend = each.who, each in table.friends
        label = words("live.computer") if who.is_computer else words.name(who)
        face = portrait(who if who.is_computer else who._replace(name=label))
        mark = is_friend and h(
            "small", " " + words("live.is_away" if each.is_away else "live.is_here")
        )
        kind = classes(f"place.at-{side}", away=each.is_away)
        if table.is_host and is_friend:
            parts = face, h("b", label), mark
            return button("pick", parts, value=each.seat, kind=kind, aria_pressed=each == picked)
        return h(f"div.{kind}", face, h("b", label), mark)

    rules = table.rules
    terms = (
        h("b", words(f"live.game.{rules.game}")),
        h("span", " " + house_rules.summary(rules, words)),
    )
    change = h("u", " " + words("live.change"))
    return h(
        f"div.lobby.for-{len(table.places)}",
        map(place, _SIDES[len(table.places)], table.places),
        button("terms", terms, change, kind="terms") if table.is_host else h("p.terms", terms),
        data_key="felt",
    )


def _moves(words: Words, table: Lobby, guest: Place) -> Node:
    has_partners = len(variant_of(table.rules).sides) < len(table.places)

    def label(side: str) -> str:
        return words("live.to.partner" if side == "top" and has_partners else f"live.to.{side}")

    places = list(zip(_SIDES[len(table.places)], table.places, strict=True))[1:]
    moves = (button("move", label(side), value=each.seat) for side, each in places if each != guest)
    remove = button("remove", words("live.remove"))
    name = words.name(guest.who)
    return h("div.buttons.moves", moves, remove, role="group", aria_label=name, data_key="moves")


def _invitation(words: Words, link: str, qr: Sequence[Sequence[bool]]) -> Node:
    return h(
        "div.invitation",
        _qr_code(words, qr),
        h(
            "div",
            h("h3", words("live.invite")),
            h("p", words("live.invite.here" if is_loopback(link) else "live.invite.about")),
            button("invite", words("live.send"), id="invite", data_link=link),
        ),
        data_key="invitation",
    )


def _qr_code(words: Words, rows: Sequence[Sequence[bool]]) -> Node:
    dark = ((x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    corner, side = -_QUIET_ZONE, len(rows) + 2 * _QUIET_ZONE
    return h(
        "svg.qr",
        h("path", d="".join(f"M{x} {y}h1v1h-1z" for x, y in dark)),
        viewBox=f"{corner} {corner} {side} {side}",
        role="img",
        aria_label=words("live.qr"),
    )
