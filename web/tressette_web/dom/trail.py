"""The browser's history: an entry for each open panel, so that Back closes the topmost one."""

from collections.abc import Callable

from pyscript import window

from tressette_web.flow.session import Session


class Trail:
    """An entry's state is its distance from the bare table's. A link's entry comes with none.

    One entry that is put back after each Back would not do: Chrome skips what no tap has added.
    """

    def __init__(self, session: Session, follow: Callable[[str], object]) -> None:
        self._session, self._follow = session, follow
        self._history = window.history
        self._place = _place_of(self._history.state) or 0  # it outlives a reload
        self._is_returning = False
        #: A link ends the wait for a return, as it may cancel it. But the return may still land.
        self._may_land = False
        self._history.replaceState(self._place, "")

    def keep_up(self) -> None:
        """Add or give back entries, until there is one for each panel."""
        wanted = len(self._session.panels)
        if wanted == self._place or self._is_returning or window.location.hash:
            return
        if wanted < self._place:
            self._is_returning = self._may_land = True
            self._history.go(wanted - self._place)
        while self._place < wanted:
            self._place += 1
            self._history.pushState(self._place, "")

    def moved(self, _: object) -> None:
        """By Back or Forward, by a link, or because `keep_up` asked."""
        place, fragment = _place_of(self._history.state), window.location.hash[1:]
        self._is_returning = False
        if place is None:
            self._place += 1
            self._history.replaceState(self._place, "")
            if fragment:
                self._follow(fragment)
        else:
            was_asked, self._may_land, self._place = self._may_land, False, place
            clear_fragment(fragment)  # it was followed when it came
            for _ in range(0 if was_asked else len(self._session.panels) - place):
                self._session.panels.close()
        self.keep_up()


def clear_fragment(followed: str) -> None:
    """Take a link out of the address, unless another has come since and is waiting its turn."""
    location, history = window.location, window.history
    if followed and location.hash[1:] == followed:
        history.replaceState(history.state, "", location.pathname + location.search)


def _place_of(state: object) -> int | None:
    return state if isinstance(state, int) else None
