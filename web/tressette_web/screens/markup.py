"""Markup as plain data. Text is escaped on its way out, so it can only ever be text."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
_VOID_TAGS = {"br", "img", "input"}


class Trusted(str):
    """HTML that ships with the game. Never make one from anything a player or a link supplies."""


class Node(NamedTuple):
    tag: str
    attributes: dict[str, str]
    children: tuple["Node | str", ...]


Child: TypeAlias = "Node | str | bool | Iterable[Child] | None"


def h(selector: str, *children: Child, **attributes: object) -> Node:
    """An element. Children that are None or a bool are left out, and so are attributes of None.

    >>> to_html(h("p.note", "1 < 2", False, aria_hidden=True))
    '<p class="note" aria-hidden="true">1 &lt; 2</p>'
    """
    tag, _, classes = selector.partition(".")
    named = {"class": classes.replace(".", " ")} if classes else {}
    for name, value in attributes.items():
        if value is not None:
            text = "true" if value is True else "false" if value is False else str(value)
            named[name.replace("_", "-")] = text
    return Node(tag, named, tuple(_flattened(children, [])) if children else ())


def classes(selector: str, **flags: object) -> str:
    """`selector` with a class for each flag that holds."""
    return selector + "".join(f".{name}" for name, on in flags.items() if on)


def _flattened(children: Iterable[Child], flat: list[Node | str]) -> list[Node | str]:
    for child in children:
        if not child or child is True:
            continue
        if isinstance(child, (Node, str)):  # a union would be built anew for each child
            flat.append(child)
        else:
            _flattened(child, flat)
    return flat


def to_html(*nodes: Node | str) -> str:
    parts = []
    for node in nodes:
        if isinstance(node, str):
            parts.append(node if isinstance(node, Trusted) else node.translate(_ESCAPES))
            continue
        pairs = node.attributes.items()
        attributes = "".join([f' {name}="{value.translate(_ESCAPES)}"' for name, value in pairs])
        parts.append(f"<{node.tag}{attributes}>")
        if node.tag not in _VOID_TAGS:
            parts.append(f"{to_html(*node.children)}</{node.tag}>")
    return "".join(parts)
