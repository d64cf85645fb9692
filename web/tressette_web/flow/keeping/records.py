"""Records on their way out of the page and into it, with no deck given away."""

from typing import Any, NamedTuple

from tressette_core.table.match import Match
from tressette_core.table.record import match_to_json
from tressette_web.flow.backstage import owner
from tressette_web.flow.keeping import history
from tressette_web.flow.session import Session
from tressette_web.model.modes import LIVE_TABLE
from tressette_web.model.table.game import Game


class Export(NamedTuple):
    name: str
    match: Match
    lacks_a_deal: bool = False  # which is still being played


async def exported(session: Session, game_id: str) -> Export | None:
    """Named for the day of its match. None if the store cannot be read."""
    game, live = await history.find(session, game_id), session.state.tables.get(LIVE_TABLE)
    if live and live.id == game_id:  # the history has only its finished deals
        name = f"tressette-record-{session.host.date(session.host.now())}.json"
        return Export(name, game.match if game else live.open, not live.is_deal_over)
    if game:
        day = game.day or session.host.date(game.ended or game.started)
        rules, deals = game.match
        shown = Match(rules, deals[:-1] if _is_secret(game) else deals)
        return Export(f"tressette-record-{day}.json", shown, _is_secret(game))
    return None


def for_a_report(session: Session) -> dict[str, Any]:
    """The game on the table, as a record that `tressette replay` reads."""
    game = owner(session).games.get(session.state.settings.table)
    if not game:
        live = session.state.tables.get(session.state.settings.table)
        return match_to_json(live.open) | {"level": live.level} if live else {}
    shareable = game.exportable()
    match = shareable.match if shareable else Match(game.match.rules)
    return match_to_json(match) | {"level": game.level, "seed": game.seed}


async def without_secrets(session: Session, match: Match) -> Match:
    """A review shows every hand, so it stops before a deal that can still be played on here."""
    shelved = [await history.find(session, each.id) for each in session.state.shelf]
    games = filter(None, (*owner(session).games.values(), *shelved))
    secret = {game.deal.deck for game in games if _is_secret(game)}
    for index, deal in enumerate(match.deals):
        if deal.deck in secret or not deal.plays:
            return Match(match.rules, match.deals[:index])
    return match


def _is_secret(game: Game) -> bool:
    """Is there a deal in play whose hidden cards would spoil a result?

    A link's cards are known already, and only the daily deal is practice with a result to keep.
    """
    has_stakes = not game.linked and (bool(game.day) or not game.mode.is_practice)
    return has_stakes and game.ended is None and not game.deal.is_over
