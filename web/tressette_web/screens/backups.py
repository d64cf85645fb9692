"""What a backup holds, and what a restore adds and changes."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tressette_web.model import merging
from tressette_web.model.game import Game
from tressette_web.model.learning import Learning
from tressette_web.model.merging import Holdings
from tressette_web.model.settings import Settings
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, buttons, row
from tressette_web.words.catalogue import Words, catalogue


class Gains(NamedTuple):
    before: Holdings
    after: Holdings
    added: int
    replaced: int
    learnt: Learning


def preview(words: Words, gains: Gains, made: str, part: int, parts: int) -> Child:
    lines = list(_lines(words, gains))
    opening = words("restore.made", date=words.date(made)) if made else ""
    return (
        h(
            "div",
            h("p", f"{opening} {words('restore.will' if lines else 'restore.nothing')}".strip()),
            _list(lines),
            parts > 1 and h("p", words("restore.part", part=part, parts=parts)),
            id="panel-question",
        ),
        buttons(
            button("close", words("restore.no"), value="no"),
            button("confirm", words("restore.yes"), kind="primary", id="confirm"),
        ),
    )


def restored(words: Words, gains: Gains, part: int, parts: int) -> Child:
    lines = list(_lines(words, gains))
    return (
        h(
            "div",
            h("p", words("restore.done" if lines else "restore.nothing")),
            _list(lines),
            parts > 1 and h("p", words("restore.part", part=part, parts=parts)),
            id="panel-question",
        ),
        buttons(
            parts > 1 and button("open-file", words("restore.next_part")),
            button("close", words("restore.play"), value="play", kind="primary"),
        ),
    )


def _lines(words: Words, gains: Gains) -> Iterator[str]:
    """They read the same before a restore and after it."""
    before, after, learnt = gains.before, gains.after, gains.learnt
    for name, was, now in (
        ("streak", before.streak.current, after.streak.current),
        ("best", before.streak.best, after.streak.best),
    ):
        if was != now:
            yield words(f"restore.{name}", old=was, new=now)
    for name, count in (
        ("added", gains.added),
        ("replaced", gains.replaced),
        ("lessons", len(learnt.lessons)),
        ("puzzles", len(learnt.attempts)),
        ("drills", len(learnt.drills)),
    ):
        if count:
            yield words(f"restore.{name}", n=count, figure=words.number(count))
    titles: dict[str, list[str]] = {}
    for kind, game in merging.changes(before, after):
        titles.setdefault(kind, []).append(_title(words, game))
    for name, games in titles.items():
        yield words(f"restore.{name}", games=", ".join(games))
    named = (
        words(f"setting.{name}")
        for name, was, now in zip(Settings._fields, before.settings, after.settings, strict=True)
        if was != now and f"setting.{name}" in catalogue(words.language)
    )
    if settings := ", ".join(named):
        yield words("restore.settings", names=settings)


def _title(words: Words, game: Game) -> str:
    mode, score = words(f"mode.{game.mode.name}"), game.match.score
    if game.aim:
        return f"{mode} ({words.date(game.day)})" if game.day else mode
    return f"{mode} ({'–'.join(map(str, score))})" if any(score) else mode


def _list(lines: Iterable[str]) -> Node | None:
    items = [h("li", line) for line in lines]
    return h("ul.account", items) if items else None


def backup(words: Words, names: Sequence[str], outcomes: Sequence[str], notes: list[str]) -> Child:
    """`outcomes` says of each part whether it is "saved", "shared" or still "waiting"."""
    if len(names) == 1:
        opening = words(f"backup.{outcomes[0]}", name=names[0])
        send = outcomes[0] == "waiting" and buttons(
            button("send", words("deliver.send"), value=0, kind="primary")
        )
    else:
        key = "backup.parts" if "waiting" in outcomes else "backup.parts_done"
        opening = words(key, n=len(names))
        send = _parts(words, names, outcomes)
    account = h("p", opening), _list(notes), h("p", words("backup.use"))
    return h("div", account, id="panel-question"), send


def _parts(words: Words, names: Sequence[str], outcomes: Sequence[str]) -> Node:
    def part(index: int) -> Node:
        key = "backup.part" if outcomes[index] == "waiting" else "backup.part_done"
        return row("send", words(key, part=index + 1, parts=len(names)), names[index], value=index)

    return h("section", map(part, range(len(names))))
