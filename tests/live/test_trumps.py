"""Marafone among friends: one names trumps while the others wait, and all hear the same."""

from tests.live.pages import Club
from tests.web.harness import walk


def trumps_shown(phone):
    nodes = (each.attributes for each in walk(phone.host.table))
    return next((each["data-suit"] for each in nodes if each.get("id") == "trumps"), None)


def names_trumps_after_a_reload(club, chooser):
    (other,) = set(club.phones) - {chooser}
    club.wait(2)
    assert "is choosing trumps" in other.table
    assert not other.buttons("name-trumps") + chooser.buttons("hint")
    other.act("name-trumps", "d")
    chooser = chooser.reopened()
    club.wait(5)
    assert (chooser.state.phase, trumps_shown(other)) == ("name-trumps", None)
    chooser.press("name-trumps", "s")
    club.wait(2)
    assert list(map(trumps_shown, club.phones)) == ["s", "s"]
    assert "names swords as trumps." in " ".join(other.host.said[-3:])
    assert chooser.state.phase == "your-turn"


def test_host_and_guest_each_name_trumps_in_turn():
    club, choosers = Club(), set()
    club.seated("host=marafone&level=easy&target=51")
    for _ in range(4):
        club.play_until(lambda: any(each.state.awaits_player for each in club.phones))
        for chooser in [each for each in club.phones if each.state.phase == "name-trumps"]:
            names_trumps_after_a_reload(club, chooser)
            choosers.add(chooser.state.settings.name)
        if len(choosers) == 2:
            break
        club.play_deal()
        for phone in club.phones:
            phone.press("next")
    assert choosers == {"Anna", "Bruno"}
    for phone in list(club.phones):
        phone.close()
