"""A device's part in a table as JSON, for its store. It holds the keys, and the host's decks."""

from collections.abc import Callable
from random import Random
from typing import Any

from tressette_core.ai.levels import check_level, parse_level
from tressette_core.errors import one_of
from tressette_core.table.dealer import Dealer
from tressette_core.table.match import Match
from tressette_core.table.reading import expect, field
from tressette_core.table.record import MAX_DEALS, match_from_json, match_to_json
from tressette_web.live import version_3
from tressette_web.live.guest_party import Exchange, GuestParty
from tressette_web.live.host_party import HostParty
from tressette_web.live.hosted_table import HostedTable, Member, Stage
from tressette_web.live.letters import answer_from_json, member_of, name_and_face, report_from_json
from tressette_web.live.line import Party
from tressette_web.live.post import Cipher, Post
from tressette_web.live.progress import thrown_from_json, thrown_to_json
from tressette_web.live.tally import tally_from_json
from tressette_web.saving.game_format import LARGEST, bounded, read_name, require


def party_to_json(party: Party) -> dict[str, Any]:
    if isinstance(party, HostParty):
        return {"post": party.post.to_json(), "table": _table_to_json(party.state)}
    answer, report = party.state
    told = report and report.to_json(MAX_DEALS)
    return {"post": party.post.to_json(), "answer": answer.to_json(), "report": told}


def party_from_json(
    cipher: Cipher, clock: Callable[[], float], chance: Random, value: object
) -> Party:
    fields = version_3.carried_over(expect(value, dict, "live table"))
    post = Post.restarted(cipher, clock, fields.get("post"))
    if post.is_host:
        return HostParty(post, _table(fields.get("table")), chance, clock)
    report = report_from_json(field(fields, "report", dict)) if fields.get("report") else None
    return GuestParty(
        post, Exchange(answer_from_json(field(fields, "answer", dict)), report), clock
    )


def _table_to_json(table: HostedTable) -> dict[str, Any]:
    dealer = table.dealer or Dealer(Match(table.rules), frozenset(), 0, ())
    is_over = table.dealer and dealer.deal.is_over
    return {
        "match": match_to_json(dealer.match),
        "level": table.level,
        "members": [each._asdict() for each in table.members],
        "stage": table.stage,
        "serial": table.serial,
        "seed": dealer.seed,
        "salts": dealer.salts,
        "agreed": sorted(dealer.ready if is_over else dealer.kept),
        "thrown": thrown_to_json(dealer.thrown),
        "removed": table.removed,
        "tally": table.tally,
        "counted": table.counted,
        "former": [each._asdict() for each in table.former],
        "earlier": list(map(_table_to_json, table.earlier)),
    }


def _table(value: object) -> HostedTable:
    fields = expect(value, dict, "table")
    match = match_from_json(field(fields, "match", dict))
    members, former = (tuple(map(_member, field(fields, n, list))) for n in ("members", "former"))
    numbers = (each.number for each in (*members, *former))
    table = HostedTable(
        *(match.rules, parse_level(field(fields, "level", str)), members),
        member_of(fields, "stage", Stage),
        bounded(fields, "serial", LARGEST),
        removed=tuple(expect(key, str, "key") for key in field(fields, "removed", list)),
        tally=tally_from_json(field(fields, "tally", list), numbers),
        counted=bounded(fields, "counted", LARGEST),
        former=former,
        earlier=tuple(map(_table, field(fields, "earlier", list))),
    )
    seats = match.variant.seats
    salts = tuple(read_name(salt, "salts") for salt in field(fields, "salts", list))
    check_level(table.level, match.rules.game)
    require(bool(members) and all(each.seat in seats for each in members), "members", [])
    require(len(salts) == len(match.deals), "salts", [])
    if not match.deals:
        require(table.stage is not Stage.PLAYING, "stage", table.stage)
        return table
    dealer = Dealer(match, table.played_by_people, bounded(fields, "seed", LARGEST), salts)
    listed = field(fields, "agreed", list)
    agreed = frozenset(one_of(expect(each, int, "seat"), seats, "seat") for each in listed)
    dealer = dealer._replace(ready=agreed) if match.deal.is_over else dealer._replace(kept=agreed)
    thrown = thrown_from_json(field(fields, "thrown", list), match.rules)
    return table._replace(dealer=dealer._replace(thrown=thrown))


def _member(value: object) -> Member:
    fields = expect(value, dict, "member")
    return Member(
        field(fields, "key", str),
        bounded(fields, "seat", LARGEST),
        bounded(fields, "number", LARGEST),
        field(fields, "first_key", str),
        *name_and_face(fields),
        field(fields, "is_replaced", bool),
        field(fields, "has_left", bool),
        field(fields, "is_elsewhere", bool),
        bounded(fields, "serial", LARGEST),
        bounded(fields, "known_deals", MAX_DEALS),
    )
