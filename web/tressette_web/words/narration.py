"""Events and results as sentences, for the table and for screen readers alike."""

from collections.abc import Iterator

from tressette_core.ai.levels import RUNGS
from tressette_core.cards import SUITS, strength_of, suit_of
from tressette_core.rules import DEAL_POINTS, Declaration, Score
from tressette_core.table.match import Deal
from tressette_core.variants import Variant
from tressette_web.model.keeping.summary import FORFEIT_TRICKS
from tressette_web.model.modes import Mode
from tressette_web.model.table.cast import Cast, rung_of
from tressette_web.model.table.events import (
    Claimed,
    Declared,
    Drawn,
    Event,
    Named,
    Played,
    Signalled,
    Taken,
    ThrownIn,
)
from tressette_web.model.table.scene import Scene
from tressette_web.model.table.sitting import Sitting
from tressette_web.model.table.turning import US, YOU
from tressette_web.words.catalogue import Words

_RACE_ENDINGS = {US: "won", 1 - US: "lost", None: "open"}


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
        case Named(seat, suit):
            return [said_of(seat, "trumps.named", cast, words, suit=words.suit(suit))]
        case Played(seat, card):
            return [said_of(seat, "played", cast, words, card=words.card(card))]
        case Signalled(seat, signal):
            return [said_of(seat, "signalled", cast, words, signal=words.signal(signal))]
        case Taken(trick):
            return [said_of(trick.winner, "taken", cast, words)]
        case Drawn(seat, card):
            return [said_of(seat, "drew", cast, words, card=words.card(card))]
        case Declared(seat, made):
            what = words.listed(declaration(each, words) for each in made)
            return [said_of(seat, "declared", cast, words, what=what, n=event.points)]
        case Claimed():
            return [words("claimed")]
        case ThrownIn(seat):
            return [said_of(seat, "thrown", cast, words)]
    return []


def cry(event: Event, words: Words) -> str:
    """What a player says on naming trumps, or on laying cards down."""
    if isinstance(event, Named):
        return words.sentence("trumps.cry", suit=words.suit(event.suit))
    if isinstance(event, Declared):
        return words.sentence("cry", what=words.listed(declaration(e, words) for e in event.made))
    return words("cry.claim" if isinstance(event, Claimed) else "cry.monte")


def declaration(made: Declaration, words: Words) -> str:
    first, size = made.cards[0], len(made.cards)
    if made.kind == "marafona":
        return words("accuso.marafona", suit=words.suit(suit_of(first)))
    if made.kind == "napoletana":
        suit = words.suit(suit_of(first))
        if size == 3:
            return words("accuso.napoletana", suit=suit)
        return words("accuso.long_napoletana", suit=suit, length=words(f"length.{size}"))
    ranks = words.rank(strength_of(first), "many")
    missing = set(SUITS) - set(map(suit_of, made.cards))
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
    if scene.trumps is not None:
        yield words("trumps.are", suit=words.suit(scene.trumps)) + "."
    is_news = sum(scene.piles) <= sitting.variant.plays_before_declaring // len(scene.counts)
    accusi = scene.accusi if is_news else ()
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
        return words("aim.none") if sitting.aim.winner is None else _race_before(sitting, words)
    words = words.of(sitting.rules.game)  # the Menu lists the deals of other tables
    text = words(f"aim.{sitting.mode.wording}", n=sitting.aim.goal)
    return f"{text} {words('compared.low_wins')}" if sitting.variant.lowest_wins else text


def brief_aim(sitting: Sitting, words: Words) -> str:
    """For the bar: the day of a daily deal, the game if low wins, and the points to match."""
    assert sitting.aim
    goal, before = sitting.aim.goal, "–".join(map(str, sitting.view.score))
    parts = [
        sitting.day and words.date(sitting.day, "short"),
        sitting.variant.lowest_wins and words("low_wins"),
        sitting.rules.out and words("race.from", score=before, n=sitting.rules.target),
        goal is not None and words("goal", n=goal),
    ]
    return " · ".join(part for part in parts if part)


def target(sitting: Sitting, words: Words) -> str:
    if sitting.set:
        return words("set.step", n=sitting.number, last=sitting.set.deals)
    return words("target", n=sitting.rules.target)


def terms(sitting: Sitting, words: Words) -> str:
    """What ends the match, and who wins it."""
    if sitting.set:
        return words("set.slate", n=sitting.set.deals)
    return words("terms", n=sitting.rules.target)


def is_cappotto(deal: Deal) -> bool:
    """Did one side take all the points of this finished deal?"""
    points = deal.position.points
    return deal.position.is_over and DEAL_POINTS in points


def gains(deal: Deal) -> Score:
    """What a finished deal adds to each side's score."""
    return tuple(now - before for now, before in zip(deal.score, deal.score_before, strict=True))


def outcome(sitting: Sitting, words: Words) -> tuple[str, str]:
    """The heading of the score sheet, and a sentence that says more."""
    words = words.of(sitting.rules.game)
    if aim := sitting.aim:
        has_stopped = not sitting.deal.position.is_over
        if has_stopped or (aim.goal is None and aim.winner is not None):
            return _race_outcome(sitting, words)
        return _practice_outcome(sitting, aim.goal, words)
    if sitting.set and sitting.is_played_out:
        deals = sitting.open.deals
        points = sum(each.position.points[US] for each in deals)
        note = words("compared.no_accusi") * any(each.accusi[US] for each in deals)
        return words("set.over", n=points, deals=sitting.set.deals), note
    deal, winner = sitting.deal, sitting.open.winner
    if winner is not None and not sitting.set:
        return _match_outcome(sitting, winner, words)
    gained = _gained(sitting, words)
    if max(sitting.score) >= sitting.rules.target and not sitting.set:
        return words("deal.tied"), _swept(sitting, words) or gained + "."
    if is_cappotto(deal):
        return words("cry.cappotto"), _cappotto(sitting, words)
    has_accusi = any(deal.accusi)
    return gained, words("deal.with_accusi") if has_accusi else ""


def _match_outcome(sitting: Sitting, winner: int, words: Words) -> tuple[str, str]:
    deal, totals = sitting.deal, sitting.score
    if sitting.variant.has_partners:
        won = words("match.won.us" if winner == US else "match.won.them")
    else:
        won = said_of(winner, "match.won", sitting.cast, words)
    exclaimed = won + "!" * (winner == US)
    if sitting.variant.lowest_wins:
        points = totals[winner]
        if swept := _swept(sitting, words):
            return words("cry.cappotto"), f"{swept} {words('match.with', won=won, n=points)}"
        return exclaimed, words("match.lowest", n=points)
    figures = words("match.figures", won=totals[winner], lost=totals[1 - winner])
    if deal.went_out is not None:
        why = "match.out" if totals[winner] > totals[1 - winner] else "match.out.behind"
        return words("cry.out"), f"{won}, {figures}. {words(why, n=sitting.rules.target)}"
    if deal.made_cappotto is not None:
        return words("cry.cappotto"), words("match.by_cappotto", won=won)
    return (
        (words("cry.cappotto"), f"{won}, {figures}.") if is_cappotto(deal) else (exclaimed, figures)
    )


def _gained(sitting: Sitting, words: Words) -> str:
    if sitting.variant.lowest_wins:
        return words("deal.taken", n=sitting.deal.position.points[US])
    ours, theirs = gains(sitting.deal)
    if ours == theirs:
        return words("deal.drawn", n=ours)
    figures = {"more": max(ours, theirs), "fewer": min(ours, theirs)}
    if sitting.variant.has_partners:
        return words("deal.won.us" if ours > theirs else "deal.won.them", **figures)
    return said_of(int(ours < theirs), "deal.won", sitting.cast, words, **figures)


def _swept(sitting: Sitting, words: Words) -> str:
    """A cappotto a perdere, which the scores alone would not explain."""
    if not (sitting.variant.lowest_wins and is_cappotto(sitting.deal)):
        return ""
    return said_of(sitting.deal.position.points.index(0), "deal.cappotto", sitting.cast, words)


def _cappotto(sitting: Sitting, words: Words) -> str:
    if swept := _swept(sitting, words):
        return swept
    gained = _gained(sitting, words)
    return f"{gained}. {words('deal.with_accusi')}" if any(sitting.deal.accusi) else gained


def _race_outcome(sitting: Sitting, words: Words) -> tuple[str, str]:
    """Where one of two tries stopped short, they are compared by the match and not by points."""
    heading = words(f"race.{_RACE_ENDINGS[sitting.deal.winner]}")
    return heading, f"{score(sitting, sitting.score, words)} {_race_before(sitting, words)}"


def _race_before(sitting: Sitting, words: Words) -> str:
    assert sitting.aim
    is_unknown = sitting.aim.goal is None and sitting.aim.winner is None
    return words("aim.none" if is_unknown else f"race.before.{_RACE_ENDINGS[sitting.aim.winner]}")


def _practice_outcome(sitting: Sitting, goal: int | None, words: Words) -> tuple[str, str]:
    points, name = sitting.deal.position.points[US], sitting.mode.wording
    notes = [words("compared.no_accusi")] * any(sitting.deal.accusi)
    notes += filter(None, [_swept(sitting, words)])
    notes += [words("compared.low_wins")] * sitting.variant.lowest_wins
    notes += [words("compared.pairs")] * sitting.variant.has_partners
    if goal is None:
        return words("practice.over"), " ".join([words("compared.none", n=points), *notes])
    margin = goal - points if sitting.variant.lowest_wins else points - goal
    way = "better" if margin > 0 else "worse" if margin else "same"
    was_helped = sitting.mode.is_guided and sitting.aided and margin >= 0
    heading = words("puzzle.helped" if was_helped else f"{way}.{name}")
    return heading, " ".join([words(f"compared.{name}", n=points, goal=goal), *notes])


def at_stake(sitting: Sitting, streak: int, words: Words, is_in_sight: bool = True) -> str:
    """What abandoning it would cost. A game at another table is named."""
    is_forfeit = not sitting.is_deal_over and len(sitting.view.tricks) >= FORFEIT_TRICKS
    rated = " " + words("stake.rating") if sitting.is_rated and is_forfeit else ""
    if sitting.mode.is_ranked:
        return words("stake.streak" if streak else "stake.no_streak", n=streak) + rated
    if sitting.mode.is_tournament:
        return words("stake.tournament") + rated
    where, what = "" if is_in_sight else ".away", words(f"mode.{sitting.mode.name}")
    if sitting.mode.is_practice:
        return words(f"stake.practice{where}", what=what)
    figures = score(sitting, sitting.score, words).rstrip(".")
    return words(f"stake.match{where}", what=what, score=figures) + rated


def why_fixed(mode: Mode, words: Words) -> str:
    if mode.is_live:
        return words("fixed.live")
    if mode.is_set:
        return words("set.fixed")
    if mode.is_tournament:
        return words("fixed.tournament")
    return words("fixed.streak" if mode.is_ranked else "fixed.practice")
