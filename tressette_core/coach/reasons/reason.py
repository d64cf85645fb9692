"""Why a card is good, or worse than another, as data that any language can put into words."""

from typing import NamedTuple

from tressette_core.cards import Card


class Proof(NamedTuple):
    """An idea, as it shows when `best` and the worse `card` are both played out."""

    idea: str
    card: Card
    best: Card
    key: Card  # the card that the idea turns on
    tricks: int = 1  # how many it wins or saves


class Reason(NamedTuple):
    """One claim about a play. `kind` names its sentence, and the other fields fill it in."""

    kind: str
    card: Card  # the card played, or hinted
    best: Card | None = None  # the better card, when `card` is a mistake
    other: Card | None = None  # a third card that the sentence names
    number: int = 0
    proof: Proof | None = None  # of a hint: the idea behind it
    signal: str = ""  # of a hint: the word to say with `card`
    idea: str | None = None  # at a table of four: the maxim that the claim is a case of
    tells: str = ""  # in pairs: what `card`, with its signal, tells the partner
