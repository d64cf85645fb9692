"""What a live table waits for, in words: for those who sit at it, and for whoever looks away."""

from collections.abc import Iterable

from tressette_web.live import showing
from tressette_web.live.host_party import PATIENCE_SECONDS, HostParty
from tressette_web.live.letters import Person, Report
from tressette_web.live.line import Party
from tressette_web.model.friends.evening import Presence
from tressette_web.model.friends.lobby import Lobby, Trouble
from tressette_web.model.state import Choice, Waiting
from tressette_web.words.catalogue import Words


def at_the_table(
    words: Words, party: Party, report: Report, lobby: Lobby, is_ready: bool
) -> Waiting | None:
    """`is_ready` says that this person is, for the next deal."""
    names, progress = names_in(words, report), report.progress

    def say(key: str, people: Iterable[Person], *choices: Choice) -> Waiting:
        who = [words.the(showing.who_is(each, names)) for each in people]
        return Waiting(words.sentence(key, who=words.listed(who), n=len(who)), choices)

    if lobby.trouble:
        return _trouble(words, lobby.trouble, is_on_sheet=not (progress and progress.view))
    if lobby.knocks:
        return _knock(words, lobby)
    awaited = showing.awaited(report)
    for presence in (Presence.OFFLINE, Presence.ELSEWHERE):
        if away := {seat: each for seat, each in awaited.items() if each.presence is presence}:
            return say(f"live.waiting.{presence}", away.values(), *_ways_out(words, party, away))
    others = showing.others(report).values()
    if not (progress and report.is_playing):
        return say("live.seating", (each for each in others if each.is_host))
    if progress.view:
        return Waiting(words("live.held")) if progress.is_held and not progress.is_asked else None
    if is_ready and awaited:
        return say("live.waiting", awaited.values())
    if offline := [e for e in others if e.presence is Presence.OFFLINE and not e.is_replaced]:
        return say("live.is_offline", offline)
    if gone := [each for each in others if each.presence is Presence.LEFT]:
        return say("live.left", gone)
    return None


def reminder(words: Words, lobby: Lobby) -> Waiting | None:
    """A guest is not called to a table whose host is offline."""
    go = (Choice(words("live.go_back"), "live"),)
    if lobby.knocks:
        return _knock(words, lobby)
    here = [each for each in lobby.friends if each.presence is not Presence.OFFLINE]
    if lobby.is_host:
        who = [words.the(each.who) for each in here if each.presence is Presence.HERE]
        key = "live.reminder.company" if who else "live.reminder.open"
        return Waiting(words.sentence(key, who=words.listed(who), n=len(who)), go)
    if not any(each.is_host for each in here):
        return None
    return Waiting(words("live.reminder.dealt" if lobby.is_playing else "live.reminder.seat"), go)


def names_in(words: Words, report: Report) -> showing.Names:
    return showing.names_in(report, words("name.guest"))


def _trouble(words: Words, trouble: Trouble, is_on_sheet: bool) -> Waiting:
    key = "live.offline" if trouble is Trouble.NO_RELAY else f"live.trouble.{trouble}"
    is_over = trouble in (Trouble.ENDED, Trouble.DELETED)
    choices = [Choice(words("live.give_way"), "give-way")] * (trouble is Trouble.TAKEN_BACK)
    choices += [Choice(words("live.leave"), "stand-up")] * (is_over and not is_on_sheet)
    return Waiting(words(key), tuple(choices), is_trouble=not is_over)


def _knock(words: Words, lobby: Lobby) -> Waiting:
    key, who = lobby.knocks[0]
    answer = Choice(words("live.knock.answer"), "live-knock", key)
    return Waiting(words.sentence("live.knock", who=words.the(who)), (answer,))


def _ways_out(words: Words, party: Party, seats: Iterable[int]) -> list[Choice]:
    """Once someone has been away for a minute."""
    if isinstance(party, HostParty):
        overdue = list(filter(party.may_replace, seats))[:1]
        return [Choice(words("live.replace"), "replace", str(seat)) for seat in overdue]
    is_overdue = party.post.silence(party.post.host_key) >= PATIENCE_SECONDS
    return [Choice(words("live.leave"), "stand-up")] * is_overdue
