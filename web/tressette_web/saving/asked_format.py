"""A hand that is asked about, in the store and in a link."""

from collections.abc import Iterator, Mapping
from typing import Any

from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Cards, format_cards, format_suit, parse_cards, parse_suit
from tressette_core.coach.asking.possible_entries import ImpossibleError, entered, retold
from tressette_core.coach.asking.recollection import (
    NO_MORE_ACCUSI,
    TELLER,
    Entry,
    Recollection,
    Step,
)
from tressette_core.errors import InputError, one_of
from tressette_core.rules import HAND_SIZE
from tressette_core.table.reading import expect, field, within
from tressette_core.table.record import (
    rules_from_json,
    rules_to_json,
    score_from_json,
    signals_from_json,
)
from tressette_web.saving.game_format import require
from tressette_web.saving.link_spelling import (
    cut_short,
    framed,
    letters_in,
    run_of,
    signal_letters,
    signals_spelt,
    trumps_letter,
)
from tressette_web.saving.links import AskedHand, setting_parts

#: More than any deal has.
MOST_ENTRIES = 100


def told_to_json(told: Recollection) -> dict[str, Any]:
    entries = [[step, seat, format_cards(cards), word] for step, seat, cards, word in told.entries]
    return {"rules": rules_to_json(told.rules), "score": told.score, "entries": entries}


def told_from_json(value: object) -> tuple[Recollection, list[Entry]]:
    """Its rules and score, and the entries, which are still to be checked."""
    fields = expect(value, dict, "hand")
    rules, entries = rules_from_json(field(fields, "rules", dict)), field(fields, "entries", list)
    score = score_from_json(field(fields, "score", list), rules)
    require(len(entries) <= MOST_ENTRIES, "entries", entries)
    return Recollection(rules, score), list(map(_entry, entries))


def _entry(value: object) -> Entry:
    require(len(listed := expect(value, list, "entry")) == len(Entry._fields), "entry", value)
    step, seat, cards, word = listed
    step = Step(one_of(step, list(Step), "entry"))
    return Entry(step, expect(seat, int, "seat"), parse_cards(cards), expect(word, str, "word"))


def can_be_linked(told: Recollection) -> bool:
    """A link that names no accusi says that there were none, so it waits for them all."""
    return told.leader is not None and told.step is not Step.ACCUSI


def ask_link(told: Recollection) -> str:
    view = told.view
    declared = (sorted({card for each in made for card in each.cards}) for made in view.declared)
    parts = {
        "trumps": trumps_letter(view),
        "declared": any(view.declared) and "-".join(run_of(tuple(each)) for each in declared),
        "signals": any(view.signals) and signal_letters(view),
        "draws": run_of(view.draws),
        "plays": run_of(view.plays),
    }
    setting = setting_parts(view.rules, view.leader, view.score)
    rest = "".join(f"&{name}={text}" for name, text in parts.items() if text)
    return framed(f"ask={run_of(view.dealt)}&{setting}{rest}")


def told_from_link(link: AskedHand) -> Thinking[Recollection]:
    """Raises ImpossibleError for what no deal gives, and InputError for a damaged link."""
    parts, told = link.parts, Recollection(link.rules, link.score)
    dealt, plays, draws = (_cards(parts, name) for name in ("ask", "plays", "draws"))
    if len(dealt) != HAND_SIZE:
        raise InputError(f"a hand of {len(dealt)} cards", "hand_size", n=len(dealt))
    said = signals_from_json(signals_spelt(parts.get("signals", "")), told.variant, len(plays))
    declared = _declared(told, dealt, link.leader, parts.get("declared", ""))
    opening = [*(Entry(Step.HAND, cards=(c,)) for c in dealt), Entry(Step.LEADER, link.leader)]
    if trumps := parts.get("trumps"):
        require(told.variant.has_trumps, "trumps", trumps)
        letter = format_suit(within("trumps", None, parse_suit, trumps))
        opening.append(Entry(Step.TRUMPS, link.leader, word=letter))
    told = yield from _with(told, opening)
    while True:
        if told.step is Step.ACCUSI:
            told = yield from _with(told, [*_accusi(told, declared), NO_MORE_ACCUSI])
        play, draw = plays[len(told.plays) :][:1], draws[len(told.draws) :][:1]
        if told.step is Step.DRAW and draw:
            told = entered(told, Entry(Step.DRAW, told.seat, draw))
        elif play:
            told = entered(told, Entry(Step.PLAY, told.seat, play, said.get(len(told.plays), "")))
        else:
            break
        yield
    # Nobody is asked for the draws after the trick with which a side goes out.
    if len(draws) > min(told.variant.stock_size, len(plays) - len(told.view.trick)):
        raise ImpossibleError(told, Entry(Step.DRAW, cards=draws[-1:]), "undrawn")
    _check_all_declared(told, declared)
    return told


def _with(told: Recollection, entries: list[Entry]) -> Thinking[Recollection]:
    told, error = yield from retold(told, entries)
    if error:
        raise error
    return told


def _cards(parts: Mapping[str, str], name: str) -> Cards:
    text = parts.get(name, "")
    if name == list(parts)[-1] and (
        letters_in(text) % 2 or (name == "ask" and letters_in(text) < 2 * HAND_SIZE)
    ):
        raise cut_short()
    return within(name, None, parse_cards, text)


def _declared(told: Recollection, dealt: Cards, leader: int, text: str) -> dict[int, set[int]]:
    """The cards that each seat declared. Where only one other can have, the seat may go unsaid."""
    groups = [
        {card for each in group.split(",") for card in within("declared", None, parse_cards, each)}
        for group in text.split("-")
    ]
    variant = told.variant
    if len(groups) == len(variant.seats):
        return dict(enumerate(groups))
    own, others = groups[0].intersection(dealt), groups[0].difference(dealt)
    is_plain = not others or variant.has_stock or (variant.has_trumps and leader != TELLER)
    require(len(groups) == 1 and is_plain, "declared", text)
    return {leader if variant.has_trumps else 1: others, TELLER: own}


def _accusi(told: Recollection, declared: Mapping[int, set[int]]) -> Iterator[Entry]:
    for seat in sorted(declared.keys() - {TELLER}):
        yield from (Entry(Step.ACCUSI, seat, e.cards) for e in told.declared_with(declared[seat]))


def _check_all_declared(told: Recollection, declared: Mapping[int, set[int]]) -> None:
    for seat, cards in declared.items():
        if stray := cards.difference(*(each.cards for each in told.view.declared[seat])):
            raise ImpossibleError(told, Entry(Step.ACCUSI, seat, tuple(sorted(stray))), "accusi")
