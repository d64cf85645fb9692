"""A table as version 3 stored it, given the fields of the present version."""

from typing import Any

from tressette_core.table.reading import expect, field
from tressette_web.live.hosted_table import Member, Stage
from tressette_web.live.letters import Admission, Answer, Person
from tressette_web.model.friends.evening import Presence

Fields = dict[str, Any]


def carried_over(fields: Fields) -> Fields:
    """Those of a later version come back as they are."""
    if "stay" in fields:
        guest, key = field(fields, "stay", dict), field(fields, "post", dict).get("public")
        report = guest.get("report") and _report(field(guest, "report", dict), key)
        return fields | {"answer": _answer(field(guest, "answer", dict)), "report": report}
    if "sitters" in field(fields, "table", dict, {}):
        return fields | {"table": _table(fields["table"])}
    return fields


def _table(table: Fields) -> Fields:
    people = enumerate((expect(each, dict, "member") for each in field(table, "sitters", list)), 1)
    serial = field(table, "serial", int)
    members = [
        Member("", 0, number, field(each, "key", str), serial=serial)._asdict() | each
        for number, each in people
    ]
    stage = Stage.PLAYING if table.get("salts") else Stage.GATHERING
    added = {"stage": stage.value, "tally": [], "counted": 0, "former": [], "earlier": []}
    return table | added | {"members": members}


def _answer(answer: Fields) -> Fields:
    act = answer.get("act") and field(answer, "act", dict)
    return Answer().to_json() | answer | {"act": act and act | {"kind": act.get("deed")}}


def _report(report: Fields, key: object) -> Fields:
    """A table that was closed was gone for good."""
    admission = field(report, "standing", str).replace("closed", Admission.DELETED)
    fields = report | {"admission": admission, "knock": 0}
    if "people" not in report:
        return fields
    here = {"presence": Presence.HERE.value}
    # The host has seat 0, and so the number 1.
    people = [
        each and Person(seat + 1)._asdict() | expect(each, dict, "person") | here
        for seat, each in enumerate(field(report, "people", list))
    ]
    is_playing = bool(report.get("progress")) and admission == Admission.SEATED
    added = {"is_playing": is_playing, "is_unsaved": False, "tally": [], "former": []}
    return fields | added | {"people": people, "first_key": key}
