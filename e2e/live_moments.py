"""The screens of a live table, which takes several devices: played natively, and kept as drawn."""

from tests.live.pages import Club
from tressette_web.model.friends.evening import PHRASES
from tressette_web.model.table.faces import FACES

NAMES = "Anna", "Bruno", "Pina", "Pina"


def _evening(language, game):
    club = Club()
    host = club.open(f"host={game}&target=11&level=easy", language)
    link = host.invitation
    guests = [club.open(link, language) for _ in range(1 if game == "two" else 3)]
    guest, last = guests[0], guests[-1]
    for phone, name, face in zip((host, *guests), NAMES, (*FACES[:3], ""), strict=False):
        phone.act("name", name)
        phone.act("face", face)
    yield "the host's lobby", host
    host.press("close")
    yield "a reminder", host
    host.act("home")
    yield "a reminder over the Menu", host
    host.press("live")
    host.press("start")
    club.play_until(lambda: guest.state.sitting.view.plays[4:] and guest.state.awaits_player)
    host.press("say")
    yield "your turn", guest
    caller = club.open(link, language)
    caller.act("name", "Annunziata")
    yield "knocking", caller
    yield "a knock", host
    host.press("live-knock")
    yield "which seat", host
    host.press("decline")
    yield "turned down", caller
    caller.close()
    club.play_deal()
    host.press("phrases")
    yield "phrases", host
    host.press("close")
    for phone, phrase in zip(guests, PHRASES[::-1], strict=False):
        phone.act("say", phrase)
    guest.press("next")
    yield "ready", host
    yield "waiting", guest
    last.close()
    club.wait(62)
    yield "offline", host
    last.reopened()
    club.play_match()
    yield "the tally", host
    host.act("friends")
    yield "with friends", host
    host.press("close")
    host.press("gather")
    host.press("pick")
    yield "between matches", host
    host.press("stand-up")
    host.press("confirm")
    yield "the evening is over", club.at_table[0]
    for phone in list(club.phones):
        phone.close()


def live_moments(language):
    """Each is a name, a State, and the table and the panel as they were drawn."""
    for game in ("two", "pairs"):
        for name, phone in _evening(language, game):
            if game == "pairs" or not phone.panel:  # which is much the same for two
                yield f"{game}, {name}", phone.state, phone.host.table, phone.host.panel
