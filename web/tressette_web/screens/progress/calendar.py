"""A month of daily deals. Any day up to today can be played."""

from datetime import date, timedelta

from tressette_web.model.keeping.progress import Totals
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, icon, section
from tressette_web.words.catalogue import Words

_MARKS = {"matched": "★", "played": "✓", "begun": "…"}
_WEEK = 7


def calendar(words: Words, totals: Totals, month: date, today: date) -> Node:
    """`month` is its first day."""
    monday = month - timedelta(month.weekday())
    before, after = (month - timedelta(1)).replace(day=1), (month + timedelta(31)).replace(day=1)
    dates = [monday + timedelta(count) for count in range((after - monday).days)]

    def cell(day: date) -> Node:
        if day < month:
            return h("td")
        if day > today:
            return h("td", str(day.day))
        return h("td", _day(words, totals, day, day == today))

    def turn(way: str, to: date) -> Node:
        return button(
            "month",
            icon(way),
            value=to.isoformat() if to <= today else None,
            kind="round",
            aria_label=words(f"progress.month.{way}"),
            aria_disabled=to > today or None,
        )

    name = h("b", words.date(month.isoformat(), "month"), id="month", aria_live="polite")
    weekdays = (words.date(day.isoformat(), "weekday") for day in dates[:_WEEK])
    weeks = (dates[start : start + _WEEK] for start in range(0, len(dates), _WEEK))
    return section(
        words("progress.dailies"),
        h("div.months", turn("back", before), name, turn("forward", after)),
        h(
            "table.calendar",
            h("thead", h("tr", (h("th", each, scope="col") for each in weekdays))),
            h("tbody", (h("tr", map(cell, week)) for week in weeks)),
            aria_labelledby="month",
        ),
        _key(words),
    )


def _day(words: Words, totals: Totals, day: date, is_today: bool) -> Node:
    played = totals.days.get(day.isoformat())
    label, outcome = words.date(day.isoformat()), played or "open"
    return button(
        "daily",
        str(day.day),
        played and h("i", _MARKS[outcome], aria_hidden=True),
        value=f"{totals.game} {day}",
        kind=f"day.day-{outcome}",
        aria_label=f"{label}: {words(f'progress.day.{outcome}')}" if played else label,
        aria_current="date" if is_today else None,
    )


def _key(words: Words) -> Child:
    def entry(name: str) -> Node:
        mark = h(f"span.mark.day-{name}", _MARKS[name], aria_hidden=True)
        return h("li", mark, " " + words(f"progress.day.{name}"))

    return h("ul.key", map(entry, _MARKS))
