"""What a backup holds, and what a restore adds and changes."""

from collections.abc import Iterable, Iterator, Sequence

from tressette_web.model.keeping.account import Account, Damaged
from tressette_web.model.keeping.summary import Summary
from tressette_web.model.settings import Settings
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, buttons, row
from tressette_web.words.catalogue import Words, catalogue

_DAMAGED_NAMED = 10


def preview(words: Words, account: Account) -> Child:
    opening = words("restore.made", date=words.date(account.made)) if account.made else ""
    return (
        _account(words, account, opening, "restore.will"),
        buttons(
            button("close", words("restore.no"), value="no"),
            button("confirm", words("restore.yes"), kind="primary", id="confirm"),
        ),
    )


def restored(words: Words, account: Account) -> Child:
    return (
        _account(words, account, "", "restore.done"),
        buttons(
            account.parts > 1 and button("open-file", words("restore.next_part")),
            button("close", words("restore.play"), value="play", kind="primary"),
        ),
    )


def _account(words: Words, account: Account, opening: str, heading: str) -> Node:
    lines, damaged = list(_lines(words, account)), account.damaged
    if not lines:
        heading = "restore.nothing_else" if damaged or account.unread else "restore.nothing"
    named = [_damaged(words, each) for each in damaged[:_DAMAGED_NAMED]]
    if rest := len(damaged) - len(named):
        named.append(words("restore.damaged.more", n=rest))
    return h(
        "div",
        h("p", f"{opening} {words(heading)}".strip()),
        _list(lines),
        bool(damaged) and h("p", h("b", words("restore.damaged", n=len(damaged)))),
        _list(named),
        bool(account.unread) and h("p", words("restore.unread", n=account.unread)),
        account.parts > 1 and h("p", words("restore.part", part=account.part, parts=account.parts)),
        id="panel-question",
    )


def _damaged(words: Words, match: Damaged) -> str:
    marks = [
        words(f"mode.{match.mode.name}") if match.mode else words("restore.damaged.unknown"),
        match.day and words.date(match.day),
        words("restore.damaged.deal", deal=match.deal) if match.deal else "",
    ]
    return " · ".join(filter(None, marks))


def _lines(words: Words, account: Account) -> Iterator[str]:
    """They read the same before a restore and after it."""
    (before, after), learnt = account.streaks, account.learnt
    for name, was, now in (
        ("streak", before.current, after.current),
        ("best", before.best, after.best),
    ):
        if was != now:
            yield words(f"restore.{name}", old=was, new=now)
    for name, count in (
        *account.counts._asdict().items(),
        ("lessons", len(learnt.lessons)),
        ("puzzles", len(learnt.attempts)),
        ("drills", len(learnt.drills)),
    ):
        if count:
            yield words(f"restore.{name}", n=count, figure=words.number(count))
    titles: dict[str, list[str]] = {}
    for kind, game in account.changes:
        titles.setdefault(kind, []).append(_title(words, game))
    for name, games in titles.items():
        yield words(f"restore.{name}", games=", ".join(games))
    named = (
        words(f"setting.{name}")
        for name, was, now in zip(Settings._fields, *account.settings, strict=True)
        if was != now and f"setting.{name}" in catalogue(words.language)
    )
    if settings := ", ".join(named):
        yield words("restore.settings", names=settings)
    if account.settings[0].terms != account.settings[1].terms:
        yield words("restore.terms")


def _title(words: Words, game: Summary) -> str:
    mode = words(f"mode.{game.mode.name}")
    if game.mode.is_practice:
        return f"{mode} ({words.date(game.label)})" if game.label else mode
    return f"{mode} ({'–'.join(map(str, game.score))})" if any(game.score) else mode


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
