"""Plurals, numbers, dates and lists. In the page they come from the browser's `Intl`."""

from typing import Protocol

#: The ways to write a date, as options of `Intl.DateTimeFormat`.
DATE_STYLES = {
    "day": {"day": "numeric", "month": "long", "year": "numeric"},
    "short": {"day": "numeric", "month": "short", "year": "numeric"},
    "month": {"month": "long", "year": "numeric"},
    "weekday": {"weekday": "short"},
}


class Locale(Protocol):
    def plural(self, count: float) -> str:
        """A category of the Unicode plural rules, such as "one" or "other"."""

    def number(self, value: float, signed: bool, digits: int) -> str: ...
    def date(self, iso_date: str, style: str) -> str: ...
    def listed(self, items: list[str]) -> str: ...


class PlainEnglish:
    """For the command line, which has no `Intl`."""

    def plural(self, count: float) -> str:
        return "one" if count == 1 else "other"

    def number(self, value: float, signed: bool, digits: int) -> str:
        rounded = round(value, digits)
        return f"{rounded:{'+' if signed and rounded else ''}zg}"

    def date(self, iso_date: str, style: str) -> str:
        return iso_date

    def listed(self, items: list[str]) -> str:
        return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
