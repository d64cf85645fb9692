"""Records on their way out of the page and into it, with no deck given away."""

from typing import Any, NamedTuple

from tressette_core.table.match import Match
from tressette_core.table.record import match_to_json, write_record
from tressette_web.flow.backstage import owner
from tressette_web.flow.keeping import history
from tressette_web.flow.session import Session
from tressette_web.model.modes import RETRY, SWAP
from tressette_web.model.table.game import Game


class File(NamedTuple):
    name: str
    text: str


async def exported(session: Session, game_id: str) -> File | None:
    """Named for the day of its match. None if the store cannot be read."""
    if game := await history.find(session, game_id):
        day = game.day or session.host.date(game.ended or game.started)
        return File(f"tressette-record-{day}.json", write_record(_shareable(game)))
    return None


def for_a_report(session: Session) -> dict[str, Any]:
    """The game on the table, as a record that `tressette replay` reads."""
    game = owner(session).games.get(session.state.settings.table)
    if not game:
        return {}
    return match_to_json(_shareable(game)) | {"level": game.level, "seed": game.seed}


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
    """A deal that is played again from its review has been seen already."""
    is_seen = game.mode.has_open_cards or game.mode in (RETRY, SWAP)
    return game.ended is None and not game.deal.is_over and not is_seen


def _shareable(game: Game) -> Match:
    shareable = game.exportable()
    return shareable.match if shareable else Match(game.match.rules)
