"""Keeping the focus somewhere sensible while the page changes under it."""

from collections.abc import Container, Iterator
from contextlib import contextmanager

from pyscript import document


class Focus:
    def __init__(self) -> None:
        self.needs_placing = False

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Around a change that may remove the element that has the focus."""
        focused = document.activeElement
        yield
        self.needs_placing |= bool(focused and not focused.isConnected)

    def place_on_table(self) -> None:
        table = document.getElementById("table")
        if table.querySelector(".over"):
            table.querySelector(".sheet > .primary").focus()
        elif table.querySelector(".held") and not table.querySelector(".words :focus"):
            table.querySelector(".words .primary").focus()
        # A closing panel gives the focus back to the button that opened it.
        elif not table.contains(document.activeElement):
            (table.querySelector("#hand > *") or document.getElementById("status")).focus()

    def leave_sheet(self) -> None:
        """Before it goes: taking away what has the focus would lay out a half-changed page."""
        if focused := document.querySelector("#table .sheet :focus"):
            focused.blur()
            self.needs_placing = True

    def keep_in_hand(self, staying: Container[str]) -> None:
        """From a card that leaves the hand to its neighbour. Afterwards it would cost a layout."""
        slot = document.querySelector("#hand > :focus")
        if slot and slot.dataset.card not in staying:
            status = document.getElementById("status")
            (slot.nextElementSibling or slot.previousElementSibling or status).focus()
