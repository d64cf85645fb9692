"""What the table says beside the cards: whose turn it is, and why things are as they are."""

from tressette_core.cards import ACE, Card, strength_of, suit_of
from tressette_core.rules import FOUR_OF_COINS
from tressette_web.model.table.cast import Cast
from tressette_web.model.table.events import Signalled
from tressette_web.model.table.scene import Scene
from tressette_web.model.table.sitting import Sitting
from tressette_web.model.table.turning import US, YOU
from tressette_web.words.catalogue import Words
from tressette_web.words.narration import said_of

#: The number that each rank seems to be, from the 4 up to the 3.
_FACE_VALUES = (4, 5, 6, 7, 8, 9, 10, 1, 2, 3)


def status(scene: Scene, cast: Cast, signal: str, words: Words) -> str:
    """`signal` is the one chosen for the player's lead. The computer's card needs no words."""
    if scene.is_trick_full and scene.holder:
        key = "taken.trumping" if scene.trumping else "taken"
        return said_of(scene.holder.seat, key, cast, words).rstrip(".")
    if scene.turn is not None and scene.awaits_trumps:
        return said_of(scene.turn, "trumps.choosing", cast, words)
    if scene.turn is None or cast[scene.turn].is_computer:
        return ""
    if scene.turn != YOU:
        return said_of(scene.turn, "thinking", cast, words)
    if not scene.trick:
        return words.sentence(f"means.{signal}" if signal else "turn.lead")
    leader, card = scene.trick[0]
    suit = words.suit(suit_of(card))
    if not any(suit_of(each) == suit_of(card) for each in scene.known[YOU]):
        may_trump = any(suit_of(each) == scene.trumps for each in scene.known[YOU])
        return words("turn.may_trump" if may_trump else "turn.discard", suit=suit)
    is_asked = scene.signal == "busso" and scene.variant.side_of(leader) == US
    return words.sentence("turn.highest" if is_asked else "turn.follow", suit=suit)


def your_turn(sitting: Sitting, words: Words) -> tuple[str, ...]:
    """For a screen reader."""
    if sitting.view.must_name_trumps:
        return (words("trumps.choosing.you") + ".",)
    return tuple(filter(None, (words("turn.you"), _reminder(sitting, words))))


def _reminder(sitting: Sitting, words: Words) -> str:
    made = sitting.scoring_lead(sitting.view.trumps)
    if not made:
        return ""
    return words(f"remind.{made.kind}", card=words.card(made.cards[0]), n=made.points)


def cost_of_aid(sitting: Sitting, words: Words) -> str:
    """For the first hint or undo in a match that would have been rated."""
    return words("unrated") if sitting.is_rated else ""


def first_lead(sitting: Sitting, scene: Scene, words: Words) -> str:
    """What this person's first lead can score, or why a seat leads where it is not by lot."""
    if scene.turn == YOU and (reminder := _reminder(sitting, words)):
        return reminder
    if not sitting.view.four_leads or any(scene.piles) or scene.is_trick_full:
        return ""
    card = words.card(FOUR_OF_COINS)
    return said_of(sitting.view.leader, "holds_four", sitting.cast, words, card=card)


def must_follow(scene: Scene, words: Words) -> str:
    return words("must_follow", suit=words.suit(suit_of(scene.trick[0].card)))


def signal_refused(signal: str, card: Card, words: Words) -> str:
    return words(f"refused.{signal}", suit=words.suit(suit_of(card)))


def signal_lesson(event: Signalled, scene: Scene) -> str:
    """Names what a signal teaches: a partner's busso asks something that an opponent's does not."""
    is_request = event.signal == "busso" and scene.variant.side_of(event.seat) == US
    return "request" if is_request else event.signal


def signal_explained(scene: Scene, cast: Cast, words: Words) -> str:
    """The signal that went with this trick's lead."""
    seat, card = scene.trick[0]
    suit = words.suit(suit_of(card))
    if seat == YOU:
        return words(f"explained.{scene.signal}.you", suit=suit)
    lesson = signal_lesson(Signalled(seat, scene.signal), scene)
    return words.sentence(f"explained.{lesson}", who=words.the(cast[seat]), suit=suit)


def why_lost(scene: Scene, words: Words) -> str:
    """For a finished trick that the player lost to a trump, or with a card that looks higher."""
    if not (scene.is_trick_full and scene.holder):
        return ""
    # Nothing is lost where the trick is a partner's, or where tricks are bad.
    if scene.variant.side_of(scene.holder.seat) == US or scene.variant.lowest_wins:
        return ""
    yours = next(card for seat, card in scene.trick if seat == YOU)
    mine, theirs = strength_of(yours), strength_of(scene.holder.card)
    led = suit_of(scene.trick[0].card)
    if scene.trumping and suit_of(yours) != scene.trumps:
        return words.sentence("lost.trumped", card=words.card(scene.holder.card))
    if not (mine > theirs or mine == ACE or _FACE_VALUES[mine] > _FACE_VALUES[theirs]):
        return ""
    if suit_of(yours) != suit_of(scene.holder.card):
        return words.sentence("lost.suit", card=words.card(yours), suit=words.suit(led))
    return words.sentence(
        "lost.rank", high=words.card(scene.holder.card), low=words.rank(mine, "the")
    )


def tip(scene: Scene, cast: Cast, words: Words) -> str:
    """For the player's first deal, on their turn."""
    tricks, variant = sum(scene.piles), scene.variant
    if scene.awaits_trumps:
        return words("tip.trumps")
    if not tricks:
        return words(f"tip.aim.{variant.name}", who=words.the(cast[len(cast) // 2]))
    if tricks == 1:
        return words("tip.order")
    if tricks == 2:
        return words("tip.ace")
    return words("tip.stock") if variant.has_stock and tricks == variant.tricks // 2 else ""
