"""Events and results as sentences, for the table and for screen readers alike."""

from collections.abc import Iterator

from tressette_core.ai.levels import RUNGS
from tressette_core.cards import SUITS, strength_of, suit_of
from tressette_core.rules import DEAL_POINTS, Declaration, Score
from tressette_core.table.match import Deal
from tressette_core.variants import Variant
from tressette_web.model.cast import YOU, Cast, rung_of
from tressette_web.model.events import Claimed, Declared, Drawn, Event, Played, Signalled, Taken
from tressette_web.model.game import Game
from tressette_web.model.modes import Mode
from tressette_web.model.scene import Scene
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
    return [words(f"name.{name}") for name in cast]


def said_of(seat: int, key: str, cast: Cast, words: Words, **values: object) -> str:
    """The catalogue's "<key>.you", or its "<key>.other" with that seat's character as `who`."""
    if seat == YOU:
        return words.sentence(f"{key}.you", **values)
    return words.sentence(f"{key}.other", who=words(f"the.{cast[seat]}"), **values)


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


def situation(game: Game, scene: Scene, words: Words) -> Iterator[str]:
    """What a player needs to hear on sitting down."""
    if game.deal.is_over:
        return
    if game.aim:
        yield aim(game, words)
    else:
        yield words("deal.number", n=len(game.match.deals)) + "."
        yield score(game, scene.score, words)
    accusi = scene.accusi if sum(scene.piles) <= game.variant.tricks_before_accusi else ()
    signal = [Signalled(scene.trick[0].seat, scene.signal)] if scene.signal else []
    events: list[Event] = [*accusi, *scene.trick[:1], *signal, *scene.trick[1:]]
    for event in events:
        yield from sentences(event, game.cast, words)


def score(game: Game, totals: Score, words: Words) -> str:
    names = side_names(game.variant, game.cast, words)
    return ", ".join(f"{name} {total}" for name, total in zip(names, totals, strict=True)) + "."


def aim(game: Game, words: Words) -> str:
    assert game.aim
    if game.aim.goal is None:
        return words("aim.none")
    return words(f"aim.{game.mode.name}", n=game.aim.goal)


def gains(deal: Deal) -> Score:
    """What a finished deal adds to each side's score."""
    return tuple(now - before for now, before in zip(deal.score, deal.score_before, strict=True))


def outcome(game: Game, words: Words) -> tuple[str, str]:
    """The heading of the score sheet, and a sentence that gives its figures."""
    if game.aim:
        return _practice_outcome(game, game.aim.goal, words)
    totals = game.match.score
    if game.match.winner is not None:
        winner = game.match.winner
        team = words("match.won.us" if winner == YOU else "match.won.them")
        alone = said_of(winner, "match.won", game.cast, words)
        heading = team if game.variant.has_partners else alone
    elif max(totals) >= game.match.rules.target:
        heading = words("deal.tied")
    else:
        heading = _deal_heading(game, words)
    return heading, score(game, totals, words)


def _deal_heading(game: Game, words: Words) -> str:
    points, gained = game.deal.position.points, gains(game.deal)
    if game.variant.lowest_wins:
        if sum(points) > DEAL_POINTS:
            return said_of(points.index(0), "deal.cappotto", game.cast, words)
        return words("deal.taken", n=points[YOU])
    ours, theirs = gained
    way = "won" if ours > theirs else "lost" if ours < theirs else "drawn"
    if (way, points[YOU]) in (("won", DEAL_POINTS), ("lost", 0)):
        way += ".cappotto"
    return words(f"deal.{way}", ours=ours, theirs=theirs)


def _practice_outcome(game: Game, goal: int | None, words: Words) -> tuple[str, str]:
    points, name = game.deal.position.points[YOU], game.mode.name
    if goal is None:
        return words("practice.over"), words("compared.none", n=points)
    margin = goal - points if game.variant.lowest_wins else points - goal
    way = "better" if margin > 0 else "worse" if margin else "same"
    was_helped = game.mode.is_guided and game.aided and margin >= 0
    return words("puzzle.helped" if was_helped else f"{way}.{name}"), words(
        f"compared.{name}", n=points, goal=goal
    )


def at_stake(game: Game, streak: int, words: Words) -> str:
    if game.mode.is_ranked:
        return words("stake.streak" if streak else "stake.no_streak", n=streak)
    if game.mode.is_practice:
        return words("stake.practice")
    return words("stake.match", score=score(game, game.match.score, words).rstrip("."))


def why_fixed(mode: Mode, words: Words) -> str:
    return words("fixed.streak" if mode.is_ranked else "fixed.practice")
