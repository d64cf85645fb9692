"""Starting, leaving and switching between matches, and changing their level and rules."""

from collections.abc import Awaitable, Callable

from tressette_core.ai.levels import STREAK
from tressette_core.rules import Rules
from tressette_core.variants import variant_of
from tressette_web.flow import registry
from tressette_web.flow.backstage import owner, table_task
from tressette_web.flow.host import Panel
from tressette_web.flow.jobs.tasks import Job
from tressette_web.flow.keeping import history, placing
from tressette_web.flow.session import Session
from tressette_web.flow.table import turns
from tressette_web.model.modes import FREE_PLAY, MATCH_TABLES, MODES
from tressette_web.model.settings import Terms
from tressette_web.model.state import Phase
from tressette_web.model.table.game import Game, new_game
from tressette_web.saving.links import NewMatch
from tressette_web.saving.vault import StorageError
from tressette_web.screens import dialogs
from tressette_web.words import narration


def fresh_game(session: Session, table: str) -> Game:
    mode, state, host = MODES[table], session.state, session.host
    if mode.is_ranked:
        game = new_game(mode, Rules(), f"{STREAK}{state.streak.current}", host.chance, host.now())
        return game._replace(run=state.streak.run.id or game.id)
    rules, level, _ = state.settings.terms_of(mode.variant)
    # A tournament's table is empty only once a restore has ended it.
    return new_game(FREE_PLAY[mode.variant], rules, level, host.chance, host.now())


def open_table(session: Session, table: str) -> None:
    """Go to a table that has a game on it, or that can deal one."""
    session.panels.clear()
    turns.sit_down(session, owner(session).games.get(table) or fresh_game(session, table))


def open_to_play(session: Session, table: str) -> None:
    """As `open_table`, but a match that is over, and has been seen to be, gives way to the next."""
    game, state = owner(session).games.get(table), session.state
    is_unseen = table == state.settings.table and not state.is_at_result
    if game and game.ended is not None and table in MATCH_TABLES and not is_unseen:
        session.panels.clear()
        turns.sit_down(session, fresh_game(session, table))
    elif table == state.settings.table and state.phase is not Phase.WAITING:
        session.panels.close(everything=True)
    else:
        open_table(session, table)


def open_last_table(session: Session) -> None:
    settings = session.state.settings
    open_table(session, settings.table if settings.table in owner(session).games else settings.home)


def hold_for(session: Session, job: Job) -> None:
    """No card is taken while `job` finds another table. If it stays here, play goes on."""

    async def wait() -> None:
        await job
        play_on_if_held(session)

    table_task(session).stop()
    session.work.spawn(wait())


def play_on_if_held(session: Session) -> None:
    state = session.state
    if not (table_task(session).is_running or state.settings.in_lobby or state.is_elsewhere):
        turns.carry_on(session)


def ask(session: Session, name: str, text: str, go_ahead: Callable[[], object]) -> None:
    """Put a question. Its title and its two answers are in the catalogue under `name`."""
    actions = {"confirm": lambda _: go_ahead()}
    session.panels.open(Panel(name, lambda: dialogs.question(session.words, name, text), actions))


def ask_before_abandoning(
    session: Session, table: str, go_ahead: Callable[[], object], cause: str = "new"
) -> None:
    current = owner(session).games.get(table)
    if current and current.in_progress:
        state = session.state
        is_in_sight = table == state.settings.table
        stake = narration.at_stake(
            current.sitting, state.streak.current, session.words, is_in_sight
        )
        ask(session, "abandon", f"{session.words(f'cause.{cause}')} {stake}", go_ahead)
    else:
        go_ahead()


def replace(session: Session, table: str, make: Callable[[], Game], cause: str = "new") -> None:
    """Put a new game on `table`, after asking if that abandons one in progress.

    The question opens with the catalogue's "cause.<cause>".
    """

    def go_ahead() -> None:
        old = owner(session).games.get(table)
        if old and old.in_progress:
            placing.retire(session, old)
        session.panels.clear()
        turns.sit_down(session, make())

    ask_before_abandoning(session, table, go_ahead, cause)


async def resume(session: Session, game_id: str) -> bool:
    """Bring a shelved game back. False if it cannot be read."""
    if game := await history.find(session, game_id):
        _resume(session, game)
    return game is not None


def _resume(session: Session, game: Game) -> None:
    """One in progress at its table goes on the shelf in its place."""
    words = session.words
    news = []
    if game.mode.is_ranked:
        # A streak match is shelved only when its run is not the one that counts.
        game = game.as_free_play()
        news.append(words("shelf.as_free_play"))
    old = owner(session).games.get(game.table)
    if old and old.in_progress and old.id != game.id:
        placing.shelve(session, old)
        news.append(words("shelf.swapped"))
    session.panels.clear()
    turns.sit_down(session, game)
    if news:
        session.speech.notify(" ".join(news))


def open_once_only(
    session: Session,
    table: str,
    game_id: str,
    is_it: Callable[[Game], bool],
    make: Callable[[], Awaitable[Game]],
) -> None:
    """A game of which only the first try counts: as it was left, or else new.

    Another that is in progress at its table goes on the shelf.
    """

    async def fetch() -> Game:
        earlier = owner(session).games.get(table)
        name = earlier.id if earlier and is_it(earlier) else game_id
        try:
            game = await history.look_up(session, name) or (await make())._replace(id=name)
        except StorageError:
            # It may have been played, so this try keeps an id of its own and replaces nothing.
            game = await make()
        earlier = owner(session).games.get(table)
        if earlier and earlier.in_progress and earlier.id != game.id:
            placing.shelve(session, earlier)
        # One that an earlier release logged as abandoned goes on from where it stopped.
        return game if game.is_played_out else game._replace(ended=None)

    turns.prepare(session, fetch)


def new_match(session: Session) -> None:
    """From practice or a set, this goes back to the match that was left, and abandons nothing."""
    state = session.state
    if state.sitting.mode.is_tournament:
        registry.action["another-round"](session, "")
    elif state.sitting.table not in MATCH_TABLES:
        open_table(session, state.settings.home)
    else:
        table = owner(session).game.table
        replace(session, table, lambda: fresh_game(session, table))


def start_linked(session: Session, link: NewMatch) -> None:
    rules, level, deck, leader = link
    mode, host = FREE_PLAY[variant_of(rules)], session.host

    def make() -> Game:
        game = new_game(mode, rules, level, host.chance, host.now(), deck, leader)
        return game._replace(linked=deck is not None)

    replace(session, mode.table, make, "link")


def start(session: Session, terms: Terms) -> None:
    """A match of free play under these terms, which its game then keeps."""
    table = FREE_PLAY[variant_of(terms.rules)].table

    def make() -> Game:
        session.choose(session.state.settings.with_terms(terms))
        return fresh_game(session, table)

    replace(session, table, make)


def set_level(session: Session, level: str) -> None:
    """From the next card."""
    state, words = session.state, session.words
    if not state.sitting.mode.is_free:
        session.speech.tell(narration.why_fixed(state.sitting.mode, words))
        return
    game = owner(session).game
    terms = state.settings.terms_of(game.variant)
    session.choose(state.settings.with_terms(terms._replace(level=level)))
    if game.ended is None:
        placing.put(session, game.at_level(level))
    session.speech.tell(words("level.now", level=narration.level_name(level, words)))
    if state.phase in (Phase.WAITING, Phase.FAILED):
        turns.carry_on(session)
    else:
        session.save()


def clear_unbegun(session: Session) -> None:
    """Free-play matches that were dealt under other settings, and never begun, are dealt anew."""
    for table, game in owner(session).games.items():
        rules, level, _ = session.state.settings.terms_of(game.variant)
        is_unbegun = game.mode.is_free and not game.is_touched and not game.linked
        if is_unbegun and (game.match.rules, game.level) != (rules, level):
            placing.clear(session, table)
