"""The browser's `Intl`, as a Locale."""

from functools import cache
from typing import Any

from pyscript import window
from pyscript.ffi import to_js

from tressette_web.dom.bridge import JsException
from tressette_web.words.locale import DATE_STYLES


class Intl:
    def __init__(self, language: str) -> None:
        # The player's own variety of the language, if they have one: en-GB puts the day first.
        own = (tag for tag in window.navigator.languages if tag.partition("-")[0] == language)
        self._tag = next(filter(_is_well_formed, own), language)

    def plural(self, count: float) -> str:
        return _plural(self._tag, count)

    def number(self, value: float, signed: bool, digits: int) -> str:
        sign = "exceptZero" if signed else "auto"
        formatter = _made("NumberFormat", self._tag, maximumFractionDigits=digits, signDisplay=sign)
        return str(formatter.format(round(value, digits) + 0.0))  # the sum turns -0.0 into 0.0

    def date(self, iso_date: str, style: str) -> str:
        formatter = _made("DateTimeFormat", self._tag, timeZone="UTC", **DATE_STYLES[style])
        day = window.Date.new(iso_date)
        return str(formatter.format(day)) if day.toJSON() else iso_date

    def listed(self, items: list[str]) -> str:
        return (
            items[0]
            if len(items) == 1
            else str(_made("ListFormat", self._tag).format(to_js(items)))
        )


def _is_well_formed(tag: str) -> bool:
    """A browser may pass on its system's locale, such as en-US@posix, which `Intl` refuses."""
    try:
        window.Intl.getCanonicalLocales(tag)
    except JsException:
        return False
    return True


@cache
def _made(kind: str, tag: str, **options: object) -> Any:
    return getattr(window.Intl, kind).new(tag, to_js(options))


@cache
def _plural(tag: str, count: float) -> str:
    return str(_made("PluralRules", tag).select(count))
