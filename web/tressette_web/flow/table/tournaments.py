"""Finding the tournament that is being played, and dealing its matches."""

from tressette_core.rules import Rules
from tressette_core.variants import variant_of
from tressette_web.flow.backstage import owner, storage
from tressette_web.flow.keeping import history
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables, turns
from tressette_web.model.keeping.summary import summarise
from tressette_web.model.keeping.tournaments import Tournament, tournaments_of
from tressette_web.model.modes import ROUNDS, TOURNAMENTS, Mode
from tressette_web.model.table.game import Game, new_game
from tressette_web.model.tournament.seeding import bracket_of
from tressette_web.saving import entries
from tressette_web.saving.vault import StorageError


def drawn_afresh(session: Session, mode: Mode) -> Tournament:
    """Nothing is kept of it until its first match is dealt."""
    return Tournament(f"{mode.name}-{session.host.chance.getrandbits(64):016x}")


async def on_the_table(session: Session, mode: Mode) -> Tournament | None:
    game = owner(session).games.get(mode.table)
    return game and (await _read(session, mode, game.run)).get(game.run)


async def in_progress(session: Session, mode: Mode) -> Tournament | None:
    """The one on the table, or else the latest, which a restore may have brought."""
    if (seated := await on_the_table(session, mode)) and not seated.is_over:
        return seated
    found = (await _read(session, mode, mode.name)).values()
    return next((each for each in reversed(found) if not each.is_over), None)


async def rules_of(session: Session, mode: Mode, tournament: Tournament) -> Rules:
    """As they stood on entering."""
    game = await history.find(session, tournament.matches[-1].id) if tournament.matches else None
    return game.match.rules if game else session.state.settings.rules(mode.variant)


def play(session: Session, mode: Mode, instead: Tournament | None = None) -> None:
    """Go on with the tournament in progress. If there is none, enter `instead`, or a new one."""

    async def fetch() -> Game:
        if (seated := owner(session).games.get(mode.table)) and seated.in_progress:
            return seated
        tournament = await in_progress(session, mode) or instead or drawn_afresh(session, mode)
        begun = await history.find(session, tournament.next_match)
        if begun and begun.mode != mode:  # it went on as free play, and cannot come back
            tournament, begun = drawn_afresh(session, mode), None
        return begun or _match(session, tournament, await rules_of(session, mode, tournament))

    turns.prepare(session, fetch, is_quick=True)


def start_again(session: Session, mode: Mode) -> None:
    """After asking, as that loses the match on the table."""

    def make() -> Game:
        rules = session.state.settings.rules(mode.variant)
        return _match(session, drawn_afresh(session, mode), rules)

    tables.replace(session, mode.table, make)


def fill_in(session: Session, tournament: Tournament) -> None:
    """For the score sheet of its match."""
    owner(session).become(
        session.state.with_bracket(bracket_of(tournament, session.state.sitting.variant))
    )
    session.show()


def _match(session: Session, tournament: Tournament, rules: Rules) -> Game:
    variant, host = variant_of(rules), session.host
    game = new_game(TOURNAMENTS[variant], rules, ROUNDS[tournament.wins], host.chance, host.now())
    rivals = tuple(who.character for who in bracket_of(tournament, variant).rivals)
    return game._replace(id=tournament.next_match, run=tournament.id, rivals=rivals)


async def _read(session: Session, mode: Mode, prefix: str) -> dict[str, Tournament]:
    """Those whose ids begin so. Without the store, the match on the table tells enough."""
    try:
        stored = await history.read(session, entries.SUMMARY + prefix)
        matches = await history.summaries_in(session, storage(session).vault, stored)
    except StorageError:
        matches = []
    if game := owner(session).games.get(mode.table):
        matches = [*(each for each in matches if each.id != game.id), summarise(game)]
    return tournaments_of(matches)
