"""What the lobby and the screen for friends share: this person's name and face, and the link."""

from functools import lru_cache

from tressette_web.model.friends.addresses import QrCode, is_loopback
from tressette_web.model.table.cast import Who
from tressette_web.model.table.faces import FACES
from tressette_web.screens.friends.meeting import name_field
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, buttons, portrait
from tressette_web.words.catalogue import Words

_QUIET_ZONE = 4  # the white margin that a reader needs, in modules


def name_and_face(words: Words, name: str, face: str) -> Child:
    def option(key: str) -> Node:
        picture, label = portrait(Who("you", face=key)), words(f"face.{key}")
        chosen = key == face
        return button(
            "face", picture, value=key, kind="face", aria_label=label, aria_pressed=chosen
        )

    faces = map(option, FACES)
    return (
        name_field(words, name),
        h("div.own-faces", faces, role="group", aria_label=words("live.face"), data_key="faces"),
    )


def invitation(words: Words, link: str, qr: QrCode, copied: bool | None) -> Node:
    """`copied` is how the last try went."""
    return h(
        "div.invitation",
        _qr_code(words, qr),
        h(
            "div",
            h("h3", words("live.invite")),
            h("p", words("live.invite.here" if is_loopback(link) else "live.invite.about")),
            buttons(
                button("invite", words("live.send"), id="invite", data_link=link),
                button("copy", words("live.copied" if copied else "live.copy"), aria_live="polite"),
            ),
        ),
        copied is False and h("p.by-hand", words("share.failed"), " ", h("code", link)),
        data_key="invitation",
    )


@lru_cache(1)
def _qr_code(words: Words, rows: QrCode) -> Node:
    dark = ((x, y) for y, row in enumerate(rows) for x, is_dark in enumerate(row) if is_dark)
    corner, side = -_QUIET_ZONE, len(rows) + 2 * _QUIET_ZONE
    return h(
        "svg.qr",
        h("path", d="".join(f"M{x} {y}h1v1h-1z" for x, y in dark)),
        viewBox=f"{corner} {corner} {side} {side}",
        role="img",
        aria_label=words("live.qr"),
    )
