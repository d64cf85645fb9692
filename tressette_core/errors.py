"""Errors that blame the input, not the program."""

from collections.abc import Collection
from typing import TypeVar

T = TypeVar("T")


class InputError(ValueError):
    """Input that cannot be used.

    The message names the cause and the place in English. `cause`, `details` and `place` say the
    same as data, so that the page can say it in the player's language.
    """

    def __init__(self, message: str, cause: str = "", **details: str | int) -> None:
        super().__init__(message)
        self.cause = cause
        self.details = details
        self.place: list[tuple[str, int | None]] = []

    def at(self, part: str, number: int | None = None) -> "InputError":
        """Name the part of the input that holds the fault, from the inside out.

        >>> print(InputError("no good").at("play", 3).at("deal", 1))
        deal 1, play 3: no good
        """
        self.place.insert(0, (part, number))
        return self

    def __str__(self) -> str:
        place = ", ".join(part if n is None else f"{part} {n}" for part, n in self.place)
        return f"{place}: {super().__str__()}" if place else super().__str__()


class IllegalPlayError(InputError):
    """A well-formed card that the rules do not allow here."""


def quoted(value: object) -> str:
    """A value from outside, short and on one line, fit to stand in a message."""
    if isinstance(value, list | dict):
        return "[…]" if isinstance(value, list) else "{…}"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"


def one_of(value: T, allowed: Collection[T], name: str) -> T:
    if isinstance(value, list | dict | set) or value not in allowed:
        choices = ", ".join(map(str, allowed))
        message = f"unknown {name} {quoted(value)}: use one of {choices}"
        raise InputError(message, "bad_value", name=name, text=quoted(value))
    return value
