"""Fingers, mice and keys, turned into plays and actions."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from tressette_core.cards import SUIT_LETTERS, SUITS, Card, parse_card
from tressette_web.flow.registry import act, action
from tressette_web.flow.session import Session
from tressette_web.flow.table import turns
from tressette_web.model.state import Phase
from tressette_web.screens.table.middle import SIGNAL_KEYS

DIGITS = "1234567890"
SHORTCUTS = {"n": ("new", ""), "l": ("level", ""), "d": ("pack", "")}
SHORTCUTS |= {key: ("signal", signal) for signal, key in SIGNAL_KEYS.items()}
ANY_TIME = ("home", "help", "settings", "opponents", "ladder", "table", "fairness", "close")
TYPING_PAUSE_SECONDS = 2.5
STEPS = {"ArrowRight": 1, "ArrowDown": 1, "ArrowLeft": -1, "ArrowUp": -1}


class Gesture:
    """Pressing raises a card, sliding changes it, releasing plays it, sliding away cancels.

    It follows the last finger to press a card, so that another resting on the screen is harmless.
    """

    def __init__(self, session: Session) -> None:
        self._session = session
        self._began_at: str | None = None
        self._finger = 0
        self._raised_before: Card | None = None

    def follows(self, finger: int) -> bool:
        # A press that began on another turn was meant for that turn.
        state = self._session.state
        is_this_turn = (
            state.phase is Phase.YOUR_TURN and self._began_at == state.sitting.position_token
        )
        return is_this_turn and finger == self._finger

    @property
    def is_active(self) -> bool:
        return self.follows(self._finger)

    def press(self, card: Card | None, finger: int = 0) -> None:
        state = self._session.state
        self._session.pacer.tapped()
        if card is not None and state.phase is Phase.YOUR_TURN:
            self._began_at, self._finger = state.sitting.position_token, finger
            self._raised_before = state.raised
            self.slide(card, finger)
        elif card is not None and state.phase is Phase.NAME_TRUMPS:
            turns.play(self._session, card)  # which says why not

    def slide(self, card: Card | None, finger: int = 0) -> None:
        if self.follows(finger):
            choose(self._session, card)

    def release(self, card: Card | None, finger: int = 0) -> None:
        if self.follows(finger):
            self.slide(card, finger)
            state = self._session.state
            is_new = state.raised not in (None, self._raised_before)
            if card is not None and not (state.settings.tap_twice and is_new):
                self._session.pacer.tapped()
                turns.play(self._session, card)
        if finger == self._finger:
            self._began_at = None


def choose(session: Session, card: Card | None) -> None:
    """Raise the card that a finger or the focus is on, if it may be played."""
    state = session.state
    if state.phase is Phase.YOUR_TURN:
        turns.raise_card(session, card if card in state.sitting.view.legal else None)


@action("name-trumps")
def tap_suit(session: Session, letter: str) -> None:
    state, suit = session.state, SUIT_LETTERS.index(letter)
    if state.phase is Phase.NAME_TRUMPS and state.settings.tap_twice and suit != state.raised_suit:
        turns.raise_suit(session, suit)
    else:
        turns.name_trumps(session, suit)


def tap_button(session: Session, name: str, value: str = "") -> None:
    """Whatever the button uncovers, the table waits until a second tap can no longer come."""
    session.pacer.tapped(hurries=False)
    act(session, name, value)


async def apply_early_tap(session: Session, tap: Mapping[str, str]) -> None:
    """A tap on the loader's picture of the table, which may be older than the real one."""
    if tap.get("action") not in ANY_TIME:
        await turns.settled(session)
        if not tap["position"] or tap["position"] != session.state.position_at_rest:
            return
    if name := tap.get("card"):
        finger = Gesture(session)
        finger.press(parse_card(name))
        finger.release(parse_card(name))
    elif tap["action"] in action:  # an earlier release may have drawn the picture
        act(session, tap["action"], tap.get("value") or "")


class Key(NamedTuple):
    key: str
    code: str = ""
    shift: bool = False
    modified: bool = False  # with Ctrl, Alt or Command: the browser's own
    repeat: bool = False


class Typing:
    """A field can go while it is typed in, as when the host deals. The rest must not play cards."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._is_in_field, self._until = False, -1.0

    def focus_moved(self, into_field: bool) -> None:
        if self._is_in_field and not into_field:
            self._until = self._clock() + TYPING_PAUSE_SECONDS
        self._is_in_field = into_field

    def stop(self) -> None:
        """The player has turned to something else."""
        self._is_in_field, self._until = False, -1.0

    def takes(self, key: Key) -> bool:
        """Was this key meant for a field that has gone?"""
        if key.key in ("Escape", "Tab") or (key.key in STEPS and not self._is_in_field):
            self.stop()
        if key.modified or self._is_in_field or self._clock() >= self._until:
            return False
        if key.key == "Enter":
            self.stop()
        elif not _digit(key):  # or pressing a card's key again and again would never play it
            self._until = self._clock() + TYPING_PAUSE_SECONDS
        return len(key.key) == 1 or key.key == "Enter"


def press_key(session: Session, key: Key, focused: Card | None) -> bool:
    """Act on a key. True if it was ours, so the browser must leave it alone."""
    state = session.state
    if key.modified:
        return False
    if key.key == "Escape" and session.panels:
        session.panels.close()
        return True
    if session.panels or state.is_elsewhere:
        return False
    if key.key in STEPS and state.phase is Phase.YOUR_TURN:
        _step(session, STEPS[key.key], focused)
        return True
    if key.key in STEPS and state.phase is Phase.NAME_TRUMPS:
        _step_to_suit(session, STEPS[key.key])
        return True
    if key.key in ("Enter", " "):
        if state.phase is Phase.WAITING and not key.repeat:
            session.pacer.tapped()
        # The focused button does the rest, but a held key must not go on playing.
        return key.repeat
    if not state.settings.shortcuts or key.repeat:
        return False
    if digit := _digit(key):
        session.pacer.tapped()
        place, hand = DIGITS.index(digit), state.scene.hand
        if state.phase is Phase.NAME_TRUMPS and place in SUITS:
            turns.name_trumps(session, place)
        elif place < len(hand):
            turns.play(session, hand[place])
        return True
    letter = key.key.lower()
    # L changes the level, except where a player would take it for the signal's initial.
    shortcut = ("signal", "liscio") if letter == "l" and state.may_signal else SHORTCUTS.get(letter)
    if shortcut:
        act(session, *shortcut)
    return bool(shortcut)


def _digit(key: Key) -> str:
    """The digit typed, or the one on the key where the layout wants Shift for it."""
    if len(key.key) == 1 and key.key in DIGITS:
        return key.key
    return key.code[-1] if key.code.startswith("Digit") and not key.shift else ""


def _step_to_suit(session: Session, step: int) -> None:
    raised = session.state.raised_suit
    suit = SUITS[::step][0] if raised is None else (raised + step) % len(SUITS)
    turns.raise_suit(session, suit)
    session.host.focus_suit(suit)


def _step(session: Session, step: int, focused: Card | None) -> None:
    state = session.state
    hand, legal = state.scene.hand[::step], state.sitting.view.legal
    start = hand.index(focused) + 1 if focused in hand else 0
    card = next(card for card in hand[start:] + hand[:start] if card in legal)
    choose(session, card)
    session.host.focus_card(card)
