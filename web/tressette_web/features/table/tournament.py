"""A tournament: looking at the draw, entering, and going on from round to round."""

from tressette_core.variants import VARIANTS
from tressette_web.features import home
from tressette_web.flow.host import Panel
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.flow.table import tournaments
from tressette_web.model.keeping.tournaments import Tournament
from tressette_web.model.modes import ROUNDS, TOURNAMENTS, Mode
from tressette_web.model.table.sitting import Result
from tressette_web.model.tournament.seeding import bracket_of
from tressette_web.screens.markup import Child, h
from tressette_web.screens.table.results import bracket
from tressette_web.screens.widgets import button, buttons
from tressette_web.words import house_rules


@action("tournament")
def look_at_the_draw(session: Session, game: str) -> None:
    mode = TOURNAMENTS[VARIANTS[game]]

    async def fetch() -> None:
        found = await tournaments.in_progress(session, mode)
        await _open(session, mode, found or tournaments.drawn_afresh(session, mode))

    session.work.for_panel(fetch())


@action("bracket")
def look_from_the_table(session: Session, _: str) -> None:
    async def fetch() -> None:
        if found := await tournaments.on_the_table(session, sitting.mode):
            await _open(session, sitting.mode, found)

    sitting = session.state.sitting
    if session.state.is_at_result or not sitting.has_ended:  # the table tells a result first
        session.work.for_panel(fetch())


@action("play-tournament")
def play(session: Session, game: str) -> None:
    tournaments.play(session, TOURNAMENTS[VARIANTS[game]])


@action("another-round")
def go_on(session: Session, _: str) -> None:
    sitting = session.state.sitting
    if sitting.in_progress:
        tournaments.start_again(session, sitting.mode)
    else:
        tournaments.play(session, sitting.mode)


@action("fill-bracket")
def fill_in(session: Session, game_id: str) -> None:
    async def fetch() -> None:
        if found := await tournaments.on_the_table(session, sitting.mode):
            tournaments.fill_in(session, found)
            assert session.state.bracket
            session.host.announce(bracket.news(session.state.bracket, session.words))

    sitting = session.state.sitting
    if sitting.id == game_id and sitting.has_ended:
        session.work.for_position(fetch())


async def _open(session: Session, mode: Mode, tournament: Tournament) -> None:
    rules = await tournaments.rules_of(session, mode, tournament)
    drawn = bracket_of(tournament, mode.variant)
    await session.host.sleep(0)  # making the draw and showing it are a task each
    seated = session.state.tables.get(mode.table)
    is_dealt = bool(seated and seated.in_progress)
    step = (
        "new" if tournament.is_over else "resume" if is_dealt else f"play.{ROUNDS[tournament.wins]}"
    )

    def body() -> Child:
        words = session.words
        return (
            h("p.fixture", bracket.news(drawn, words), id="panel-question"),
            bracket.bracket(drawn, words),
            buttons(
                button("confirm", words(f"tournament.{step}"), kind="primary", id="confirm"),
                is_dealt and button("withdraw", words("tournament.new")),
            ),
            h("p.aside", house_rules.summary(rules, words), " ", words("tournament.rules")),
        )

    actions = {
        "confirm": lambda _: tournaments.play(
            session, mode, None if tournament.is_over else tournament
        ),
        "withdraw": lambda _: tournaments.start_again(session, mode),
    }
    session.panels.open(Panel(mode.name, body, actions))


@home.note("tournament")
def note(session: Session, game: str) -> str:
    """The round that waits, where the table tells."""
    sitting, words = session.state.tables.get(TOURNAMENTS[VARIANTS[game]].table), session.words
    if sitting and sitting.result in (Result.UNFINISHED, Result.WON):
        for level in ROUNDS[ROUNDS.index(sitting.level) + sitting.has_ended :]:
            return words(f"tournament.waits.{level}")
    return words("tournament.about")
