"""A deck's seal: short enough to compare by eye, with the proof one tap further."""

from tressette_web.model.table.sitting import Sitting
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import section
from tressette_web.words.catalogue import Words


def has_seal(sitting: Sitting) -> bool:
    """Was the deck on the table shuffled here? A link sets only a match's first."""
    return sitting.mode.is_sealed and not (sitting.linked and sitting.number == 1)


def short_seal(sitting: Sitting, index: int = -1) -> str:
    digits = sitting.seals[index].digest.upper()
    return f"{digits[:4]} {digits[4:8]}"


def fairness(sitting: Sitting, words: Words) -> Child:
    if not sitting.mode.is_sealed:
        return h("p", words("fairness.practice"))
    indexes = range(sitting.linked, sitting.number)
    return (
        sitting.linked and h("p", words("fairness.linked")),
        bool(indexes) and h("p", words("fairness.about")),
        (_proof(sitting, index, words) for index in reversed(indexes)),
    )


def _proof(sitting: Sitting, index: int, words: Words) -> Node:
    digest, text = sitting.seals[index]
    is_open = bool(text)
    return section(
        words("deal.number", n=index + 1),
        h("p.seal", short_seal(sitting, index)),
        h("p", words("fairness.kept" if is_open else "fairness.later")),
        h(
            "details",
            h("summary", words("fairness.proof")),
            h("p", words("fairness.seal")),
            h("code", digest),
            is_open
            and (
                h("p", words("fairness.text.live" if sitting.mode.is_live else "fairness.text")),
                h("code", text),
                h("p", words("fairness.check")),
                h("code", f"printf %s '{text}' | shasum -a 256"),
            ),
        ),
    )
