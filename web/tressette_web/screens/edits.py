"""The least that must change to turn one markup into another."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from tressette_web.screens.markup import Node, to_html

_PORTION_LETTERS = 1200
_NAMING = ("id", "data-action", "data-value")


class Edit(NamedTuple):
    #: Child by child from the root, as the page stands once the edits before this one are made.
    path: tuple[int, ...]
    kind: Literal["fill", "prepend", "follow", "remove", "set", "unset"]
    text: str = ""  # HTML, or an attribute's value
    name: str = ""  # of the attribute


def edits(
    old: Sequence[Node | str], new: Sequence[Node | str], path: tuple[int, ...] = ()
) -> Iterator[Edit]:
    """Elements that stay are kept, and with them focus, scroll and running animations.

    >>> from tressette_web.screens.markup import h
    >>> [*edits([h("p.a"), h("p.b", "x")], [h("p.b", "y")])]  # doctest: +NORMALIZE_WHITESPACE
    [Edit(path=(0,), kind='remove', text='', name=''),
     Edit(path=(0,), kind='fill', text='y', name='')]
    """
    before, after = _keyed(old), _keyed(new)
    if not before or not after or _order(before, after) != _order(after, before):
        yield Edit(path, "fill", to_html(*new))
        return
    for index, key in reversed(list(enumerate(before))):
        if key not in after:
            yield Edit((*path, index), "remove")
    for index, (key, node) in enumerate(after.items()):
        if key in before:
            if before[key] != node:
                yield from _element_edits(before[key], node, (*path, index))
        elif index:
            yield Edit((*path, index - 1), "follow", to_html(node))
        else:
            yield Edit(path, "prepend", to_html(node))


def in_portions(changes: Sequence[Edit]) -> list[list[Edit]]:
    """In order, and each with about as much markup as one hand has."""
    portions: list[list[Edit]] = [[]]
    for change in changes:
        if sum(len(each.text) for each in portions[-1]) > _PORTION_LETTERS:
            portions.append([])
        portions[-1].append(change)
    return portions


def _element_edits(old: Node, new: Node, path: tuple[int, ...]) -> Iterator[Edit]:
    for name in old.attributes.keys() - new.attributes.keys():
        yield Edit(path, "unset", name=name)
    for name, value in new.attributes.items():
        if old.attributes.get(name) != value:
            yield Edit(path, "set", value, name)
    if old.children != new.children:
        yield from edits(old.children, new.children, path)


def _keyed(nodes: Sequence[Node | str]) -> dict[object, Node]:
    """The nodes by identity, or nothing if there is text among them."""
    keyed: dict[object, Node] = {}
    for node in nodes:
        if isinstance(node, str):
            return {}
        get = node.attributes.get
        kind = get("class", "").partition(" ")[0]
        key: object = node.tag, kind, get("data-key") or get("data-card"), *map(get, _NAMING)
        while key in keyed:
            key = (key,)  # one more of the same
        keyed[key] = node
    return keyed


def _order(these: dict[object, Node], those: dict[object, Node]) -> list[object]:
    return [key for key in these if key in those]
