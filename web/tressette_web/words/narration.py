"""Events and results as sentences, for the table and for screen readers alike."""

from collections.abc import Iterator

from tressette_core.ai.levels import RUNGS
from tressette_core.cards import SUITS, strength_of, suit_of
from tressette_core.rules import DEAL_POINTS, Declaration, Score
from tressette_core.table.match import Deal
from tressette_core.variants import Variant
from tressette_web.model.cast import Cast, rung_of
from tressette_web.model.events import Claimed, Declared, Drawn, Event, Played, Signalled, Taken
from tressette_web.model.modes import Mode
from tressette_web.model.scene import Scene
from tressette_web.model.sitting import Sitting
from tressette_web.model.turning import US, YOU
from tressette_web.words.catalogue import Words


def thirds_figure(thirds: int) -> str:
    """
    >>> [thirds_figure(thirds) for thirds in (0, 2, 3, 20)]
    ['0', '⅔', '1', '6⅔']
    """
    whole, rest = divmod(thirds, 3)
    return (str(whole) if whole or not rest else "") + ("", "⅓", "⅔")[rest]


def level_name(level: str, words: Words) -> str:
    rung = rung_of(level)
    return words(f"level.{level}") if rung is None else words("level.rung", n=rung + 1, top=RUNGS)


def side_names(variant: Variant, cast: Cast, words: Words) -> list[str]:
    if variant.has_partners:
        return [words("side.us"), words("side.them")]
    return list(map(words.name, cast))


def said_of(seat: int, key: str, cast: Cast, words: Words, **values: object) -> str:
    """The catalogue's "<key>.you", or its "<key>.other" with that seat's character as `who`."""
    if seat == YOU:
        return words.sentence(f"{key}.you", **values)
    return words.sentence(f"{key}.other", who=words.the(cast[seat]), **values)


def sentences(event: Event, cast: Cast, words: Words) -> list[str]:
    match event:
        case Played(seat, card):
            return [said_of(seat, "played", cast, words, card=words.card(card))]
        case Signalled(seat, signal):
            return [said_of(seat, "signalled", cast, words, signal=signal)]
        case Taken(trick):
            return [said_of(trick.winner, "taken", cast, words)]
        case Drawn(seat, card):
            return [said_of(seat, "drew", cast, words, card=words.card(card))]
        case Declared(seat, made):
            what = words.listed(_declaration(each, words) for each in made)
            return [said_of(seat, "declared", cast, words, what=what, n=event.points)]
        case Claimed():
            return [words("claimed")]
    return []


def _declaration(declaration: Declaration, words: Words) -> str:
    first, size = declaration.cards[0], len(declaration.cards)
    if declaration.kind == "napoletana":
        suit = words.suit(suit_of(first))
        if size == 3:
            return words("accuso.napoletana", suit=suit)
        return words("accuso.long_napoletana", suit=suit, length=words(f"length.{size}"))
    ranks = words.rank(strength_of(first), "many")
    missing = set(SUITS) - set(map(suit_of, declaration.cards))
    if missing:
        return words("accuso.three", ranks=ranks, suit=words.suit(missing.pop()))
    return words("accuso.four", ranks=ranks)


def situation(sitting: Sitting, scene: Scene, words: Words) -> Iterator[str]:
    """What a player needs to hear on sitting down."""
    if sitting.is_deal_over:
        return
    if sitting.aim:
        yield aim(sitting, words)
    else:
        yield words("deal.number", n=sitting.number) + "."
        yield score(sitting, scene.score, words)
    accusi = scene.accusi if sum(scene.piles) <= sitting.variant.tricks_before_accusi else ()
    signal = [Signalled(scene.trick[0].seat, scene.signal)] if scene.signal else []
    events: list[Event] = [*accusi, *scene.trick[:1], *signal, *scene.trick[1:]]
    for event in events:
        yield from sentences(event, sitting.cast, words)


def score(sitting: Sitting, totals: Score, words: Words) -> str:
    names = side_names(sitting.variant, sitting.cast, words)
    return ", ".join(f"{name} {total}" for name, total in zip(names, totals, strict=True)) + "."


def aim(sitting: Sitting, words: Words) -> str:
    assert sitting.aim
    if sitting.aim.goal is None:
        return words("aim.none")
    return words(f"aim.{sitting.mode.name}", n=sitting.aim.goal)


def gains(deal: Deal) -> Score:
    """What a finished deal adds to each side's score."""
    return tuple(now - before for now, before in zip(deal.score, deal.score_before, strict=True))


def outcome(sitting: Sitting, words: Words) -> tuple[str, str]:
    """The heading of the score sheet, and a sentence that gives its figures."""
    if sitting.aim:
        return _practice_outcome(sitting, sitting.aim.goal, words)
    totals = sitting.score
    if sitting.open.winner is not None:
        winner = sitting.open.winner
        team = words("match.won.us" if winner == US else "match.won.them")
        alone = said_of(winner, "match.won", sitting.cast, words)
        heading = team if sitting.variant.has_partners else alone
    elif max(totals) >= sitting.rules.target:
        heading = words("deal.tied")
    else:
        heading = _deal_heading(sitting, words)
    return heading, score(sitting, totals, words)


def _deal_heading(sitting: Sitting, words: Words) -> str:
    points, gained = sitting.deal.position.points, gains(sitting.deal)
    if sitting.variant.lowest_wins:
        if sum(points) > DEAL_POINTS:
            return said_of(points.index(0), "deal.cappotto", sitting.cast, words)
        return words("deal.taken", n=points[US])
    ours, theirs = gained
    way = "won" if ours > theirs else "lost" if ours < theirs else "drawn"
    if (way, points[US]) in (("won", DEAL_POINTS), ("lost", 0)):
        way += ".cappotto"
    return words(f"deal.{way}", ours=ours, theirs=theirs)


def _practice_outcome(sitting: Sitting, goal: int | None, words: Words) -> tuple[str, str]:
    points, name = sitting.deal.position.points[US], sitting.mode.name
    if goal is None:
        return words("practice.over"), words("compared.none", n=points)
    margin = goal - points if sitting.variant.lowest_wins else points - goal
    way = "better" if margin > 0 else "worse" if margin else "same"
    was_helped = sitting.mode.is_guided and sitting.aided and margin >= 0
    return words("puzzle.helped" if was_helped else f"{way}.{name}"), words(
        f"compared.{name}", n=points, goal=goal
    )


def at_stake(sitting: Sitting, streak: int, words: Words) -> str:
    if sitting.mode.is_ranked:
        return words("stake.streak" if streak else "stake.no_streak", n=streak)
    if sitting.mode.is_practice:
        return words("stake.practice")
    return words("stake.match", score=score(sitting, sitting.score, words).rstrip("."))


def why_fixed(mode: Mode, words: Words) -> str:
    return words("fixed.streak" if mode.is_ranked else "fixed.practice")
