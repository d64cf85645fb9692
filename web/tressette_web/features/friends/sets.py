"""Sets: starting one, sending a result, taking in a friend's, and comparing the two."""

from tressette_core.table.match import Match
from tressette_web.features import links, sharing
from tressette_web.features.learning.review import Reviewing
from tressette_web.flow.friends import set_store, sets
from tressette_web.flow.host import Panel
from tressette_web.flow.keeping import history
from tressette_web.flow.registry import action, way_to_meet
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.model.friends.standings import SetResult, listed, rivalries
from tressette_web.model.modes import SETS
from tressette_web.model.sets import CardSet
from tressette_web.model.table.cast import Cast, Who, cast_against
from tressette_web.saving.set_format import set_link
from tressette_web.screens import cards
from tressette_web.screens.friends import sets as screens
from tressette_web.screens.friends.meeting import name_field
from tressette_web.screens.markup import Child, h
from tressette_web.screens.table.results.standings import name_of
from tressette_web.screens.widgets import button, buttons, row, section

#: At first. Each tap on "Earlier sets" shows three times as many.
SETS_LISTED = 8


@action("new-set")
def start_a_set(session: Session, _: str) -> None:
    sitting, seed = session.state.sitting, f"{session.host.chance.getrandbits(40):010x}"
    variant = sitting.variant if sitting.variant in SETS else next(iter(SETS))
    level = session.state.settings.terms_of(variant).level
    chosen = (sitting.set or CardSet("", variant.name, level=level))._replace(seed=seed)

    def choose(card_set: CardSet) -> None:
        nonlocal chosen
        chosen = card_set
        session.show()

    actions = {
        "game": lambda game: choose(chosen._replace(game=game)),
        "deals": lambda count: choose(chosen._replace(deals=int(count))),
        "against": lambda level: choose(chosen._replace(level=level)),
        "invite": lambda _: _invite(session, chosen),
        "sit": lambda _: sets.sit_down(session, chosen),
    }
    session.panels.open(Panel("new-set", lambda: screens.new_set(session.words, chosen), actions))


@action("share-set")
def invite_to_this_set(session: Session, _: str) -> None:
    if card_set := session.state.sitting.set:
        _invite(session, card_set)


def _invite(session: Session, card_set: CardSet) -> None:
    sharing.share(session, session.words("set.invitation", n=card_set.deals), set_link(card_set))
    session.work.spawn(sets.note_invitation(session, card_set))


@action("open-set")
def open_set(session: Session, name: str) -> None:
    seed, game, deals, level = name.split("-")
    sets.sit_down(session, CardSet(seed, game, int(deals), level))


@action("standings")
def show_standings(session: Session, _: str) -> None:
    session.work.for_position(sets.show_standings(session))


@links.sets("sets")
def follow(session: Session, link: CardSet | SetResult) -> None:
    if isinstance(link, SetResult):
        _receive(session, link)
    else:
        sets.sit_down(session, link)


@way_to_meet("sets")
def among_the_ways_to_meet(session: Session) -> Panel:
    earlier: Child = None
    most, revision = SETS_LISTED, -1

    async def read() -> None:
        nonlocal earlier
        entries = await set_store.index(session)
        found = *listed(entries, most), rivalries(entries)
        earlier = screens.earlier(session.words, *found, session.host.date)
        session.show()

    def show_more(_: str) -> None:
        nonlocal most
        most *= 3
        session.work.spawn(read())

    def body() -> Child:
        nonlocal revision
        if revision != history.revision(session):  # as when a link was sent from the next panel
            revision = history.revision(session)
            session.work.spawn(read())
        words = session.words
        start = row("new-set", words("set.start"), words("set.start.about"))
        return section(words("set.title"), start, earlier)

    return Panel("sets", body, {"more-sets": show_more})


def _receive(session: Session, result: SetResult) -> None:
    """It goes into the standings whatever happens to the table meanwhile."""

    async def keep() -> None:
        is_new, words = await sets.receive(session, result), session.words
        sets.sit_down(session, result.set)
        if result.person != session.state.settings.person:
            key = "set.received" if is_new else "set.received_before"
            session.speech.notify(words.sentence(key, name=name_of(result.name, words)))

    tables.hold_for(session, keep())


@action("send-result")
def send_result(session: Session, _: str) -> None:
    # Not the name as it is typed: tidied, it would lose the space between two words.
    name_before = session.state.settings.name

    def body() -> Child:
        words = session.words
        send = button("send", words("set.send"), kind="primary")
        name = name_field(words, name_before)
        return name, buttons(send), h("p.aside", words("set.send.about"))

    def send(_: str) -> None:
        if standings := session.state.standings:
            session.panels.close()
            sharing.share(session, session.words("set.sent"), standings.link.partition("#")[2])

    actions = {"name": lambda text: sets.rename(session, text), "send": send}
    session.panels.open(Panel("send-result", body, actions))


def _cast_of(session: Session, result: SetResult) -> Cast:
    cast = cast_against(result.set.variant, result.set.level)
    if result.is_own:
        return cast
    friend = Who("guest", result.name or session.words("set.nameless"))
    return friend, *(each._replace(is_partner=False) for each in cast[1:])


@action("compare")
def compare(session: Session, person: str) -> None:
    standings = session.state.standings
    if not standings:
        return
    own, other = standings.own, next(each for each in standings.results if each.person == person)
    rivalry = next(each for each in standings.rivalries if each.person == person)

    def review(result: SetResult, index: str) -> None:
        deal = result.match.deals[int(index)].alone()
        match, cast = Match(deal.rules, (deal,)), _cast_of(session, result)
        Reviewing(session, match, None, result.set.level, is_whole=False, cast=cast).open()

    def body() -> Child:
        return screens.comparison(cards.look(session.state, session.words), own, other, rivalry)

    actions = {
        "review-ours": lambda index: review(own, index),
        "review-theirs": lambda index: review(other, index),
    }
    session.panels.open(Panel("compare", body, actions))
