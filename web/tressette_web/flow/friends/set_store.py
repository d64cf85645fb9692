"""The stored sets. Lists and records come from one small index, so that nothing is replayed."""

from tressette_core.ai.thinking import Thinking
from tressette_web.flow.backstage import storage
from tressette_web.flow.keeping import history
from tressette_web.flow.session import Session
from tressette_web.model.friends.standings import IndexEntry, SetResult
from tressette_web.model.sets import CardSet
from tressette_web.saving import set_format
from tressette_web.saving.set_format import INDEX, PREFIX, Kept
from tressette_web.saving.vault import StorageError


async def results(session: Session, card_set: CardSet) -> list[SetResult]:
    found, _ = await _read(session, f"{PREFIX}{card_set}/")
    return [each for each in found if isinstance(each, SetResult)]


async def index(session: Session) -> list[IndexEntry]:
    """Made again from the results whenever it is missing."""
    vault = storage(session).vault
    stored, _ = await _texts(session, INDEX)
    if (found := set_format.index_from_text(stored.get(INDEX, ""))) is not None:
        return found
    revision = vault.revision
    kept, is_whole = await _read(session, PREFIX)
    found = list(map(set_format.entry_of, kept))
    if is_whole and vault.revision == revision:
        vault.stage(set_format.for_index(found))
        session.save()
    return found


async def keep(session: Session, kept: Kept) -> None:
    """Together with the index, so that the two cannot disagree."""
    stored, is_whole = await _texts(session, INDEX)
    vault = storage(session).vault
    found = set_format.index_from_text(vault.with_unwritten(INDEX, stored).get(INDEX, ""))
    changes = set_format.for_kept(kept) | {INDEX: None}
    if found is not None and is_whole:
        new = set_format.entry_of(kept)
        others = (each for each in found if (each.set, each.person) != (new.set, new.person))
        changes |= set_format.for_index([*others, new])
    vault.stage(changes)


async def _read(session: Session, prefix: str) -> tuple[list[Kept], bool]:
    vault = storage(session).vault
    stored, is_whole = await _texts(session, prefix)

    def parse() -> Thinking[list[Kept]]:
        found = []
        for key, text in stored.items():
            if kept := vault.parse(key, text, set_format.kept_from_json):
                found.append(kept)
            else:
                vault.stage({INDEX: None})
            yield
        return found

    return await session.work.sliced(parse()), is_whole


async def _texts(session: Session, prefix: str) -> tuple[dict[str, str], bool]:
    """And whether that is all. While the store cannot be read, those waiting to be written."""
    vault = storage(session).vault
    try:
        return await history.read(session, prefix), not vault.closed_because
    except StorageError:
        return vault.with_unwritten(prefix, {}), False
