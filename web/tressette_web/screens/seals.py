"""A deck's seal: short enough to compare by eye, with the proof one tap further."""

from tressette_core.table.seal import seal, sealed_text
from tressette_web.model.game import Game
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import section
from tressette_web.words.catalogue import Words


def short_seal(game: Game, index: int = -1) -> str:
    digits = seal(game.match.deals[index].deck, game.salts[index]).upper()
    return f"{digits[:4]} {digits[4:8]}"


def fairness(game: Game, words: Words) -> Child:
    if not game.mode.is_sealed:
        return h("p", words("fairness.practice"))
    indexes = reversed(range(len(game.match.deals)))
    return h("p", words("fairness.about")), (_proof(game, index, words) for index in indexes)


def _proof(game: Game, index: int, words: Words) -> Node:
    deal, salt = game.match.deals[index], game.salts[index]
    # The deck of an abandoned deal can do no more harm.
    is_open = deal.is_over or game.ended is not None
    text = sealed_text(deal.deck, salt)
    return section(
        words("deal.number", n=index + 1),
        h("p.seal", short_seal(game, index)),
        h("p", words("fairness.kept" if is_open else "fairness.later")),
        h(
            "details",
            h("summary", words("fairness.proof")),
            h("p", words("fairness.seal")),
            h("code", seal(deal.deck, salt)),
            is_open
            and (
                h("p", words("fairness.text")),
                h("code", text),
                h("p", words("fairness.check")),
                h("code", f"printf %s '{text}' | shasum -a 256"),
            ),
        ),
    )
