"""The words of the table, as the catalogue lists them under "term.<name>"."""

from tressette_web.screens.markup import Child, h
from tressette_web.words.catalogue import Words, catalogue

ITALIAN = "it"


def in_italian(words: Words, key: str) -> str:
    """What an Italian table says for an entry. Nothing where that is the player's own word."""
    said: str = catalogue(ITALIAN)[key]
    return "" if said == words(key) else said


def glossary(words: Words) -> Child:
    def entry(key: str) -> Child:
        italian = in_italian(words, key)
        term = h("dt", words(key), italian and (" · ", h("i", italian, lang=ITALIAN)))
        return term, h("dd", words(f"{key}.about"))

    keys = [key for key in catalogue(words.language) if key.rpartition(".")[0] == "term"]
    return h("dl.glossary", map(entry, keys))
